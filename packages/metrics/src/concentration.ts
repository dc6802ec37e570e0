import { sum } from "@scorecard/numerics";
import { InputError } from "@scorecard/runtime";

export interface Concentration {
  /** The Herfindahl index: the sum of the squared shares. */
  readonly herfindahl: number;
  /** The same from 0, for equal shares, to 1, for all rows in one grade, so it does not depend on how many there are. */
  readonly normalised: number;
  readonly largestShare: number;
}

/** How far rows crowd into a few grades. */
export function concentration(counts: readonly number[]): Concentration {
  const total = sum(counts);
  if (!(total > 0)) throw new InputError("Concentration needs rows.");
  const herfindahl = sum(counts.map((count) => (count / total) ** 2));
  const even = 1 / counts.length;
  return {
    herfindahl,
    normalised: even === 1 ? 1 : Math.max(0, (herfindahl - even) / (1 - even)),
    largestShare: Math.max(...counts) / total,
  };
}

import { sum } from "@scorecard/numerics";
import { InputError } from "@scorecard/runtime";

export interface Stability {
  readonly psi: number;
  /** What each bin adds. */
  readonly parts: number[];
  /** The bins that have rows on one side only. */
  readonly empty: number[];
}

/**
 * The population stability index of two sets of counts over the same bins. A bin that is empty on one side counts
 * as half a row there, though never as more than its share on the other side, so the index is always finite.
 */
export function psi(expected: ArrayLike<number>, actual: ArrayLike<number>): Stability {
  if (expected.length !== actual.length) throw new InputError("Both sides of a PSI must have the same bins.");
  const [before, after] = [sum(expected), sum(actual)];
  if (!(before > 0 && after > 0)) throw new InputError("Both sides of a PSI must have rows.");
  const empty: number[] = [];
  const parts = Array.from(expected, (count, bin) => {
    if (count === 0 && actual[bin] === 0) return 0;
    if (count === 0 || actual[bin] === 0) empty.push(bin);
    const was = count / before || Math.min(0.5 / before, actual[bin] / after);
    const is = actual[bin] / after || Math.min(0.5 / after, was);
    return (is - was) * Math.log(is / was);
  });
  return { psi: sum(parts), parts, empty };
}

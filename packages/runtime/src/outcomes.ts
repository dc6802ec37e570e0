import { InputError } from "./errors";

/** The outcome of each row, 1 for bad and 0 for good, with its weight. */
export interface Labels {
  readonly bad: ArrayLike<number>;
  readonly weights?: { readonly kind: "sampling" | "frequency"; readonly values: ArrayLike<number> };
}

/** Refuses labels that are not an outcome, and a weight if any, for each of `rows` rows. */
export function checkLabels({ bad, weights }: Labels, rows: number): void {
  if (bad.length !== rows || (weights && weights.values.length !== rows)) {
    throw new InputError("Values, outcomes and weights must have the same length.");
  }
  for (let row = 0; row < rows; row++) {
    if ((bad[row] & 1) !== bad[row]) throw new InputError(`The outcome on row ${row + 1} must be 0 or 1.`);
    if (weights && !(weights.values[row] >= 0 && weights.values[row] < Infinity)) {
      throw new InputError(`The weight on row ${row + 1} must be 0 or more.`);
    }
  }
}

import type { Task } from "@scorecard/numerics";
import { eachBlock, type Frame, fillFrom, openBlock, type Source } from "@scorecard/ols/parts";

/** A change u in each row's log-odds: a combination of the members, and of one more column if it is an addition. */
export interface Direction {
  readonly coefficients: Float64Array;
  readonly extra?: { readonly source: Source; readonly centre: number; readonly coefficient: number };
}

export interface Measured {
  /** At least the divergence of the probabilities p + p(1 − p)u from p. It is infinite if one is outside [0, 1]. */
  readonly divergence: number;
  /** The largest |u|. */
  readonly reach: number;
}

/** A row's divergence is at most p(1 − p)u² times this, for any |u| up to `reach`. */
export function divergenceFactor(reach: number): number {
  return reach < 1 ? 1 / 2 + reach / 6 + reach ** 2 / 3 : 1;
}

/** The rows of a fitted logistic model. The frame holds its members, and its weights are wp(1 − p). */
export interface Fitted {
  readonly frame: Frame;
  readonly probabilities: Float64Array;
}

/** Visits each block of rows once for each direction, with u in `change`. */
function eachChange(
  frame: Frame,
  directions: readonly Direction[],
  visit: (index: number, start: number, count: number, change: Float64Array) => void,
): void {
  const { run, columns, lanes } = openBlock(frame.sources.length, ["weights", "extra", "change"], []);
  eachBlock(0, frame.rows, undefined, lanes.weights, (start, end, bytes) => {
    for (const [j, column] of columns.entries()) fillFrom(frame.sources[j], start, end, column.values);
    directions.forEach(({ coefficients, extra }, index) => {
      lanes.change.values.fill(0);
      for (let j = 0; j < coefficients.length; j++) {
        run.addColumn(columns[j].at, bytes, frame.centres[j], coefficients[j], lanes.change.at);
      }
      if (extra) {
        fillFrom(extra.source, start, end, lanes.extra.values);
        run.addColumn(lanes.extra.at, bytes, extra.centre, extra.coefficient, lanes.change.at);
      }
      visit(index, start, end - start, lanes.change.values);
    });
  });
}

/** Measures batches of directions, each batch in one pass of O(rows × members) for each direction. */
export const measureDirections: Task<Fitted & { batches: readonly (readonly Direction[])[] }, Measured[]> = {
  name: "stepwise/measureDirections",
  start:
    ({ frame, probabilities, batches }) =>
    (batch) => {
      const weights = frame.weights as Float64Array;
      const measured = batches[batch].map(() => ({ divergence: 0, reach: 0 }));
      eachChange(frame, batches[batch], (index, start, count, change) => {
        let { divergence, reach } = measured[index];
        for (let i = 0; i < count; i++) {
          const u = change[i];
          const size = Math.abs(u);
          if (size > reach) reach = size;
          if (size > 1 && u * (probabilities[start + i] - Number(u < 0)) > 1) divergence = Infinity;
          divergence += weights[start + i] * u * u * divergenceFactor(size);
        }
        measured[index] = { divergence, reach };
      });
      return measured;
    },
};

/** The largest x'H⁻¹x of any row, given directions that are orthonormal under the Hessian H. */
export function largestLeverage(frame: Frame, orthonormal: readonly Direction[]): number {
  const leverages = new Float64Array(frame.rows);
  eachChange(frame, orthonormal, (_, start, count, change) => {
    for (let i = 0; i < count; i++) leverages[start + i] += change[i] ** 2;
  });
  return leverages.reduce((most, value) => Math.max(most, value), 0);
}

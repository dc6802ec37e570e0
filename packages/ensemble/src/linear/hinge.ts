import { type Random, shuffle } from "@scorecard/numerics";
import type { Exports } from "../kernels/instance";
import type { Matrix } from "./matrices";

/** The spread of the projected gradients at which it stops. */
const TOLERANCE = 0.1;
/** The most updates, for each row. Rows at a bound are set aside, so this is far more than that many passes. */
const BUDGET = 1000;

/** The rows and columns of the scratch that `minimiseHinge` needs. It reads `duals` and `bounds` as doubles. */
export const hingeScratch = (rows: number) =>
  ({ duals: [rows, 8], order: [Math.ceil(rows / 8), 8], bounds: [1, 4] }) as const;

type HingeSpace = { readonly run: Exports } & Record<
  "features" | "weights" | keyof ReturnType<typeof hingeScratch>,
  Matrix
>;

/**
 * Minimises |w|²/2 + the sum of cost × hinge loss by dual coordinate descent with shrinking (Hsieh and others, 2008).
 * Each update takes O(columns). The weights are left in `weights`. Returns whether it converged.
 */
export function minimiseHinge(
  { run, features, weights, duals, order, bounds }: HingeSpace,
  labels: Uint8Array,
  costs: Float64Array,
  random: Random,
): boolean {
  const { rows, size } = features;
  const [ofRows, limits] = [duals, bounds].map(
    ({ cells }) => new Float64Array(cells.buffer, cells.byteOffset, cells.length / 2),
  );
  const listed = new Int32Array(order.cells.buffer, order.cells.byteOffset, rows);
  for (let row = 0; row < rows; row++) {
    // In the order of assembly/hinge.ts.
    ofRows[row * 4] = labels[row] * 2 - 1;
    ofRows[row * 4 + 1] = costs[row];
    ofRows[row * 4 + 2] = run.dot(features.address(row), features.address(row), size);
    listed[row] = row;
  }
  const [w, points] = [weights.address(0), features.address(0)];
  const pass = (active: number): number =>
    run.descendHinge(w, points, size, duals.address(0), order.address(0), active, bounds.address(0));
  return descend(pass, listed, limits, random);
}

function descend(pass: (active: number) => number, order: Int32Array, bounds: Float64Array, random: Random): boolean {
  const rows = order.length;
  let active = rows;
  bounds.set([Infinity, -Infinity]);
  for (let left = BUDGET * Math.max(rows, 5000); left > 0; left -= active) {
    shuffle(order.subarray(0, active), random);
    active = pass(active);
    const [highest, lowest] = bounds;
    const settled = highest - lowest <= TOLERANCE;
    if (settled && active === rows) return true;
    if (settled) active = rows;
    bounds[0] = settled || highest === 0 ? Infinity : highest;
    bounds[1] = settled || lowest === 0 ? -Infinity : lowest;
  }
  return false;
}

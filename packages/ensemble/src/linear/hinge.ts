import { type Random, shuffle } from "@scorecard/numerics";
import { countUp } from "../data/positions";
import type { Exports } from "../kernels/instance";
import { type Matrix, rowProducts } from "./matrices";

/** The spread of the projected gradients at which it stops. */
const TOLERANCE = 0.1;
/** The most updates, for each row. Rows at a bound are set aside, so this is far more than that many passes. */
const MAX_UPDATES = 1000;

/** The rows and columns of the scratch that `minimiseHinge` needs. It reads `duals` and `bounds` as doubles. */
export const hingeScratch = (rows: number) =>
  ({ duals: [rows, 8], order: [Math.ceil(rows / 8), 8], bounds: [1, 4] }) as const;

type HingeSpace = { readonly run: Exports } & Record<
  "features" | "weights" | keyof ReturnType<typeof hingeScratch>,
  Matrix
>;

/** In the order of assembly/hinge.ts. The dual variables start at 0. */
function writeDuals(duals: Float64Array, labels: Uint8Array, costs: Float64Array, squares: Float64Array): void {
  for (let row = 0; row < labels.length; row++) {
    duals[row * 4] = labels[row] * 2 - 1;
    duals[row * 4 + 1] = costs[row];
    duals[row * 4 + 2] = squares[row];
  }
}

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
  writeDuals(ofRows, labels, costs, rowProducts(run, features, features.address(0), size));
  countUp(listed);
  const [w, points] = [weights.address(0), features.address(0)];
  const pass = (active: number): number =>
    run.descendHinge(w, points, size, duals.address(0), order.address(0), active, bounds.address(0));
  return descend(pass, listed, limits, random);
}

function descend(pass: (active: number) => number, order: Int32Array, bounds: Float64Array, random: Random): boolean {
  const rows = order.length;
  let active = rows;
  bounds.set([Infinity, -Infinity]);
  for (let left = MAX_UPDATES * Math.max(rows, 5000); left > 0; left -= active) {
    shuffle(order.subarray(0, active), random);
    active = pass(active);
    const highest = bounds[0];
    const lowest = bounds[1];
    const isSettled = highest - lowest <= TOLERANCE;
    if (isSettled && active === rows) return true;
    if (isSettled) active = rows;
    bounds[0] = isSettled || highest === 0 ? Infinity : highest;
    bounds[1] = isSettled || lowest === 0 ? -Infinity : lowest;
  }
  return false;
}

// Centres of clusters of rows, by k-means.

import { type Random, shuffle } from "@scorecard/numerics";
import { InputError } from "@scorecard/runtime";
import { countUp } from "../data/positions";
import type { Exports } from "../kernels/instance";
import type { Matrix } from "./matrices";

/** A smaller cluster's mean would disclose too much of its rows. */
export const MIN_CLUSTER = 5;
const CLUSTERED_ROWS = 10_000;
const ITERATIONS = 5;

export interface Workspace {
  readonly run: Exports;
  readonly points: Matrix;
  readonly centres: Matrix;
  readonly sums: Matrix;
  /** Two rows and one, with a column for each centre. */
  readonly near: Matrix;
  readonly squares: Matrix;
  readonly whitener: Matrix;
}

export function writeSquares({ run, centres, squares }: Workspace, count: number): void {
  for (let i = 0; i < count; i++) squares.cells[i] = run.dot(centres.address(i), centres.address(i), centres.size);
}

/** Writes two points' dot products with `count` centres to the rows of `near`. */
export function writeProducts(
  { run, points, centres, near }: Workspace,
  count: number,
  first: number,
  second: number,
): void {
  const x = points.address(first);
  const y = points.address(second);
  run.multiply(near.address(0), near.address(1), centres.address(0), count, x, y, centres.size, 0);
}

function nearestCentre(products: Float32Array, squares: Float32Array, count: number): number {
  let nearest = 0;
  for (let i = 0, least = Infinity; i < count; i++) {
    const distance = squares[i] - 2 * products[i];
    if (distance >= least) continue;
    least = distance;
    nearest = i;
  }
  return nearest;
}

/** Adds each row to the sum of its nearest centre, and counts the rows of each. */
function assignRows(space: Workspace, rows: Int32Array, count: number): Int32Array {
  const { run, points, sums, near, squares } = space;
  const products = [near.row(0), near.row(1)];
  const sizes = new Int32Array(count);
  for (let i = 0; i < rows.length; i++) {
    if (i % 2 === 0) writeProducts(space, count, rows[i], rows[Math.min(i + 1, rows.length - 1)]);
    const nearest = nearestCentre(products[i % 2], squares.cells, count);
    sizes[nearest]++;
    run.addScaled(sums.address(nearest), points.address(rows[i]), 1, points.size);
  }
  return sizes;
}

/** Lloyd's algorithm from random rows. Small clusters are dropped at each pass. Returns how many centres are left. */
export function findCentres(space: Workspace, random: Random): number {
  const { points, centres, sums } = space;
  const rows = shuffle(countUp(new Int32Array(points.rows)), random).subarray(0, CLUSTERED_ROWS);
  let count = centres.rows;
  for (let i = 0; i < count; i++) centres.row(i).set(points.row(rows[i]));
  for (let pass = 0; pass < ITERATIONS; pass++) {
    writeSquares(space, count);
    const sizes = assignRows(space, rows, count);
    count = 0;
    sizes.forEach((size, i) => {
      if (size >= MIN_CLUSTER) centres.row(count++).set(sums.row(i).map((sum) => sum / size));
      sums.row(i).fill(0);
    });
  }
  if (count === 0) throw new InputError(`The RBF kernel needs at least ${MIN_CLUSTER} rows.`);
  return count;
}

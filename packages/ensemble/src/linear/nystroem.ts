// The RBF kernel through Nyström's approximation on k-means centres (Zhang, Tsang and Kwok, 2008). It takes time in
// proportion to the rows, and the model keeps means of many rows where support vectors would be applicants' own rows.
import { type Random, range, shuffle } from "@scorecard/numerics";
import { InputError } from "@scorecard/runtime";
import { CholeskyDecomposition } from "ml-matrix";
import type { Exports } from "../kernels/instance";
import { distanceFinder, toRbf } from "../model/terms";
import type { Matrix } from "./matrices";

/** A smaller cluster's mean would say too much about its rows. */
export const MIN_CLUSTER = 5;
const CLUSTERED_ROWS = 10_000;
const ITERATIONS = 5;
/** Added to the centres' own kernel, which is nearly singular, so that single precision suffices. */
const JITTER = 1e-3;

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

function writeSquares({ run, centres, squares }: Workspace, count: number): void {
  for (let i = 0; i < count; i++) squares.cells[i] = run.dot(centres.address(i), centres.address(i), centres.size);
}

/** Writes two points' dot products with `count` centres to the rows of `near`. */
function writeProducts({ run, points, centres, near }: Workspace, count: number, first: number, second: number): void {
  const [x, y] = [points.address(first), points.address(second)];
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

/** Writes the features of a row and the next, or of the last row twice. */
function writePair(space: Workspace, count: number, gamma: number, features: Matrix, first: number): void {
  const { run, points, near, squares, whitener } = space;
  const second = Math.min(first + 1, points.rows - 1);
  writeProducts(space, count, first, second);
  for (let i = 0; i < 2; i++) {
    const point = points.address(i ? second : first);
    run.toKernel(near.address(i), squares.address(0), run.dot(point, point, points.size), gamma, near.size);
  }
  const [x, y] = [near.address(0), near.address(1)];
  run.multiply(features.address(first), features.address(second), whitener.address(0), count, x, y, near.size, 1);
}

/** Lloyd's algorithm from random rows. Small clusters are dropped at each pass. Returns how many centres are left. */
export function findCentres(space: Workspace, random: Random): number {
  const { points, centres, sums } = space;
  const rows = shuffle(Int32Array.from(range(points.rows)), random).subarray(0, CLUSTERED_ROWS);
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

/**
 * Writes features whose dot products approximate the kernel. Gives the function that turns weights on those features
 * into coefficients of the kernel at each centre.
 */
export function writeFeatures(
  space: Workspace,
  count: number,
  gamma: number,
  features: Matrix,
): (weights: Float32Array) => number[] {
  const { run, points, centres, near, whitener } = space;
  const rows = Array.from({ length: count }, (_, i) => Float64Array.from(centres.row(i)));
  const distancesOf = distanceFinder(rows);
  const found = rows.map((row) => toRbf(distancesOf(row), gamma).slice());
  // Rounding differs on the two sides of the diagonal, and the factorisation wants them equal.
  const own = rows.map((_, i) => rows.map((_, j) => (i === j ? 1 + JITTER : found[Math.max(i, j)][Math.min(i, j)])));
  const factor = new CholeskyDecomposition(own).lowerTriangularMatrix;
  // The factor's inverse, by forward substitution. For 300 centres ml-matrix's general inverse takes 0.25 s, which is
  // several times a whole fit of a small table.
  for (let i = 0; i < count; i++) {
    whitener.row(i)[i] = 1 / factor.get(i, i);
    for (let j = 0; j < i; j++)
      run.addScaled(whitener.address(i), whitener.address(j), -factor.get(i, j) / factor.get(i, i), whitener.size);
  }
  writeSquares(space, count);
  for (let row = 0; row < points.rows; row += 2) writePair(space, count, gamma, features, row);
  return (weights) => {
    near.row(0).fill(0);
    for (let i = 0; i < count; i++) run.addScaled(near.address(0), whitener.address(i), weights[i], near.size);
    return Array.from(near.row(0).subarray(0, count));
  };
}

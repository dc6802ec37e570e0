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
  /** One row each, with a column for each centre. */
  readonly near: Matrix;
  readonly squares: Matrix;
  readonly whitener: Matrix;
}

/**
 * Notes the squares of `count` centres, and gives the function that writes a point's dot products with them in `near`.
 */
function productWriter({ run, centres, near, squares }: Workspace, count: number): (point: number) => void {
  const { size } = centres;
  const own = squares.row(0);
  for (let i = 0; i < count; i++) own[i] = run.dot(centres.address(i), centres.address(i), size);
  return (point) => run.multiply(near.address(0), centres.address(0), count, point, size, 0);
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

/** Lloyd's algorithm from random rows. Small clusters are dropped at each pass. Returns how many centres are left. */
export function findCentres(space: Workspace, random: Random): number {
  const { run, points, centres, sums } = space;
  const rows = shuffle(Int32Array.from(range(points.rows)), random).subarray(0, CLUSTERED_ROWS);
  const [products, squares] = [space.near.row(0), space.squares.row(0)];
  let count = centres.rows;
  for (let i = 0; i < count; i++) centres.row(i).set(points.row(rows[i]));
  for (let pass = 0; pass < ITERATIONS; pass++) {
    const writeProducts = productWriter(space, count);
    const sizes = new Int32Array(count);
    for (const row of rows) {
      writeProducts(points.address(row));
      const nearest = nearestCentre(products, squares, count);
      sizes[nearest]++;
      run.addScaled(sums.address(nearest), points.address(row), 1, points.size);
    }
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
  const { run, points, centres, near, squares, whitener } = space;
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
  const writeProducts = productWriter(space, count);
  for (let row = 0; row < points.rows; row++) {
    const point = points.address(row);
    writeProducts(point);
    run.toKernel(near.address(0), squares.address(0), run.dot(point, point, points.size), gamma, near.size);
    run.multiply(features.address(row), whitener.address(0), count, near.address(0), near.size, 1);
  }
  return (weights) => {
    near.row(0).fill(0);
    for (let i = 0; i < count; i++) run.addScaled(near.address(0), whitener.address(i), weights[i], near.size);
    return Array.from(near.row(0).subarray(0, count));
  };
}

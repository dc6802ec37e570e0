// The RBF kernel through Nyström's approximation on k-means centres (Zhang, Tsang and Kwok, 2008). It takes time in
// proportion to the rows, and the model keeps means of many rows where support vectors would be applicants' own rows.
import { CholeskyDecomposition } from "ml-matrix";
import { distanceFinder, toRbf } from "../model/rbf";
import { type Workspace, writeProducts, writeSquares } from "./k-means";
import { type Matrix, rowProducts } from "./matrices";

/** Added to the centres' own kernel, which is nearly singular, so that single precision suffices. */
const JITTER = 1e-3;

/** Writes each row's kernel at the centres, times the whitener. Rows go in pairs, and an odd last row goes twice. */
function writeWhitened(space: Workspace, count: number, gamma: number, features: Matrix): void {
  const { run, points, near, squares, whitener } = space;
  const x = near.address(0);
  const y = near.address(1);
  const norms = rowProducts(run, points, points.address(0), points.size);
  for (let first = 0; first < points.rows; first += 2) {
    const second = Math.min(first + 1, points.rows - 1);
    writeProducts(space, count, first, second);
    run.toKernel(x, squares.address(0), norms[first], gamma, near.size);
    run.toKernel(y, squares.address(0), norms[second], gamma, near.size);
    run.multiply(features.address(first), features.address(second), whitener.address(0), count, x, y, near.size, 1);
  }
}

/**
 * Writes the inverse of a lower triangular matrix to the whitener, by forward substitution. For 300 centres ml-matrix's
 * general inverse takes 0.25 s, which is several times a whole fit of a small table.
 */
function writeInverse({ run, whitener }: Workspace, factor: readonly number[][]): void {
  for (let i = 0; i < factor.length; i++) {
    const row = factor[i];
    whitener.row(i)[i] = 1 / row[i];
    for (let j = 0; j < i; j++)
      run.addScaled(whitener.address(i), whitener.address(j), -row[j] / row[i], whitener.size);
  }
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
  const { run, centres, near, whitener } = space;
  const rows = Array.from({ length: count }, (_, i) => Float64Array.from(centres.row(i)));
  const distancesOf = distanceFinder(rows);
  const found = rows.map((row) => toRbf(distancesOf(row), gamma).slice());
  // Rounding differs on the two sides of the diagonal, and the factorisation wants them equal.
  const own = rows.map((_, i) => rows.map((_, j) => (i === j ? 1 + JITTER : found[Math.max(i, j)][Math.min(i, j)])));
  writeInverse(space, new CholeskyDecomposition(own).lowerTriangularMatrix.to2DArray());
  writeSquares(space, count);
  writeWhitened(space, count, gamma, features);
  return (weights) => {
    near.row(0).fill(0);
    for (let i = 0; i < count; i++) run.addScaled(near.address(0), whitener.address(i), weights[i], near.size);
    return Array.from(near.row(0).subarray(0, count));
  };
}

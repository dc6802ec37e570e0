import { dot, pick, range, rowsOf, runNow } from "@scorecard/numerics";
import { type Basis, basisOf } from "./basis";
import { crossProducts } from "./products";

/** From this size, the SIMD kernel repays copying into it. */
const KERNEL_SIZE = 48;

/** The rows of AB, given those of A and of a symmetric B. O(k³). */
export function multiply(left: readonly Float64Array[], right: readonly Float64Array[]): Float64Array[] {
  const size = right.length;
  if (size < KERNEL_SIZE) return left.map((row) => row.map((_, j) => dot(row, right[j])));
  const frame = { rows: size, sources: [...left, ...right], centres: new Float64Array(2 * size) };
  return rowsOf(runNow(crossProducts(frame, size)).matrix, 2 * size, size).map((row) => row.subarray(size));
}

/** Huber and White's covariance A⁻¹MA⁻¹, row-major, from the rows of A⁻¹ and of M. */
export function sandwich(bread: readonly Float64Array[], meat: readonly Float64Array[]): Float64Array {
  const out = new Float64Array(bread.length ** 2);
  for (const [i, row] of multiply(multiply(bread, meat), bread).entries()) out.set(row, i * bread.length);
  return out;
}

export function inverseOf(basis: Basis): Float64Array[] {
  return basis.members.map((_, i) => basis.inverseColumn(i));
}

/** The rows and columns of a square matrix that belong to `members`. */
export function submatrix(matrix: Float64Array, size: number, members: readonly number[]): Float64Array[] {
  const rows = rowsOf(matrix, size);
  return members.map((member) => pick(rows[member], members));
}

/** Wald's chi-square for the hypothesis that all coefficients from `first` on are 0. */
export function waldStatistic(coefficients: Float64Array, covariance: Float64Array, first: number): number {
  const basis = basisOf(covariance, coefficients.length, range(coefficients.length - first, first));
  const whitened = basis.forwardSolve(pick(coefficients, basis.members));
  return dot(whitened, whitened);
}

import { type Basis, basisOf } from "./basis";
import { dot, pick, range, rowsOf } from "./vectors";

/** Huber and White's covariance A⁻¹MA⁻¹, row-major, from the rows of A⁻¹ and of M. O(k³). */
export function sandwich(bread: readonly Float64Array[], meat: readonly Float64Array[]): Float64Array {
  const size = bread.length;
  const out = new Float64Array(size * size);
  const half = new Float64Array(size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) half[j] = dot(bread[i], meat[j]);
    for (let j = 0; j <= i; j++) out[i * size + j] = out[j * size + i] = dot(half, bread[j]);
  }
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

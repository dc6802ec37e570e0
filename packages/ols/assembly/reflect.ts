import { STRIDE } from "./layout";
import { addColumn, dot } from "./products";

/**
 * One Householder reflection of a QR factorisation of R stacked on a block. It zeroes `column` and updates the
 * `later` columns after it, with the row of R that starts at the diagonal entry `pivot`.
 */
export function reflect(column: usize, bytes: usize, later: usize, pivot: usize): void {
  const squares = dot(column, column, bytes);
  if (squares < 1e-300) return;
  const corner = load<f64>(pivot);
  const length = copysign(sqrt(corner * corner + squares), corner);
  const head = corner + length;
  for (let j: usize = 1; j <= later; j++) {
    const other = column + j * STRIDE;
    const entry = load<f64>(pivot + j * 8);
    const share = (head * entry + dot(column, other, bytes)) / (head * length);
    store<f64>(pivot + j * 8, entry - share * head);
    addColumn(column, bytes, 0, -share, other);
  }
  store<f64>(pivot, -length);
}

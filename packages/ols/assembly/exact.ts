// Sums of products in twice the working precision (Ogita, Rump and Oishi's Dot2). A number is a high and a low part.
import { total } from "./layout";

/** The upper half of the digits, so that products of halves are exact (Veltkamp's split). */
function upperHalf(x: v128): v128 {
  const scaled = f64x2.mul(x, f64x2.splat(134217729));
  return f64x2.sub(scaled, f64x2.sub(scaled, x));
}

/** What rounding took from `product`, which is a × b (Dekker). */
function productError(a: v128, b: v128, product: v128): v128 {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  const aLow = f64x2.sub(a, aHigh);
  const bLow = f64x2.sub(b, bHigh);
  const highs = f64x2.sub(f64x2.mul(aHigh, bHigh), product);
  return f64x2.add(f64x2.add(f64x2.add(highs, f64x2.mul(aHigh, bLow)), f64x2.mul(aLow, bHigh)), f64x2.mul(aLow, bLow));
}

/** What rounding took from `sum`, which is a + b (Knuth). */
function sumError(a: v128, b: v128, sum: v128): v128 {
  const part = f64x2.sub(sum, a);
  return f64x2.add(f64x2.sub(a, f64x2.sub(sum, part)), f64x2.sub(b, part));
}

/** Adds a column times `factor` to the numbers in `high` and `low`. */
export function addExactly(column: usize, bytes: usize, factor: f64, high: usize, low: usize): void {
  const times = f64x2.splat(factor);
  for (let at: usize = 0; at < bytes; at += 16) {
    const x = v128.load(column + at);
    const before = v128.load(high + at);
    const product = f64x2.mul(x, times);
    const sum = f64x2.add(before, product);
    const error = f64x2.add(productError(x, times, product), sumError(before, product, sum));
    v128.store(high + at, sum);
    v128.store(low + at, f64x2.add(v128.load(low + at), error));
  }
}

/** Multiplies the numbers in `high` and `low` by weights, and gives their weighted sum of squares. */
export function weighExactly(weights: usize, bytes: usize, high: usize, low: usize): f64 {
  let squares = f64x2.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    const w = v128.load(weights + at);
    const value = f64x2.add(v128.load(high + at), v128.load(low + at));
    const rest = sumError(v128.load(high + at), v128.load(low + at), value);
    const product = f64x2.mul(w, value);
    squares = f64x2.add(squares, f64x2.mul(product, value));
    v128.store(high + at, product);
    v128.store(low + at, f64x2.add(productError(w, value, product), f64x2.mul(w, rest)));
  }
  return total(squares);
}

/** Adds a column's dot product with the numbers in `high` and `low` to `cell`: two high parts, then two low. */
export function dotExactly(column: usize, bytes: usize, high: usize, low: usize, cell: usize): void {
  let before = v128.load(cell);
  let errors = v128.load(cell, 16);
  for (let at: usize = 0; at < bytes; at += 16) {
    const x = v128.load(column + at);
    const other = v128.load(high + at);
    const product = f64x2.mul(x, other);
    const sum = f64x2.add(before, product);
    const error = f64x2.add(productError(x, other, product), sumError(before, product, sum));
    errors = f64x2.add(errors, f64x2.add(error, f64x2.mul(x, v128.load(low + at))));
    before = sum;
  }
  v128.store(cell, before);
  v128.store(cell, errors, 16);
}

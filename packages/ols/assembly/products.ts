import { STRIDE, total } from "./layout";

/** Adds the totals of `first` and `second` to two neighbouring cells. */
function addPair(cells: usize, first: v128, second: v128): void {
  const totals = f64x2.add(v128.shuffle<f64>(first, second, 0, 2), v128.shuffle<f64>(first, second, 1, 3));
  v128.store(cells, f64x2.add(v128.load(cells), totals));
}

/** Adds the eight dot products of four columns with two others. One more sum would not fit in the registers. */
function addTile(left: usize, right: usize, bytes: usize, out: usize, outStride: usize): void {
  let s00 = f64x2.splat(0);
  let s01 = f64x2.splat(0);
  let s10 = f64x2.splat(0);
  let s11 = f64x2.splat(0);
  let s20 = f64x2.splat(0);
  let s21 = f64x2.splat(0);
  let s30 = f64x2.splat(0);
  let s31 = f64x2.splat(0);
  for (let a = left, b = right, end = left + bytes; a < end; a += 16, b += 16) {
    const b0 = v128.load(b);
    const b1 = v128.load(b, STRIDE);
    const a0 = v128.load(a);
    s00 = f64x2.add(s00, f64x2.mul(a0, b0));
    s01 = f64x2.add(s01, f64x2.mul(a0, b1));
    const a1 = v128.load(a, STRIDE);
    s10 = f64x2.add(s10, f64x2.mul(a1, b0));
    s11 = f64x2.add(s11, f64x2.mul(a1, b1));
    const a2 = v128.load(a, 2 * STRIDE);
    s20 = f64x2.add(s20, f64x2.mul(a2, b0));
    s21 = f64x2.add(s21, f64x2.mul(a2, b1));
    const a3 = v128.load(a, 3 * STRIDE);
    s30 = f64x2.add(s30, f64x2.mul(a3, b0));
    s31 = f64x2.add(s31, f64x2.mul(a3, b1));
  }
  addPair(out, s00, s01);
  addPair(out + outStride, s10, s11);
  addPair(out + 2 * outStride, s20, s21);
  addPair(out + 3 * outStride, s30, s31);
}

/** Adds the products of columns 0 … `lead` with columns `from` … `to` that lie on or above the diagonal. */
export function addProducts(
  block: usize,
  bytes: usize,
  lead: usize,
  from: usize,
  to: usize,
  out: usize,
  outStride: usize,
): void {
  for (let i: usize = 0; i < lead; i += 4) {
    for (let j = max(i, from); j < to; j += 2) {
      addTile(block + i * STRIDE, block + j * STRIDE, bytes, out + i * outStride + j * 8, outStride);
    }
  }
}

/**
 * Replaces x by (x − centre) × scale, and gives the dot product of x − centre with `other`.
 * A row whose scale is 0 becomes 0 even if it held NaN.
 */
export function scaleColumn(column: usize, bytes: usize, centre: f64, scales: usize, other: usize): f64 {
  const zero = f64x2.splat(0);
  const shift = f64x2.splat(centre);
  let sum = zero;
  for (let at: usize = 0; at < bytes; at += 16) {
    const scale = v128.load(scales + at);
    const x = v128.and(f64x2.sub(v128.load(column + at), shift), f64x2.ne(scale, zero));
    sum = f64x2.add(sum, f64x2.mul(x, v128.load(other + at)));
    v128.store(column + at, f64x2.mul(x, scale));
  }
  return total(sum);
}

export function dot(a: usize, b: usize, bytes: usize): f64 {
  let even = f64x2.splat(0);
  let odd = even;
  for (let at: usize = 0; at < bytes; at += 32) {
    even = f64x2.add(even, f64x2.mul(v128.load(a + at), v128.load(b + at)));
    odd = f64x2.add(odd, f64x2.mul(v128.load(a + at, 16), v128.load(b + at, 16)));
  }
  return total(f64x2.add(even, odd));
}

/** The sum of weights × a × b. */
export function weightedDot(a: usize, b: usize, bytes: usize, weights: usize): f64 {
  let sum = f64x2.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    sum = f64x2.add(sum, f64x2.mul(f64x2.mul(v128.load(a + at), v128.load(b + at)), v128.load(weights + at)));
  }
  return total(sum);
}

/** Adds (x − centre) × factor to `sums`. */
export function addColumn(column: usize, bytes: usize, centre: f64, factor: f64, sums: usize): void {
  const shift = f64x2.splat(centre);
  const times = f64x2.splat(factor);
  for (let at: usize = 0; at < bytes; at += 16) {
    const term = f64x2.mul(f64x2.sub(v128.load(column + at), shift), times);
    v128.store(sums + at, f64x2.add(v128.load(sums + at), term));
  }
}

function entriesAt(table: usize, codes: usize): v128 {
  const first = v128.load64_zero(table + (usize(load<u16>(codes)) << 3));
  return v128.load64_lane(table + (usize(load<u16>(codes, 2)) << 3), first, 1);
}

/** Writes the entry of `table` for each 16-bit code, and adds that column to `sums` as `addColumn` does. */
export function lookUp(
  column: usize,
  bytes: usize,
  centre: f64,
  factor: f64,
  sums: usize,
  codes: usize,
  table: usize,
): void {
  const shift = f64x2.splat(centre);
  const times = f64x2.splat(factor);
  for (let at: usize = 0; at < bytes; at += 32, codes += 8) {
    const x = inline.always(entriesAt(table, codes));
    const y = inline.always(entriesAt(table, codes + 4));
    v128.store(column + at, x);
    v128.store(column + at, y, 16);
    if (factor === 0) continue;
    v128.store(sums + at, f64x2.add(v128.load(sums + at), f64x2.mul(f64x2.sub(x, shift), times)));
    v128.store(sums + at, f64x2.add(v128.load(sums + at, 16), f64x2.mul(f64x2.sub(y, shift), times)), 16);
  }
}

// Boosting's sums are whole numbers, so they are exact in any order and a subtraction loses nothing. A row or a cell
// is an i64: its curvature (the Hessian) in the low half, and its pull (minus the gradient) in the high half.

import { mix } from "./split";

/** e^x for |x| ≤ 30, as 2^n times a Taylor polynomial of the rest. It is accurate to about 2e-7. */
function exp(x: v128): v128 {
  const n = f32x4.nearest(f32x4.mul(x, f32x4.splat(<f32>Math.LOG2E)));
  const rest = f32x4.sub(x, f32x4.mul(n, f32x4.splat(<f32>Math.LN2)));
  let sum = f32x4.add(f32x4.splat(1.0 / 120), f32x4.mul(rest, f32x4.splat(1.0 / 720)));
  sum = f32x4.add(f32x4.splat(1.0 / 24), f32x4.mul(rest, sum));
  sum = f32x4.add(f32x4.splat(1.0 / 6), f32x4.mul(rest, sum));
  sum = f32x4.add(f32x4.splat(0.5), f32x4.mul(rest, sum));
  sum = f32x4.add(f32x4.splat(1), f32x4.mul(rest, sum));
  sum = f32x4.add(f32x4.splat(1), f32x4.mul(rest, sum));
  return i32x4.add(sum, i32x4.shl(i32x4.trunc_sat_f32x4_s(n), 23));
}

/**
 * The logistic loss's pull and curvature, times `scale`, for `count` rows, rounded up to a multiple of four. A weight
 * is positive for a bad row and negative for a good one. Returns the sum of the pulls' sizes, which bounds any sum.
 */
export function setGradients(
  records: usize,
  stride: usize,
  scores: usize,
  weights: usize,
  count: i32,
  scale: f32,
): f64 {
  const one = f32x4.splat(1);
  const limit = f32x4.splat(30);
  const scales = f32x4.splat(scale);
  let total = i64x2.splat(0);
  let at: usize = 0;
  let to = records;
  do {
    const weight = v128.load(weights + at);
    const size = f32x4.abs(weight);
    const margin = v128.xor(v128.load(scores + at), v128.xor(weight, size));
    const odds = exp(f32x4.pmin(limit, f32x4.pmax(f32x4.neg(limit), margin)));
    const wrong = f32x4.div(one, f32x4.add(one, odds));
    const force = f32x4.mul(f32x4.mul(size, scales), wrong);
    const whole = i32x4.trunc_sat_f32x4_s(f32x4.nearest(force));
    const good = i32x4.shr_s(weight, 31);
    const pull = i32x4.sub(v128.xor(whole, good), good);
    // Every row has some curvature, so a cell with none is empty.
    const curve = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.pmax(one, f32x4.mul(force, f32x4.mul(odds, wrong)))));
    const low = v128.shuffle<i32>(curve, pull, 0, 4, 1, 5);
    const high = v128.shuffle<i32>(curve, pull, 2, 6, 3, 7);
    v128.store64_lane(to, low, 0);
    v128.store64_lane(to + stride, low, 1);
    v128.store64_lane(to + stride * 2, high, 0);
    v128.store64_lane(to + stride * 3, high, 1);
    total = i64x2.add(total, i64x2.add(i64x2.extend_low_i32x4_u(whole), i64x2.extend_high_i32x4_u(whole)));
    at += 16;
    to += stride * 4;
  } while (at < (<usize>count) << 2);
  return <f64>(i64x2.extract_lane(total, 0) + i64x2.extract_lane(total, 1));
}

/**
 * Deals rows `from` … `to` − 1 into those that grow this tree, by a hash with the chance `share`, and those that only
 * ride along to get its scores. A row that is `heldOut` always rides. Returns how many grow it.
 */
export function dealRows(bag: usize, riders: usize, from: u32, to: u32, heldOut: usize, share: f64, seed: u32): i32 {
  const chance = <u32>min(share * 4294967296.0, 4294967295.0);
  let kept = bag;
  let rest = riders;
  if (share === 1 && !heldOut) {
    for (let row = from; row < to; row++, kept += 4) store<u32>(kept, row);
    return to - from;
  }
  for (let row = from; row < to; row++) {
    const drawn = u32(mix(mix(row) + seed) <= chance);
    const step = (heldOut ? drawn & ~(<u32>load<u8>(heldOut + row)) : drawn) << 2;
    store<u32>(kept, row);
    store<u32>(rest, row);
    kept += step;
    rest += 4 - step;
  }
  return <i32>((kept - bag) >> 2);
}

/** Adds the gradients of the listed rows to the i64 at `out`. */
export function sumRows(out: usize, records: usize, stride: usize, rows: usize, count: i32): void {
  let sum = load<i64>(out);
  for (let i = 0; i < count; i++) sum += load<i64>(records + load<u32>(rows + (i << 2)) * stride);
  store<i64>(out, sum);
}

/** Sums the i32s of the listed rows. */
export function countRows(copies: usize, rows: usize, count: i32): i32 {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += load<i32>(copies + (load<u32>(rows + (i << 2)) << 2));
  return sum;
}

export function addScore(scores: usize, rows: usize, count: i32, value: f32): void {
  for (let i = 0; i < count; i++) {
    const at = scores + (load<u32>(rows + (i << 2)) << 2);
    store<f32>(at, load<f32>(at) + value);
  }
}

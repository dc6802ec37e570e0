import { quotient } from "./quotient";

const POWERS = memory.data<f64>([
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20,
  1e21, 1e22,
]);

// V8 builds a constant vector anew at each use, which is slower than loading it.
const RAMP = memory.data<i64>([0, 0, -1, -1]);
const ZEROS = memory.data<i32>([0x30303030, 0x30303030, 0x30303030, 0x30303030]);
const NINES = memory.data<i32>([0x09090909, 0x09090909, 0x09090909, 0x09090909]);
const TENS = memory.data<i16>([0xa01, 0xa01, 0xa01, 0xa01, 0xa01, 0xa01, 0xa01, 0xa01]);
const HUNDREDS = memory.data<i16>([100, 1, 100, 1, 100, 1, 100, 1]);
const MYRIADS = memory.data<i16>([10_000, 1, 10_000, 1, 0, 0, 0, 0]);

/** Exact up to 10²². */
export function tenTo(exponent: i32): f64 {
  return load<f64>(POWERS + usize(exponent) * 8);
}

/** A mask of the last `count` of 16 bytes. */
export function lastBytes(count: i32): v128 {
  return v128.load(RAMP + count);
}

/** The whole number in the last `count` of 16 bytes, or −1 if one of them is no digit. */
export function wholeNumber(bytes: v128, count: i32): i64 {
  const digits = v128.and(i8x16.sub(bytes, v128.load(ZEROS)), lastBytes(count));
  if (v128.any_true(i8x16.sub_sat_u(digits, v128.load(NINES)))) return -1;
  const twos = i16x8.shr_u(i16x8.mul(digits, v128.load(TENS)), 8);
  const fours = i32x4.dot_i16x8_s(twos, v128.load(HUNDREDS));
  const eights = i32x4.dot_i16x8_s(i16x8.narrow_i32x4_u(fours, fours), v128.load(MYRIADS));
  return i64(i32x4.extract_lane(eights, 0)) * 100_000_000 + i64(i32x4.extract_lane(eights, 1));
}

/** The value of 16 or more bytes of digits with a decimal mark, as a double is printed in full, or else −1. */
export function longDecimal(start: usize, end: usize, marks: v128): f64 {
  const wholeDigits = ctz(i8x16.bitmask(i8x16.eq(v128.load(start), marks)));
  const places = i32(end - start) - wholeDigits - 1;
  if (wholeDigits > 15 || places > 22) return -1;
  const whole = wholeNumber(v128.load(start + wholeDigits - 16), wholeDigits);
  const upper = wholeNumber(v128.load(end - 32), max(places - 16, 0));
  const lower = wholeNumber(v128.load(end - 16), min(places, 16));
  if ((whole | upper | lower) < 0 || f64(whole) * tenTo(places) + f64(upper) * 1e16 > 4e18) return -1;
  return quotient(whole * i64(tenTo(min(places, 18))) + upper * i64(1e16) + lower, tenTo(places));
}

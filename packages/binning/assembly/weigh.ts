// `woeOf` and `ivOf` of @scorecard/woe for two runs at a time, since a search spends most of its time on their logarithms.

// V8 builds a constant vector anew at each use, which is slower than loading it.
const SERIES = memory.data<f64>([
  1,
  1.0 / 3,
  1.0 / 5,
  1.0 / 7,
  1.0 / 9,
  1.0 / 11,
  1.0 / 13,
  1.0 / 15,
  1.0 / 17,
  1.0 / 19,
]);
const CONSTANTS = memory.data<f64>([Math.SQRT1_2, 4503599627370496 + 1024, Math.LN2]);

/** Terms `k` and `k` + 1 of the series. */
function twoTerms(k: usize, square: v128): v128 {
  return f64x2.add(v128.load64_splat(SERIES + 8 * k), f64x2.mul(v128.load64_splat(SERIES + 8 * k + 8), square));
}

/** ln x for a positive normal x = m × 2ᵉ, as e ln 2 + 2 atanh z. With m from √½ to √2, z = (m − 1) / (m + 1) is below 0.172. */
function logOf(x: v128): v128 {
  const one = v128.load64_splat(SERIES);
  // Adding a small whole number to the bits of this adds it to the value.
  const rounder = v128.load64_splat(CONSTANTS, 8);
  const exponent = i64x2.shr_s(i64x2.sub(x, v128.load64_splat(CONSTANTS)), 52);
  const m = i64x2.sub(x, i64x2.shl(exponent, 52));
  const z = f64x2.div(f64x2.sub(m, one), f64x2.add(m, one));
  const z2 = f64x2.mul(z, z);
  const z4 = f64x2.mul(z2, z2);
  const z8 = f64x2.mul(z4, z4);
  const low = f64x2.add(twoTerms(0, z2), f64x2.mul(twoTerms(2, z2), z4));
  const middle = f64x2.add(twoTerms(4, z2), f64x2.mul(twoTerms(6, z2), z4));
  const series = f64x2.add(low, f64x2.mul(f64x2.add(middle, f64x2.mul(twoTerms(8, z2), z8)), z8));
  const whole = f64x2.mul(f64x2.sub(i64x2.add(rounder, exponent), rounder), v128.load64_splat(CONSTANTS, 16));
  return f64x2.add(whole, f64x2.mul(f64x2.add(z, z), series));
}

/**
 * Writes the WOE and IV of `count` runs, and of one more if that is odd. They start at the running totals in `goods` and
 * `bads`, and end at `goodEnd` and `badEnd`. `scale` holds addGood, addBad, 1 / allGood, 1 / allBad and rowShare.
 */
export function weighRuns(
  levels: usize,
  gains: usize,
  count: usize,
  goods: usize,
  bads: usize,
  goodEnd: f64,
  badEnd: f64,
  scale: usize,
): void {
  const zero = f64x2.splat(0);
  for (let at: usize = 0; at < count << 3; at += 16) {
    const good = f64x2.sub(f64x2.splat(goodEnd), v128.load(goods + at));
    const bad = f64x2.sub(f64x2.splat(badEnd), v128.load(bads + at));
    const goodShare = f64x2.mul(f64x2.add(good, v128.load64_splat(scale)), v128.load64_splat(scale, 16));
    const badShare = f64x2.mul(f64x2.add(bad, v128.load64_splat(scale, 8)), v128.load64_splat(scale, 24));
    const extra = v128.and(v128.load64_splat(scale, 32), f64x2.le(f64x2.pmin(goodShare, badShare), zero));
    const ratio = f64x2.div(f64x2.add(badShare, extra), f64x2.add(goodShare, extra));
    const woe = v128.and(inline.always(logOf(ratio)), f64x2.ne(f64x2.add(good, bad), zero));
    v128.store(levels + at, woe);
    v128.store(gains + at, f64x2.mul(f64x2.sub(badShare, goodShare), woe));
  }
}

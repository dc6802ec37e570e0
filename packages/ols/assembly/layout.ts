/** Bytes from one column of a block to the next: 512 rows, and a little more so that columns miss each other in cache. */
export const STRIDE: usize = 520 * 8;

export function total(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

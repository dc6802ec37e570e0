// What every kind of tree shares: how a split is written down.

/** The code of a missing value in an ordered column. */
export const MISSING_BIN: i32 = 255;
/** The test of a split on categories. Its set has a bit for each code that goes right. */
export const IN_SET: i32 = -1;

/**
 * The test that cuts midway between two codes. Codes above `test >> 1` go right, and missing values do if `test` is
 * odd.
 */
export function testBetween(lastLeft: i32, firstRight: i32, missingGoesRight: bool): i32 {
  return ((lastLeft + firstRight - 1) & ~1) | i32(missingGoesRight);
}

/** Writes the set that sends `order[0 … cut]` left and the rest right. Codes not in `order` follow `othersRight`. */
export function writeSet(set: usize, order: usize, count: i32, cut: i32, othersRight: bool): void {
  const others = i32x4.splat(othersRight ? -1 : 0);
  v128.store(set, others);
  v128.store(set, others, 16);
  for (let i = 0; i < count; i++) {
    if (i > cut === othersRight) continue;
    const code = <i32>load<u8>(order + i);
    const word = set + ((code >> 5) << 2);
    store<i32>(word, load<i32>(word) ^ (1 << code));
  }
}

/** Sorts codes by their `keys`, a double for each code. It is a stable insertion sort: there are at most 255. */
export function sortCodes(order: usize, count: i32, keys: usize): void {
  for (let i = 1; i < count; i++) {
    const code = <usize>load<u8>(order + i);
    const key = load<f64>(keys + (code << 3));
    let at = order + i;
    for (; at > order && load<f64>(keys + ((<usize>load<u8>(at - 1)) << 3)) > key; at--)
      store<u8>(at, load<u8>(at - 1));
    store<u8>(at, code);
  }
}

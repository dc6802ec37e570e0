import { isCategory, orderCategories } from "./categories";
import { SPAN, usedBytes } from "./histogram";
import { SUM_HESSIANS } from "./leaf";
import { BEST, scanFour } from "./scan";
import { IN_SET, MISSING_BIN, testBetween, writeSet } from "./split";

/**
 * Finds a column's best cut again, and spells it out. Writes the left child's sums to `out`, and a split on categories'
 * set after them. Returns the test. Missing values and categories that the leaf lacks join the heavier child.
 */
export function describeCut(
  out: usize,
  histogram: usize,
  columns: usize,
  column: i32,
  leaf: usize,
  plain: bool,
  scratch: usize,
): i32 {
  scanFour<i32>(histogram, columns, column & ~3, leaf, plain, scratch);
  const position = load<i32>(scratch + BEST + ((column & 3) << 2), 16);
  const cells = histogram + column * SPAN;
  const size = usedBytes(columns, column);
  const cut = position & 255;
  const missing = load<i64>(cells, MISSING_BIN * 8);
  const categories = isCategory(columns, column) ? orderCategories(cells, size, leaf, scratch) : 0;
  let left = position > cut ? missing : 0;
  for (let i = 0; i <= cut; i++) left += load<i64>(cells + ((categories ? <i32>load<u8>(scratch + SPAN + i) : i) << 3));
  store<i64>(out, left);
  const rightIsHeavier = <f64>(<i32>left) * 2 < load<f64>(leaf, SUM_HESSIANS);
  if (categories) {
    writeSet(out + 8, scratch + SPAN, categories, cut, rightIsHeavier);
    return IN_SET;
  }
  const count = <i32>(size >> 3);
  let next = cut + 1;
  while (next < count && !load<i32>(cells + (next << 3))) next++;
  if (next === count) return testBetween(MISSING_BIN - 1, MISSING_BIN, true);
  return testBetween(cut, next, missing ? position === cut : rightIsHeavier);
}

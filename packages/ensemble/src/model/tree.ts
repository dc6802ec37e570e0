import type { Coded } from "./coded";

export interface Tree {
  /**
   * Four numbers for each split, the root first: a rule, a test, and the left and right child. A child is a later
   * split's position, or −1 − a leaf's. A test of 0 or more sends slots above half of it right, and gaps too if it is
   * odd. A negative test is −1 − the position of a set.
   */
  readonly splits: Int32Array;
  /** Eight words for each set, with a bit for each slot that goes right. */
  readonly sets: Int32Array;
  /** For each leaf: its share of each class but the first or, in boosting, what it adds to the log-odds. */
  readonly values: Float64Array;
}

/** The leaf that a row reaches. The way taken is computed and not branched on, as it cannot be predicted. */
export function leafOf({ splits, sets }: Tree, { codes, rows }: Coded, row: number): number {
  let node = splits.length > 0 ? 0 : -1;
  while (node >= 0) {
    const at = node * 4;
    const code = codes[splits[at] * rows + row];
    const test = splits[at + 1];
    const wrap = ~test & 1;
    const right =
      test < 0 ? (sets[~test * 8 + (code >> 5)] >>> code) & 1 : ((test >> 1) + wrap - ((code + wrap) & 255)) >>> 31;
    node = splits[at + 2 + right];
  }
  return ~node;
}

/** Adds a tree's `width` values for each row from `first` on to `sums`. */
export function addTree(tree: Tree, coded: Coded, first: number, width: number, sums: Float64Array): void {
  const { values } = tree;
  for (let at = 0, row = first; at < sums.length; at += width, row++) {
    const leaf = leafOf(tree, coded, row) * width;
    for (let k = 0; k < width; k++) sums[at + k] += values[leaf + k];
  }
}

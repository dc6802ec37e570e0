import { MISSING_BIN } from "./coded";

export interface Tree {
  /**
   * Four numbers for each split, the root first: a rule, a test, and the left and right child. A child is a later
   * split's position, or −1 − a leaf's. A test of 0 or more sends slots above half of it right, and missing values too
   * if it is odd. A negative test is −1 − the position of a set.
   */
  readonly splits: Int32Array;
  /** Eight words for each set, with a bit for each slot that goes right. */
  readonly sets: Int32Array;
  /** For each leaf: its share of each class but the first or, in boosting, what it adds to the log-odds. */
  readonly values: Float64Array;
}

/** The number of tests of 0 or more. */
export const TESTS = MISSING_BIN * 2;

/** 1 if a test of 0 or more sends a slot right. It is computed and not branched on, as the way cannot be predicted. */
export function goesRight(test: number, code: number): number {
  const wrap = ~test & 1;
  return ((test >> 1) + wrap - ((code + wrap) & MISSING_BIN)) >>> 31;
}

/** 1 if any test sends a slot right. */
export const sideOf = (test: number, code: number, sets: Int32Array): number =>
  test < 0 ? (sets[~test * 8 + (code >> 5)] >>> code) & 1 : goesRight(test, code);

/** Gives −1 − the leaf that each of some rows reaches in a tree. The result lasts until the next call. */
export type LeafFinder = (tree: Tree) => Int32Array;

/** Walks one row, whose slots are `codes`. */
export function rowLeafFinder(codes: Uint8Array): LeafFinder {
  const leaf = new Int32Array(1);
  return ({ splits, sets }) => {
    let node = splits.length > 0 ? 0 : -1;
    while (node >= 0) {
      const at = node << 2;
      const code = codes[splits[at]];
      const test = splits[at + 1];
      node = splits[at + 2 + sideOf(test, code, sets)];
    }
    leaf[0] = node;
    return leaf;
  };
}

/** Adds the `width` values of each row's leaf to its `sums`. */
export function addLeaves(sums: Float64Array, leaves: Int32Array, values: Float64Array, width: number): void {
  if (width === 1) for (let row = 0; row < leaves.length; row++) sums[row] += values[~leaves[row]];
  else
    for (let k = 0; k < width; k++) {
      for (let row = 0, at = k; row < leaves.length; row++, at += width) sums[at] += values[~leaves[row] * width + k];
    }
}

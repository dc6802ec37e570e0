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

/** The child that a row goes to. It is computed and not branched on, as the way cannot be predicted. */
function childOf(
  splits: Int32Array,
  sets: Int32Array,
  node: number,
  codes: Uint8Array,
  rows: number,
  row: number,
): number {
  const at = node << 2;
  const code = codes[(Math.imul(splits[at], rows) + row) >>> 0];
  const test = splits[at + 1];
  const wrap = ~test & 1;
  const right =
    test < 0 ? (sets[~test * 8 + (code >> 5)] >>> code) & 1 : ((test >> 1) + wrap - ((code + wrap) & 255)) >>> 31;
  return splits[at + 2 + right];
}

/** The leaf that a row reaches. */
export function leafOf({ splits, sets }: Tree, { codes, rows }: Coded, row: number): number {
  let node = splits.length > 0 ? 0 : -1;
  while (node >= 0) node = childOf(splits, sets, node, codes, rows, row);
  return ~node;
}

/**
 * Gives the function that adds a tree's `width` values to `sums`, for each row from `first` on. The rows go down a
 * level at a time, so that the processor works on many at once and does not wait on each step of one.
 */
export function treeAdder(coded: Coded, first: number, width: number, sums: Float64Array): (tree: Tree) => void {
  const { codes, rows } = coded;
  const count = sums.length / width;
  const add = (values: Float64Array, i: number, leaf: number): void => {
    for (let k = 0; k < width; k++) sums[i * width + k] += values[leaf * width + k];
  };
  if (count === 1) return (tree) => add(tree.values, 0, leafOf(tree, coded, first));
  const nodes = new Int32Array(count);
  const everyRow = nodes.map((_, i) => i);
  const moving = new Int32Array(count);
  return ({ splits, sets, values }) => {
    nodes.fill(splits.length > 0 ? 0 : -1);
    moving.set(everyRow);
    for (let left = splits.length > 0 ? count : 0, kept = 0; left > 0; left = kept, kept = 0) {
      for (let j = 0; j < left; j++) {
        const i = moving[j];
        const child = childOf(splits, sets, nodes[i], codes, rows, first + i);
        nodes[i] = child;
        moving[kept] = i;
        kept += 1 + (child >> 31);
      }
    }
    for (let i = 0; i < count; i++) add(values, i, ~nodes[i]);
  };
}

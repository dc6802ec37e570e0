import { chiSquareQuantile } from "@scorecard/numerics";

export interface MergeLimits {
  /** Neighbours merge while their chi-square is below this. The default is the 95% point. */
  readonly threshold?: number;
  /** Merging goes on past the threshold until this many bins are left. */
  readonly maxBins?: number;
}

/**
 * Pearson's chi-square of two bins, with 1 added to every cell. Rounding settles ties between mirror-image tables,
 * so the order of this arithmetic is part of the method: cell by cell, row by row.
 */
function chiSquare(counts: Float64Array, classes: number, left: number, right: number): number {
  let leftTotal = 0;
  let rightTotal = 0;
  for (let c = 0; c < classes; c++) {
    leftTotal += counts[left * classes + c] + 1;
    rightTotal += counts[right * classes + c] + 1;
  }
  let statistic = 0;
  for (let side = 0; side < 2; side++) {
    for (let c = 0; c < classes; c++) {
      const a = counts[left * classes + c] + 1;
      const b = counts[right * classes + c] + 1;
      const expected = ((side === 0 ? leftTotal : rightTotal) * (a + b)) / (leftTotal + rightTotal);
      const excess = (side === 0 ? a : b) - expected;
      statistic += (excess * excess) / expected;
    }
  }
  return statistic;
}

/** Sets a leaf of a tournament tree, in which each node holds the least of its two children. */
function setLeaf(tree: Float64Array, leaf: number, value: number): void {
  let least = value;
  for (let node = leaf; node >= 1 && tree[node] !== least; node >>= 1) {
    tree[node] = least;
    if (tree[node ^ 1] < least) least = tree[node ^ 1];
  }
}

/** The leftmost leaf that holds the least value. `from` is a leaf with no such value on its left, or 0. */
function leftmostLeast(tree: Float64Array, leaves: number, from: number): number {
  const least = tree[1];
  let node = from > 0 ? leaves + from : 1;
  while (tree[node] !== least) node = node & 1 ? (node + 1) >> 1 : node + 1;
  while (node < leaves) node = 2 * node + Number(tree[2 * node] !== least);
  return node - leaves;
}

/**
 * ChiMerge (Kerber, 1992) in O(d log d) for d groups: merges the most alike neighbours, the leftmost on a tie.
 * `counts` holds each group's classes in turn, and is overwritten. Gives the groups at which bins start.
 */
export function mergeByChiSquare(counts: Float64Array, classes: number, limits: MergeLimits): number[] {
  const { threshold = chiSquareQuantile(0.95, classes - 1), maxBins = Infinity } = limits;
  const size = counts.length / classes;
  const next = new Int32Array(size);
  const previous = new Int32Array(size + 1);
  const leaves = 1 << Math.ceil(Math.log2(size + 1));
  // Leaf i is the statistic of the bin that starts at group i and its right neighbour.
  const tree = new Float64Array(2 * leaves).fill(Infinity);
  for (let i = 0; i < size; i++) {
    next[i] = i + 1;
    previous[i + 1] = i;
    if (i > 0) tree[leaves + i - 1] = chiSquare(counts, classes, i - 1, i);
  }
  for (let node = leaves - 1; node >= 1; node--) tree[node] = Math.min(tree[2 * node], tree[2 * node + 1]);

  // Most merges are ties, taken from left to right, so the search goes on from beside the last one.
  let lastLeast = Number.NaN;
  let from = 0;
  for (let bins = size; bins > 1 && (tree[1] < threshold || bins > maxBins); bins--) {
    const left = leftmostLeast(tree, leaves, tree[1] <= lastLeast ? from : 0);
    lastLeast = tree[1];
    from = previous[left];
    const right = next[left];
    for (let c = 0; c < classes; c++) counts[left * classes + c] += counts[right * classes + c];
    next[left] = next[right];
    previous[next[right]] = left;
    setLeaf(tree, leaves + right, Infinity);
    if (left > 0) setLeaf(tree, leaves + previous[left], chiSquare(counts, classes, previous[left], left));
    setLeaf(tree, leaves + left, next[left] < size ? chiSquare(counts, classes, left, next[left]) : Infinity);
  }
  const edges: number[] = [];
  for (let edge = next[0]; edge < size; edge = next[edge]) edges.push(edge);
  return edges;
}

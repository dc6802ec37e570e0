// The merging of src/methods/chimerge.ts. A bin is known by its first group. The statistic of each bin and its right
// neighbour is a leaf of a tournament tree, in which every node holds the least of eight children: one cache line.

let counts: usize = 0;
let classes: i32 = 0;
let groups: i32 = 0;
/** Two i32 for each bin: the next bin, and the previous one. */
let links: usize = 0;
/** The address of each level of the tree, from the leaves up to the root. */
let levels: usize = 0;
let height: i32 = 0;

function node(level: i32, index: i32): usize {
  return usize(load<u32>(levels + (usize(level) << 2))) + (usize(index) << 3);
}

function cell(bin: i32, c: i32): usize {
  return counts + (usize(bin * classes + c) << 3);
}

function link(bin: i32): usize {
  return links + (usize(bin) << 3);
}

export function describeBins(table: usize, width: i32, size: i32, list: usize, tree: usize, top: i32): void {
  counts = table;
  classes = width;
  groups = size;
  links = list;
  levels = tree;
  height = top;
}

/**
 * Pearson's chi-square of two bins, with 1 added to every cell. Rounding settles ties between mirror-image tables,
 * so the order of this arithmetic is part of the method: cell by cell, row by row.
 */
function chiSquare(left: i32, right: i32): f64 {
  if (right === groups) return Infinity;
  let leftTotal: f64 = 0;
  let rightTotal: f64 = 0;
  for (let c = 0; c < classes; c++) {
    leftTotal += load<f64>(cell(left, c)) + 1;
    rightTotal += load<f64>(cell(right, c)) + 1;
  }
  let statistic: f64 = 0;
  for (let side = 0; side < 2; side++) {
    for (let c = 0; c < classes; c++) {
      const a = load<f64>(cell(left, c)) + 1;
      const b = load<f64>(cell(right, c)) + 1;
      const expected = ((side === 0 ? leftTotal : rightTotal) * (a + b)) / (leftTotal + rightTotal);
      const excess = (side === 0 ? a : b) - expected;
      statistic += (excess * excess) / expected;
    }
  }
  return statistic;
}

function setLeaf(bin: i32, statistic: f64): void {
  store<f64>(node(0, bin), statistic);
  for (let level = 0, at = bin >> 3; level < height; level++, at >>= 3) {
    const first = node(level, at << 3);
    const halves = f64x2.pmin(
      f64x2.pmin(v128.load(first), v128.load(first, 16)),
      f64x2.pmin(v128.load(first, 32), v128.load(first, 48)),
    );
    const least = f64x2.extract_lane(f64x2.pmin(halves, f64x2.shuffle(halves, halves, 1, 0)), 0);
    if (load<f64>(node(level + 1, at)) === least) return;
    store<f64>(node(level + 1, at), least);
  }
}

/** Makes each of the groups from `from` to `to` − 1 a bin. The tree starts as all Infinity. */
export function linkBins(from: i32, to: i32): void {
  for (let bin = from; bin < to; bin++) {
    store<i32>(link(bin), bin + 1);
    store<i32>(link(bin), max(0, bin - 1), 4);
    setLeaf(bin, chiSquare(bin, bin + 1));
  }
}

function leftmostLeast(): i32 {
  const least = v128.load64_splat(node(height, 0));
  let at = 0;
  for (let level = height - 1; level >= 0; level--) {
    const first = node(level, at << 3);
    let equal = 0;
    for (let pair = 0; pair < 4; pair++)
      equal |= i64x2.bitmask(f64x2.eq(v128.load(first + 16 * pair), least)) << (2 * pair);
    at = (at << 3) + ctz(equal);
  }
  return at;
}

/** Merges until `fewest` of the bins are left, or until both limits are met. Gives the number that are left. */
export function mergeBins(bins: i32, fewest: i32, threshold: f64, maxBins: i32): i32 {
  let count = bins;
  for (; count > fewest && (load<f64>(node(height, 0)) < threshold || count > maxBins); count--) {
    const left = leftmostLeast();
    const right = load<i32>(link(left));
    const next = load<i32>(link(right));
    const previous = load<i32>(link(left), 4);
    for (let c = 0; c < classes; c++) store<f64>(cell(left, c), load<f64>(cell(left, c)) + load<f64>(cell(right, c)));
    store<i32>(link(left), next);
    store<i32>(link(next), left, 4);
    if (left > 0) setLeaf(previous, chiSquare(previous, left));
    setLeaf(right, Infinity);
    setLeaf(left, chiSquare(left, next));
  }
  return count;
}

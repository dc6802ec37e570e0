// Scores each cut of a list of codes, and keeps the node's best so far.
import { cellSize, classCount, entropy, lefts, minLeaf, minLeafWeight, totals } from "./node";

export let bestScore: f64 = 0;
/** The position in its list of the last code that goes left. */
export let bestCut: i32 = 0;
let bestLeftWeight: f64 = 0;
let nodeWeight: f64 = 0;
let nodePurity: f64 = 0;

export function cellOf(table: usize, code: usize): usize {
  return table + <usize>load<u8>(code) * cellSize;
}

export function weightOf(cell: usize): f64 {
  let weight = 0;
  for (let c = 0; c < classCount; c++) weight += load<i32>(cell + (c << 2), 4);
  return <f64>weight;
}

export function rightIsHeavier(): bool {
  return bestLeftWeight * 2 < nodeWeight;
}

/** Starts on the node in `totals`. Returns its largest class, or −1 if it has no other. */
export function startSweeps(): i32 {
  let largest = 0;
  for (let c = 1; c < classCount; c++)
    if (load<i32>(totals + (c << 2), 4) > load<i32>(totals + (largest << 2), 4)) largest = c;
  nodeWeight = weightOf(totals);
  bestScore = -1;
  if (nodeWeight === <f64>load<i32>(totals + (largest << 2), 4)) return -1;
  let sum: f64 = 0;
  if (!isBinaryGini()) for (let c = 0; c < classCount; c++) sum += classTerm(<f64>load<i32>(totals + (c << 2), 4));
  nodePurity = purity(sum, nodeWeight);
  return largest;
}

/** A score as the fall in weight × impurity. */
export function toGain(score: f64): f64 {
  return isBinaryGini() ? (2 * score) / nodeWeight : entropy ? score / Math.LN2 : score;
}

/**
 * Tries the cuts after positions `first` and up of the `count` codes at `list`. Returns whether one is the best yet.
 */
export function sweep(table: usize, list: usize, count: i32, first: i32): bool {
  let from = first;
  let to = count - 1;
  if (minLeaf > 1 || minLeafWeight > 0) {
    from = max(from, codesForLeaf(table, list, count, 1) - 1);
    to = count - codesForLeaf(table, list + count - 1, count, -1);
  }
  const before = bestScore;
  if (isBinaryGini()) sweepBinaryGini(table, list, from, to);
  else sweepClasses(table, list, from, to);
  return bestScore > before;
}

function isBinaryGini(): bool {
  return classCount === 2 && !entropy;
}

/** How many codes, from one end of the list, it takes to fill a leaf. */
function codesForLeaf(table: usize, end: usize, count: i32, step: i32): i32 {
  let rows = 0;
  let weight: f64 = 0;
  let taken = 0;
  do {
    const cell = cellOf(table, end + step * taken++);
    rows += load<i32>(cell);
    if (minLeafWeight > 0) weight += weightOf(cell);
  } while (taken < count && (rows < minLeaf || weight < minLeafWeight));
  return taken;
}

/** With two classes, Gini's gain is 2 (bad left × all good − good left × all bad)² / (left × right × all). */
function sweepBinaryGini(table: usize, list: usize, from: i32, to: i32): void {
  const all = nodeWeight;
  const allGood = <i64>load<i32>(totals, 4);
  const allBad = <i64>load<i32>(totals, 8);
  let best = bestScore;
  let sums: i64 = 0;
  for (let i = 0; i < to; i++) {
    sums += load<i64>(table + ((<usize>load<u8>(list + i)) << 4), 4);
    const good = <i64>(<u32>sums);
    const bad = sums >> 32;
    const contrast = <f64>(bad * allGood - good * allBad);
    const left = <f64>(good + bad);
    const balance = left * (all - left);
    if (contrast * contrast <= best * balance || i < from) continue;
    const score = (contrast * contrast) / balance;
    if (score <= best) continue;
    best = score;
    bestCut = i;
    bestLeftWeight = left;
  }
  bestScore = best;
}

function classTerm(weight: f64): f64 {
  return !entropy ? weight * weight : weight > 0 ? weight * Math.log(weight) : 0;
}

/** Minus weight × impurity, but for a term that is the same before and after a split. */
function purity(terms: f64, weight: f64): f64 {
  return entropy ? terms - classTerm(weight) : terms / weight;
}

function sweepClasses(table: usize, list: usize, from: i32, to: i32): void {
  for (let at: usize = 0; at < cellSize; at += 8) store<i64>(lefts + at, 0);
  for (let i = 0; i < to; i++) {
    const cell = cellOf(table, list + i);
    for (let at: usize = 0; at < cellSize; at += 8)
      store<i64>(lefts + at, load<i64>(lefts + at) + load<i64>(cell + at));
    if (i < from) continue;
    let leftTerms: f64 = 0;
    let rightTerms: f64 = 0;
    for (let c = 0; c < classCount; c++) {
      const part = load<i32>(lefts + (c << 2), 4);
      leftTerms += classTerm(<f64>part);
      rightTerms += classTerm(<f64>(load<i32>(totals + (c << 2), 4) - part));
    }
    const left = weightOf(lefts);
    const score = max(0, purity(leftTerms, left) + purity(rightTerms, nodeWeight - left) - nodePurity);
    if (score <= bestScore) continue;
    bestScore = score;
    bestCut = i;
    bestLeftWeight = left;
  }
}

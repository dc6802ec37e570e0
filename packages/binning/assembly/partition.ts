// The dynamic program of src/search/partition.ts. Every argument that is a `usize` is the address of an array of f64,
// but for `starts`, which holds i32. A table has a row of `width` values for each run. If `width` is even, value k is
// the best total of k + 1 runs that end with that one. If it is 1, the value is the best total of any number of runs.

/** Levels this close are equal. */
const TOLERANCE: f64 = 1e-12;

let gains: usize = 0;
let levels: usize = 0;
let goods: usize = 0;
let bads: usize = 0;
let leastChiSquare: f64 = 0;
let leastDifference: f64 = 0;
let goodWeight: f64 = 1;
/** Whether neighbours must differ, so that a predecessor is not simply the best of a prefix. */
let testing: bool = false;
let atoms: i32 = 0;
let width: i32 = 0;
let cost: f64 = 0;

function get(array: usize, index: i32): f64 {
  return load<f64>(array + (usize(index) << 3));
}

function runOf(from: i32, to: i32): i32 {
  return ((to * (to - 1)) >> 1) + from;
}

function row(table: usize, index: i32): usize {
  return table + (usize(index * width) << 3);
}

export function describeRuns(gain: usize, level: usize, count: i32): void {
  gains = gain;
  levels = level;
  atoms = count;
  testing = false;
}

/** Makes neighbours differ. `good` and `bad` are running totals over the atoms, and in a rate a good counts `weight`. */
export function describeSeparation(good: usize, bad: usize, chiSquare: f64, difference: f64, weight: f64): void {
  goods = good;
  bads = bad;
  leastChiSquare = chiSquare;
  leastDifference = difference;
  goodWeight = weight;
  testing = true;
}

/** Forbids those of two runs at `run` that are `within` their row and not `kept`, and tells which are still allowed. */
function keepRuns(run: usize, within: v128, kept: v128): v128 {
  const forbidden = f64x2.splat(-Infinity);
  const gain = v128.bitselect(forbidden, v128.load(run), v128.andnot(within, kept));
  v128.store(run, gain);
  return v128.and(within, f64x2.gt(gain, forbidden));
}

/**
 * Forbids the runs that are in no partition whose levels move in one direction, which are most of them. A backward pass
 * finds the greatest key with which a partition can go on from each atom, and a forward pass the least that reaches it.
 */
export function forbidDeadEnds(direction: f64, bounds: usize): void {
  const sign = f64x2.splat(direction);
  const tolerance = f64x2.splat(TOLERANCE);
  const toLevels = levels - gains;
  for (let atom = 0; atom <= atoms; atom++)
    store<f64>(bounds + (usize(atom) << 3), atom < atoms ? -Infinity : Infinity);
  for (let to = atoms; to > 0; to--) {
    const next = f64x2.splat(get(bounds, to));
    for (let from = 0, run = gains + (usize(runOf(0, to)) << 3); from < to; from += 2, run += 16) {
      const key = f64x2.mul(sign, v128.load(run + toLevels));
      const within = i64x2.gt_s(i64x2.splat(to - from), i64x2(0, 1));
      const allowed = keepRuns(run, within, f64x2.gt(f64x2.sub(next, key), tolerance));
      const bound = bounds + (usize(from) << 3);
      v128.store(bound, v128.bitselect(f64x2.pmax(v128.load(bound), key), v128.load(bound), allowed));
    }
  }
  store<f64>(bounds, -Infinity);
  for (let to = 1; to <= atoms; to++) {
    let least = f64x2.splat(Infinity);
    for (let from = 0, run = gains + (usize(runOf(0, to)) << 3); from < to; from += 2, run += 16) {
      const key = f64x2.mul(sign, v128.load(run + toLevels));
      const within = i64x2.gt_s(i64x2.splat(to - from), i64x2(0, 1));
      const before = v128.load(bounds + (usize(from) << 3));
      const allowed = keepRuns(run, within, f64x2.gt(f64x2.sub(key, before), tolerance));
      least = f64x2.pmin(least, v128.bitselect(key, f64x2.splat(Infinity), allowed));
    }
    store<f64>(bounds + (usize(to) << 3), min(f64x2.extract_lane(least, 0), f64x2.extract_lane(least, 1)));
  }
}

/** Fills a table with the partitions of one run. Each later run will cost `price`. */
export function startTable(table: usize, values: i32, price: f64): void {
  width = values;
  cost = price;
  for (let at = table, end = row(table, runOf(0, atoms + 1)); at < end; at += 8) store<f64>(at, -Infinity);
  for (let to = 1; to <= atoms; to++) store<f64>(row(table, runOf(0, to)), get(gains, runOf(0, to)));
}

/** Whether the bad rates of two neighbouring runs differ by the amount and the chi-square that are asked for. */
function areSeparated(from: i32, middle: i32, to: i32): bool {
  if (!testing) return true;
  const a = get(goods, middle) - get(goods, from);
  const b = get(bads, middle) - get(bads, from);
  const c = get(goods, to) - get(goods, middle);
  const d = get(bads, to) - get(bads, middle);
  if (abs(b / (a * goodWeight + b) - d / (c * goodWeight + d)) < leastDifference - TOLERANCE) return false;
  if (leastChiSquare === 0) return true;
  const cross = a * d - b * c;
  return (a + b + c + d) * cross * cross > leastChiSquare * (a + b) * (c + d) * (a + c) * (b + d);
}

/** Sets each of `width` values at `target` to the greater of that at `first`, and that at `second` plus `gain`. */
function raise(target: usize, first: usize, second: usize, gain: f64): void {
  const added = f64x2.splat(gain);
  if (width === 1) {
    const value = f64x2.pmax(v128.load64_zero(first), f64x2.add(v128.load64_zero(second), added));
    store<f64>(target, f64x2.extract_lane(value, 0));
    return;
  }
  for (let at: usize = 0; at < usize(width) << 3; at += 16) {
    v128.store(target + at, f64x2.pmax(v128.load(first + at), f64x2.add(v128.load(second + at), added)));
  }
}

/** Lists the runs that end at `to`, by their start, in the order of level × direction, and gives their number. */
function listRuns(table: usize, to: i32, direction: f64, starts: usize, keys: usize): i32 {
  const first = runOf(0, to);
  let count = 0;
  for (let from = 0; from < to; from++) {
    if (get(width === 1 ? table : gains, first + from) === -Infinity) continue;
    const key = direction * get(levels, first + from);
    let at = usize(count++);
    for (; at > 0 && load<f64>(keys + (at << 3) - 8) > key; at--) {
      store<f64>(keys + (at << 3), load<f64>(keys + (at << 3) - 8));
      store<i32>(starts + (at << 2), load<i32>(starts + (at << 2) - 4));
    }
    store<f64>(keys + (at << 3), key);
    store<i32>(starts + (at << 2), from);
  }
  return count;
}

/**
 * Extends every partition that ends at `middle` by one run. Where runs are counted, that moves each value on by one
 * place, and the last of a row spills into the next row's first: `prefix` keeps −Infinity there, so it changes nothing.
 */
function extend(table: usize, middle: i32, direction: f64, starts: usize, keys: usize, prefix: usize): void {
  const count = listRuns(table, middle, direction, starts, keys);
  const shift: usize = width === 1 ? 0 : 8;
  for (let p = 0; p < count; p++) {
    const before = row(table, runOf(load<i32>(starts + (usize(p) << 2)), middle));
    raise(row(prefix, p + 1), testing ? prefix : row(prefix, p), before, 0);
    if (shift > 0) store<f64>(row(prefix, p + 2) - 8, -Infinity);
  }
  let allowed = direction === 0 ? count : 0;
  for (let to = middle + 1; count > 0 && to <= atoms; to++) {
    const gain = get(gains, runOf(middle, to));
    if (gain === -Infinity) continue;
    if (direction !== 0) {
      // A run's level changes little as it grows, so the last place is the best start for the search.
      const key = direction * get(levels, runOf(middle, to));
      while (allowed < count && key - get(keys, allowed) > TOLERANCE) allowed++;
      while (allowed > 0 && !(key - get(keys, allowed - 1) > TOLERANCE)) allowed--;
    }
    const target = row(table, runOf(middle, to)) + shift;
    for (let p = testing ? 0 : max(0, allowed - 1); p < allowed; p++) {
      if (areSeparated(load<i32>(starts + (usize(p) << 2)), middle, to))
        raise(target, target, row(prefix, p + 1), gain - cost);
    }
  }
}

/** Each lane's `best`, or else `total` if that is greater and the lane's key is above `key`. */
function bestAfter(best: v128, keys: v128, key: v128, total: v128, tolerance: v128): v128 {
  // A mask of ones is NaN, which `pmax` passes over.
  return f64x2.pmax(best, v128.or(total, f64x2.le(f64x2.sub(keys, key), tolerance)));
}

/**
 * The same for one total to a run, a trend, and no test between neighbours. Few of the runs before `middle` and after
 * it are allowed, so every pair is tried, four at a time and with no branch, which is quicker than sorting them.
 */
function extendFreely(table: usize, middle: i32, direction: f64, after: usize, keys: usize, totals: usize): void {
  const gainTable = gains;
  const levelTable = levels;
  let end: usize = 0;
  for (let run = usize(runOf(0, middle)) << 3, last = run + (usize(middle) << 3); run < last; run += 8) {
    const total = load<f64>(table + run);
    store<f64>(keys + end, direction * load<f64>(levelTable + run));
    store<f64>(totals + end, total);
    end += usize(total > -Infinity) << 3;
  }
  if (end === 0) return;
  let next = after;
  for (let to = middle + 1, run = runOf(middle, to) << 3, last = atoms; to <= last; run += to++ << 3) {
    store<i32>(next, run);
    next += usize(load<f64>(gainTable + run) > -Infinity) << 2;
  }
  if (next === after) return;
  v128.store(next, v128.load32_splat(next - 4));
  const sign = f64x2.splat(direction);
  const tolerance = f64x2.splat(TOLERANCE);
  for (; after < next; after += 16) {
    const low = f64x2.mul(sign, inline.always(pairAt(levelTable, after)));
    const high = f64x2.mul(sign, inline.always(pairAt(levelTable, after + 8)));
    let first = f64x2.splat(-Infinity);
    let second = first;
    for (let at: usize = 0; at < end; at += 8) {
      const key = v128.load64_splat(keys + at);
      const total = v128.load64_splat(totals + at);
      first = inline.always(bestAfter(first, low, key, total, tolerance));
      second = inline.always(bestAfter(second, high, key, total, tolerance));
    }
    inline.always(raisePair(table, after, first));
    inline.always(raisePair(table, after + 8, second));
  }
}

/** The f64 of an array at the two i32 offsets in `runs`. */
function pairAt(array: usize, runs: usize): v128 {
  return v128.load64_lane(array + load<u32>(runs, 4), v128.load64_zero(array + load<u32>(runs)), 1);
}

/** Raises the totals of two runs to those that they have after their `best` predecessors. */
function raisePair(table: usize, runs: usize, best: v128): void {
  const totals = f64x2.add(best, f64x2.sub(inline.always(pairAt(gains, runs)), f64x2.splat(cost)));
  const raised = f64x2.pmax(inline.always(pairAt(table, runs)), totals);
  v128.store64_lane(table + load<u32>(runs), raised, 0);
  v128.store64_lane(table + load<u32>(runs, 4), raised, 1);
}

export function extendAll(table: usize, direction: f64, starts: usize, keys: usize, prefix: usize): void {
  const isFree = width === 1 && !testing && direction !== 0;
  for (let middle = 1; middle < atoms; middle++) {
    if (isFree) extendFreely(table, middle, direction, starts, keys, prefix);
    else extend(table, middle, direction, starts, keys, prefix);
  }
}

/** The start of a run before `middle` from which the run from `middle` to `to` gets exactly its value `k`. */
export function predecessor(table: usize, middle: i32, to: i32, k: i32, direction: f64): i32 {
  const run = runOf(middle, to);
  let from = 0;
  for (; from < middle - 1; from++) {
    const before = runOf(from, middle);
    if (get(row(table, before), max(0, k - 1)) + (get(gains, run) - cost) !== get(row(table, run), k)) continue;
    const moves = direction === 0 || direction * get(levels, run) - direction * get(levels, before) > TOLERANCE;
    if (moves && areSeparated(from, middle, to)) break;
  }
  return from;
}

// The dynamic program of src/partition.ts. Every argument that is a `usize` is the address of an array of f64,
// but for `starts`, which holds i32. `best` has `width` values for each run, and `width` is even.

/** Levels this close are equal. */
const TOLERANCE: f64 = 1e-12;

let gains: usize = 0;
let levels: usize = 0;
let goods: usize = 0;
let bads: usize = 0;
let leastGap: f64 = 0;
let atoms: i32 = 0;
let width: i32 = 0;

function get(array: usize, index: i32): f64 {
  return load<f64>(array + (usize(index) << 3));
}

function runOf(from: i32, to: i32): i32 {
  return ((to * (to - 1)) >> 1) + from;
}

function row(table: usize, index: i32): usize {
  return table + (usize(index * width) << 3);
}

/** `good` and `bad` are running totals over the atoms. They are read only if `gap` is above 0. */
export function describe(gain: usize, level: usize, good: usize, bad: usize, gap: f64, count: i32, most: i32): void {
  gains = gain;
  levels = level;
  goods = good;
  bads = bad;
  leastGap = gap;
  atoms = count;
  width = most;
}

/** Whether the bad rates of two neighbouring runs differ by the chi-square that is asked for. */
function apart(from: i32, middle: i32, to: i32): bool {
  if (leastGap === 0) return true;
  const a = get(goods, middle) - get(goods, from);
  const b = get(bads, middle) - get(bads, from);
  const c = get(goods, to) - get(goods, middle);
  const d = get(bads, to) - get(bads, middle);
  const cross = a * d - b * c;
  return (a + b + c + d) * cross * cross > leastGap * (a + b) * (c + d) * (a + c) * (b + d);
}

/** Lists the allowed runs that end at `to`, by their start, in the order of level × direction. Gives their number. */
function sortRuns(to: i32, direction: f64, starts: usize, keys: usize): i32 {
  let count = 0;
  for (let from = 0; from < to; from++) {
    if (get(gains, runOf(from, to)) === -Infinity) continue;
    const key = direction * get(levels, runOf(from, to));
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

/** Sets each of `width` values at `target` to the greater of that at `first`, and that at `second` plus `gain`. */
function raise(target: usize, first: usize, second: usize, gain: f64): void {
  const added = f64x2.splat(gain);
  for (let at: usize = 0; at < usize(width) << 3; at += 16) {
    v128.store(target + at, f64x2.pmax(v128.load(first + at), f64x2.add(v128.load(second + at), added)));
  }
}

/**
 * Extends every partition that ends at `middle` by one run. Value k of a run is the best total of k + 1 runs that
 * end with it. The last value of a row is never used, so a shift by one place may spill into the next row's first:
 * `prefix` keeps −Infinity there, and so it changes nothing.
 */
export function extend(best: usize, middle: i32, direction: f64, starts: usize, keys: usize, prefix: usize): void {
  const count = sortRuns(middle, direction, starts, keys);
  for (let p = 0; p < count; p++) {
    const before = row(best, runOf(load<i32>(starts + (usize(p) << 2)), middle));
    raise(row(prefix, p + 1), leastGap === 0 ? row(prefix, p) : prefix, before, 0);
    store<f64>(row(prefix, p + 2) - 8, -Infinity);
  }
  let allowed = direction === 0 ? count : 0;
  for (let to = middle + 1; to <= atoms; to++) {
    const gain = get(gains, runOf(middle, to));
    if (gain === -Infinity) continue;
    if (direction !== 0) {
      // A run's level changes little as it grows, so the last place is the best start for the search.
      const key = direction * get(levels, runOf(middle, to));
      while (allowed < count && key - get(keys, allowed) > TOLERANCE) allowed++;
      while (allowed > 0 && !(key - get(keys, allowed - 1) > TOLERANCE)) allowed--;
    }
    const target = row(best, runOf(middle, to)) + 8;
    for (let p = leastGap === 0 ? max(0, allowed - 1) : 0; p < allowed; p++) {
      if (apart(load<i32>(starts + (usize(p) << 2)), middle, to)) raise(target, target, row(prefix, p + 1), gain);
    }
  }
}

/** The start of a run before `middle` from which the run from `middle` to `to` gets exactly its value `k`. */
export function predecessor(best: usize, middle: i32, to: i32, k: i32, direction: f64): i32 {
  const run = runOf(middle, to);
  let from = 0;
  for (; from < middle - 1; from++) {
    const before = runOf(from, middle);
    if (get(row(best, before), k - 1) + get(gains, run) !== get(row(best, run), k)) continue;
    const moves = direction === 0 || direction * get(levels, run) - direction * get(levels, before) > TOLERANCE;
    if (moves && apart(from, middle, to)) break;
  }
  return from;
}

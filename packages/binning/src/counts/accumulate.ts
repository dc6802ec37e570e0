import type { Labels } from "@scorecard/runtime";
import { plainTally, type Tally } from "@scorecard/woe";
import type { NumberCounts } from "./counts";
import type { Keyer } from "./keys";

/** Rows are keyed and added a block at a time, so that the keys stay in the processor's cache. */
const keys = /* @__PURE__ */ new Int32Array(2048);

/**
 * For each key: the least and the greatest value, the weight of goods and of bads, and, under sampling weights, their
 * rows and their squares. It is all zeros between calls, and kept because a wide table has thousands of short columns.
 */
let table = new Float64Array(0);
const STRIDE = 8;
const STRETCH = 64 * STRIDE;

function addBlock(
  values: Float64Array,
  start: number,
  { bad, weights }: Labels,
  cells: Float64Array,
  touched: Uint8Array,
): void {
  const given = weights?.values;
  const sampled = weights?.kind === "sampling";
  for (let i = 0; i < values.length; i++) {
    const at = keys[i] * STRIDE;
    const value = values[i];
    if (cells[at + 2] + cells[at + 3] === 0) {
      cells[at] = cells[at + 1] = value + 0;
      touched[keys[i] >> 6] = 1;
    } else if (value < cells[at]) cells[at] = value + 0;
    else if (value > cells[at + 1]) cells[at + 1] = value + 0;
    const weight = given ? given[start + i] : 1;
    const own = at + bad[start + i];
    cells[own + 2] += weight;
    if (sampled) {
      cells[own + 4] += 1;
      cells[own + 6] += weight * weight;
    }
  }
}

function field(used: readonly number[], offset: number): Float64Array {
  const values = new Float64Array(used.length);
  for (let i = 0; i < used.length; i++) values[i] = table[used[i] + offset];
  return values;
}

function tallyAt(used: readonly number[], { weights }: Labels): Tally {
  const [good, bad] = [field(used, 2), field(used, 3)];
  if (weights?.kind !== "sampling") return plainTally(good, bad);
  const [goodRows, badRows, goodSquares, badSquares] = [4, 5, 6, 7].map((offset) => field(used, offset));
  return { good, bad, goodRows, badRows, goodSquares, badSquares };
}

/** A cell for each key that has rows, in key order, in one pass. */
export function countByKey(values: Float64Array, labels: Labels, keyer: Keyer): Omit<NumberCounts, "type"> {
  const last = keyer.size * STRIDE;
  if (table.length <= last) table = new Float64Array(last + STRIDE);
  // Most of the grid is empty, so only the stretches of 64 keys that rows touched are looked at afterwards.
  const touched = new Uint8Array((keyer.size >> 6) + 1);
  for (let start = 0; start < values.length; start += keys.length) {
    const block = values.subarray(start, start + keys.length);
    keyer.write(block, keys);
    addBlock(block, start, labels, table, touched);
  }
  const used: number[] = [];
  const stretches: number[] = [];
  for (let i = touched.indexOf(1); i >= 0; i = touched.indexOf(1, i + 1)) stretches.push(i * STRETCH);
  for (const from of stretches) {
    const end = Math.min(last, from + STRETCH);
    for (let at = from; at < end; at += STRIDE) if (table[at + 2] + table[at + 3] > 0) used.push(at);
  }
  const counts = {
    low: field(used, 0),
    high: field(used, 1),
    tally: tallyAt(used, labels),
    missing: tallyAt([last], labels),
  };
  for (const from of stretches) table.fill(0, from, from + STRETCH);
  return counts;
}

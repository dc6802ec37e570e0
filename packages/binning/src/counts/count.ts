import { rankValues } from "@scorecard/numerics";
import type { Labels } from "@scorecard/runtime";
import type { CategoryColumn, Column } from "@scorecard/table";
import { mapTally, type Tally, tallyRows } from "@scorecard/woe";
import type { CategoryCounts, Cells, CountPlan, Counts, NumberCounts } from "./counts";
import { gridKeyer, type Keyer, zoomKeyer } from "./keys";
import { MAX_ZOOMS, planZooms, spliceZooms } from "./zoom";

/** Scratch space that is kept between columns, since a wide table has thousands of short ones. */
let keys = new Int32Array(0);
let cellOfKey = new Int32Array(0);

/** Splits off the last group. */
function partGaps(all: Tally): { tally: Tally; missing: Tally } {
  return { tally: mapTally(all, (sums) => sums.subarray(0, -1)), missing: mapTally(all, (sums) => sums.slice(-1)) };
}

/** Renumbers the keys in use from 0, keeping their order, and gives their number. The key `size` comes next. */
function packKeys(rowKeys: Int32Array, size: number): number {
  if (cellOfKey.length <= size) cellOfKey = new Int32Array(size + 1);
  const cells = cellOfKey.fill(0, 0, size);
  for (let row = 0; row < rowKeys.length; row++) cells[rowKeys[row]] = 1;
  let used = 0;
  for (let key = 0; key < size; key++) if (cells[key] === 1) cells[key] = used++;
  cells[size] = used;
  for (let row = 0; row < rowKeys.length; row++) rowKeys[row] = cells[rowKeys[row]];
  return used;
}

function extremes(values: Float64Array, cells: Int32Array, size: number): Pick<Cells, "low" | "high"> {
  const low = new Float64Array(size + 1).fill(Infinity);
  const high = new Float64Array(size + 1).fill(-Infinity);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value < low[cells[row]]) low[cells[row]] = value + 0;
    if (value > high[cells[row]]) high[cells[row]] = value + 0;
  }
  return { low: low.subarray(0, size), high: high.subarray(0, size) };
}

function countByKey(values: Float64Array, labels: Labels, keyer: Keyer): Omit<NumberCounts, "type"> {
  if (keys.length < values.length) keys = new Int32Array(values.length);
  const cells = keys.subarray(0, values.length);
  keyer.write(values, cells);
  const size = packKeys(cells, keyer.size);
  return { ...extremes(values, cells, size), ...partGaps(tallyRows(cells, size + 1, labels)) };
}

function countOnGrid(values: Float64Array, labels: Labels, marks: readonly number[]): NumberCounts {
  const first = countByKey(values, labels, gridKeyer(marks));
  let cells: Cells = first;
  for (let round = 0; round < MAX_ZOOMS; round++) {
    const { zooms, size } = planZooms(cells);
    if (zooms.length === 0) break;
    cells = spliceZooms(cells, zooms, countByKey(values, labels, zoomKeyer(zooms, size)));
  }
  return { type: "number", ...cells, missing: first.missing };
}

/** Counts by codes from 0 to `size` − 1, with −1 for a gap. */
function countCodes(codes: Int32Array, size: number, labels: Labels): { tally: Tally; missing: Tally } {
  const groups = new Int32Array(codes.length);
  for (let row = 0; row < codes.length; row++) groups[row] = codes[row] < 0 ? size : codes[row];
  return partGaps(tallyRows(groups, size + 1, labels));
}

function countExactly(values: Float64Array, labels: Labels): NumberCounts {
  const { distinct, ranks } = rankValues(values);
  return { type: "number", low: distinct, high: distinct, ...countCodes(ranks, distinct.length, labels) };
}

function countCategories({ codes, levels }: CategoryColumn, labels: Labels): CategoryCounts {
  return { type: "category", levels, ...countCodes(codes, levels.length, labels) };
}

/** Counts a column in memory, in O(n) on the grid. Rows of weight 0 must already be out. */
export function countColumn(column: Column, labels: Labels, { marks = [], exact }: CountPlan = {}): Counts {
  if (column.type === "category") return countCategories(column, labels);
  return exact ? countExactly(column.values, labels) : countOnGrid(column.values, labels, marks);
}

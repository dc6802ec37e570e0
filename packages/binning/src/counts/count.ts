import { rankValues } from "@scorecard/numerics";
import type { Labels } from "@scorecard/runtime";
import type { Column } from "@scorecard/table";
import { tallyRows } from "@scorecard/woe/parts";
import { countByKey } from "./accumulate";
import { type CountPlan, type Counts, categoryCounts, type NumberCounts, splitMissing } from "./counts";
import { GRID } from "./grid";
import { MAX_SUBGRIDS, planSubgrids, spliceSubgrids } from "./subgrids";

function countOnGrid(values: Float64Array, labels: Labels, marks: readonly number[]): NumberCounts {
  const keys = 2 * GRID.outerKey + 1 + 2 * marks.length;
  let counts = countByKey(values, labels, keys, ({ run, at }, rows) => {
    run.gridKeys(at.values, at.keys, rows, keys, GRID.nudge, GRID.outerKey, at.power, at.scale, at.offset);
    for (const mark of marks) run.addMark(at.values, at.keys, rows, mark);
  });
  for (let round = 0; round < MAX_SUBGRIDS; round++) {
    const { subgrids, size } = planSubgrids(counts);
    if (subgrids.length === 0) break;
    const table = new Float64Array(subgrids.flatMap(({ low, high, scale, offset }) => [low, high, scale, offset]));
    const found = countByKey(values, labels, size, ({ run, at, buffer }, rows) => {
      new Float64Array(buffer, at.subgrids).set(table);
      run.subgridKeys(at.values, at.keys, rows, size, GRID.nudge, at.subgrids, subgrids.length);
    });
    const { low, high, tally } = spliceSubgrids(counts, subgrids, found);
    counts = { type: "number", low, high, tally, missing: counts.missing };
  }
  return counts;
}

/** On shared memory, `includes` takes twice as long. */
function hasMissing(codes: Int32Array): boolean {
  for (let row = 0; row < codes.length; row++) if (codes[row] < 0) return true;
  return false;
}

function withMissingAs(code: number, codes: Int32Array): Int32Array {
  if (!hasMissing(codes)) return codes;
  const groups = new Int32Array(codes.length);
  for (let row = 0; row < codes.length; row++) groups[row] = codes[row] < 0 ? code : codes[row];
  return groups;
}

/** Counts by codes from 0 to `size` − 1, with −1 for a missing value. */
function countCodes(codes: Int32Array, size: number, labels: Labels): Pick<Counts, "tally" | "missing"> {
  return splitMissing(tallyRows(withMissingAs(size, codes), size + 1, labels));
}

/**
 * Counts the goods and bads of each category or value: in O(n) on the decimal grid, or by a radix sort for exact
 * counts. It does not check its input, and rows of weight 0 must already be out.
 *
 * @example
 * const counts = countColumn({ name: "age", type: "number", values: Float64Array.of(23, 41) }, { bad: [1, 0] });
 */
export function countColumn(column: Column, labels: Labels, { marks = [], exact }: CountPlan = {}): Counts {
  if (column.type === "category")
    return categoryCounts({ levels: column.levels, ...countCodes(column.codes, column.levels.length, labels) });
  if (!exact) return countOnGrid(column.values, labels, marks);
  const { distinct, ranks } = rankValues(column.values);
  const { tally, missing } = countCodes(ranks, distinct.length, labels);
  return { type: "number", low: distinct, high: distinct, tally, missing };
}

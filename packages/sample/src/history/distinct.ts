import { rankValues } from "@scorecard/numerics";
import { DAY } from "@scorecard/runtime";
import { type Column, levelCounts, recode } from "@scorecard/table";
import { periodLabel } from "../periods";

/** A column's distinct values, and each row's position among them, with −1 for a missing value. */
export interface Distinct {
  readonly values: readonly (string | number)[];
  readonly codes: Int32Array;
}

/** The values that occur, in ascending order. A date is its milliseconds. */
export function sortedDistinct(column: Column): Distinct {
  if (column.type !== "category") {
    const { distinct, ranks } = rankValues(column.values);
    return { values: Array.from(distinct), codes: ranks };
  }
  const { levels } = column;
  const counts = levelCounts(column);
  const used = [...levels.keys()].filter((level) => counts[level] > 0).sort((a, b) => (levels[a] < levels[b] ? -1 : 1));
  const positions = new Int32Array(levels.length);
  for (const [position, level] of used.entries()) positions[level] = position;
  return { values: used.map((level) => levels[level]), codes: recode(column.codes, positions) };
}

/** Whole numbers this near to the first are found by direct addressing, and others in a map. */
const NEAR = 2 ** 15;

/** Codes numbers in one pass. With a `unit`, they count in whole units. */
function codeNumbers(cells: Float64Array, unit?: number): { values: number[]; codes: Int32Array } {
  const [values, codes] = [[] as number[], new Int32Array(cells.length)];
  const [near, far] = [new Int32Array(2 * NEAR).fill(-1), new Map([[Number.NaN, -1]])];
  const base = Math.floor((cells.find(Number.isFinite) ?? 0) / (unit ?? 1)) - NEAR;
  for (let row = 0; row < cells.length; row++) {
    const value = unit ? Math.floor(cells[row] / unit) : cells[row];
    const offset = (value - base) & (2 * NEAR - 1);
    if (base + offset === value) {
      if (near[offset] < 0) near[offset] = values.push(value) - 1;
      codes[row] = near[offset];
    } else {
      if (!far.has(value)) far.set(value, values.push(value) - 1);
      codes[row] = far.get(value) as number;
    }
  }
  return { values, codes };
}

/** The values that occur in a column of few, in no order. A date is its day as ISO text. The codes may be the column's. */
export function distinctOf(column: Column): Distinct {
  if (column.type === "number") return codeNumbers(column.values);
  if (column.type === "category") {
    const { levels: values, codes } = column;
    return values.length <= 100 && values.every((_, level) => codes.includes(level))
      ? { values, codes }
      : sortedDistinct(column);
  }
  const { values, codes } = codeNumbers(column.values, DAY);
  return { values: values.map((day) => periodLabel(day, "day")), codes };
}

/** Whether two rows have the same value in a column. Missing values are equal. */
export function sameCell(column: Column, a: number, b: number): boolean {
  const cells = column.type === "category" ? column.codes : column.values;
  return cells[a] === cells[b] || Object.is(cells[a], cells[b]);
}

import { rankValues } from "@scorecard/numerics";
import type { CategoryColumn, Column } from "./table";

/** What can be said of a column without its rows, and so what a database can say too. */
export interface ColumnSummary {
  readonly name: string;
  readonly type: Column["type"];
  readonly rows: number;
  readonly missing: number;
  /** Distinct values, not counting missing ones. */
  readonly distinct: number;
  /** For numbers and dates with any value. */
  readonly min?: number;
  readonly max?: number;
  /** Whether every number is a whole one. */
  readonly whole?: boolean;
}

/** Counts whole numbers in a narrow range by marking them, and others by a radix sort. */
function distinctNumbers(values: Float64Array, min: number, max: number, whole: boolean): number {
  if (whole && max - min <= 32 * values.length) {
    let distinct = 0;
    const seen = new Uint8Array(max - min + 1);
    for (let row = 0; row < values.length; row++) {
      if (Number.isNaN(values[row]) || seen[values[row] - min]) continue;
      seen[values[row] - min] = 1;
      distinct++;
    }
    return distinct;
  }
  return rankValues(values).distinct.length;
}

/** Updates the count of missing values, a 1 for any fraction, the least value and the greatest. */
function scanValues(values: Float64Array, found: Float64Array): void {
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    found[0] += Number(Number.isNaN(value));
    if (value > Math.floor(value)) found[1] = 1;
    if (value < found[2]) found[2] = value;
    if (value > found[3]) found[3] = value;
  }
}

/** One pass over a column. The distinct numbers are counted only if they are asked for. */
export function summarize(column: Column): ColumnSummary {
  const { name, type } = column;
  if (column.type === "category") {
    const counts = levelCounts(column);
    const rows = column.codes.length;
    const missing = counts.reduce((left, count) => left - count, rows);
    return { name, type, rows, missing, distinct: counts.reduce((used, count) => used + Number(count > 0), 0) };
  }
  const { values } = column;
  const found = Float64Array.of(0, 0, Infinity, -Infinity);
  scanValues(values, found);
  const [missing, fractions, min, max] = found;
  const whole = fractions === 0 && Number.isFinite(min) && Number.isFinite(max);
  if (missing === values.length) return { name, type, rows: missing, missing, distinct: 0 };
  let distinct: number | undefined;
  return {
    ...{ name, type, rows: values.length, missing, min, max, whole },
    get distinct() {
      distinct ??= distinctNumbers(values, min, max, whole);
      return distinct;
    },
  };
}

function addLevels(codes: Int32Array, counts: Int32Array): void {
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row]]++;
}

const counted = new WeakMap<CategoryColumn, Int32Array>();

/** The rows of each level. Each column is read once. */
export function levelCounts(column: CategoryColumn): Int32Array {
  const counts = counted.get(column) ?? new Int32Array(column.levels.length);
  if (!counted.has(column)) addLevels(column.codes, counts);
  counted.set(column, counts);
  return counts.slice();
}

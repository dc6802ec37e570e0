// Finds a last row of totals that has no label, by its holding the sum of a column.
import { type InputError, optionName } from "@scorecard/runtime";
import type { Where } from "@scorecard/table";
import { errorAt } from "../parse/problem";

/** Of a run of numbers: their sum, that of their sizes, how many are not 0, and the last. */
export type Totals = Readonly<Record<"sum" | "size" | "count" | "last", number>>;

/** Among fewer, a loan may be as large as all the others by chance. */
const FEWEST_ADDED = 8;
/** Totals are often rounded. */
const TOLERANCE = 1e-4;

export function totalsOf(values: Float64Array): Totals {
  let [sum, size, count] = [0, 0, 0];
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    sum += value;
    size += Math.abs(value);
    count += Number(value !== 0);
  }
  return { sum, size, count, last: values[values.length - 1] };
}

export const addTotals = (a: Totals | undefined, b: Totals): Totals =>
  a ? { sum: a.sum + b.sum, size: a.size + b.size, count: a.count + b.count, last: b.last } : b;

/** Numbers of both signs may add up to a small one by chance, so the last must also be large. */
export const endsInSum = ({ sum, size, count, last }: Totals): boolean =>
  count > FEWEST_ADDED && Math.abs(sum - 2 * last) < TOLERANCE * Math.abs(last) && 3 * Math.abs(last) >= size;

export const totalsError = (where: Where, line: number, column: string): InputError =>
  errorAt(where, line, {
    column,
    cause: "the last row holds the sum of those above it, so it seems to be a row of totals",
    remedy: `Leave it out with ${optionName("skipLines")}.`,
    option: "skipLines",
  });

/** The same for a whole column, which its first rows mostly rule out. */
export const columnEndsInSum = (values: Float64Array): boolean =>
  totalsOf(values.subarray(0, 1000)).size <= 3 * Math.abs(values[values.length - 1]) && endsInSum(totalsOf(values));

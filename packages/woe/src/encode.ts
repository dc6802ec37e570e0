import { sum } from "@scorecard/numerics";
import { type Given, InputError, optionName, quote, type Rule, readCategory, readOptions } from "@scorecard/runtime";
import {
  type ColumnValues,
  type RowOptions,
  readColumn,
  readNumbers,
  readOutcome,
  strayText,
  valueAt,
  withOneSpelling,
} from "@scorecard/table";
import { slotsOf } from "./slots";
import { plainTally, sumsOf, type Tally, tallyRows } from "./tally";
import { type WoeTable, weighTally, woeFields, woeScale } from "./woe";

/** Numbers with more distinct values than this are taken to be continuous. */
const MOST_DISCRETE = 20;

/** The smoothing of WOE, and its formula. */
export type WoeOptions = Given<typeof woeFields>;

/** The options of `fitWoe`. With `categorical`, any numbers are taken as categories. */
export type FitWoeOptions = WoeOptions & RowOptions & { readonly categorical?: boolean };

/** The result of `fitWoe`: a bin for each distinct value. */
export interface WoeEncoding extends WoeTable {
  /** How later values are read. Among numbers, "1.0" is 1. */
  readonly type: "number" | "category";
  /** The value of each bin as text, in order, with `null` last for missing values. */
  readonly categories: readonly (string | null)[];
}

/** What `applyWoe` needs of the result of `fitBins`. */
export interface BinnedWoe {
  readonly rule: Rule;
  readonly bins: readonly { readonly woe: number }[];
}

const smoothedTable = (tally: Tally, options: WoeOptions): WoeTable =>
  weighTally(tally, woeScale(sumsOf(tally), readOptions(woeFields, options)));

/**
 * The weight of evidence, ln(bad share / good share), and the information value of bins that are already counted.
 *
 * @example
 * const { iv, bins } = woeTable({ good: [600, 300], bad: [20, 80] }, { smoothing: 0 });
 */
export function woeTable(
  counts: { good: ArrayLike<number>; bad: ArrayLike<number> },
  options: WoeOptions = {},
): WoeTable {
  const [good, bad] = [Float64Array.from(counts.good), Float64Array.from(counts.bad)];
  if (good.length !== bad.length || ![...good, ...bad].every((count) => count >= 0 && count < Infinity)) {
    throw new InputError("Each bin needs a count of goods and a count of bads, both 0 or more.");
  }
  return smoothedTable(plainTally(good, bad), options);
}

/** Whether sorted distinct numbers are measurements. Positions 0, 1, 2 …, as `applyBins` gives them, are not. */
function isContinuous(distinct: readonly number[], rows: number): boolean {
  const seldomRepeat = distinct.length > Math.max(4, rows / 2);
  if (distinct.length <= MOST_DISCRETE) return seldomRepeat && !distinct.every(Number.isInteger);
  return seldomRepeat || distinct.some((value, i) => value !== i);
}

/** A WOE for each amount or identifier would only repeat the outcome of its rows. */
function refuseUngrouped(levels: readonly string[], rows: number): void {
  const word = strayText(levels);
  if (word === undefined && levels.length <= Math.max(MOST_DISCRETE, rows / 2)) return;
  const problem =
    word === undefined
      ? `"x" has ${levels.length} distinct texts in ${rows} rows, as an ID has. Leave it out, or group it with fitBins`
      : `"x" holds numbers, but also the text ${quote(word)}. Replace it by null, and bin the column with fitBins`;
  throw new InputError(`${problem}. For a WOE of each value, set ${optionName("categorical")}.`, "categorical");
}

/**
 * Learns the weight of evidence, ln(bad share / good share), of each category or other discrete value, and the
 * column's information value. A continuous column is refused: `fitBins` of `@scorecard/binning` is for those.
 *
 * @example
 * const fit = fitWoe(["own", "rent", "rent", null], [0, 1, 0, 1]);
 * console.log(fit.iv, fit.categories, fit.bins);
 */
export function fitWoe(x: ColumnValues, y: ColumnValues, options: FitWoeOptions = {}): WoeEncoding {
  const { bad, weights, frequencies, categorical, ...smoothing } = options;
  const spelled = readColumn("x", x);
  const outcomes = readOutcome(y, options, x.length);
  const column = withOneSpelling(spelled, frequencies && outcomes.weights?.values);
  const cells = Array.from(x, (_, row) => valueAt(column, row));
  const values = [...new Set(cells)].sort((a, b) => (b === null || (a !== null && a < b) ? -1 : 1));
  const numbers = values.filter((value) => typeof value === "number");
  const rows = frequencies && outcomes.weights ? sum(outcomes.weights.values) : x.length;
  if (!categorical && isContinuous(numbers, rows)) {
    const problem = `"x" is continuous, with ${numbers.length} distinct numbers`;
    const remedy = "Bin it with fitBins of @scorecard/binning, and give that result to applyWoe";
    throw new InputError(`${problem}. ${remedy}. If they are codes, set ${optionName("categorical")}.`, "categorical");
  }
  if (!categorical && column.type === "category") refuseUngrouped(column.levels, rows);
  const positions = new Map(values.map((value, i) => [value, i]));
  const slots = cells.map((cell) => positions.get(cell) as number);
  const table = smoothedTable(tallyRows(slots, values.length, outcomes), smoothing);
  return { type: numbers.length > 0 ? "number" : "category", categories: values.map(readCategory), ...table };
}

/** Each value's position among the categories, or the one after the last. */
function categorySlots({ type, categories }: WoeEncoding, x: ColumnValues): Int32Array {
  const groups = categories.flatMap((category) => (category === null ? [] : [[category]]));
  const rule = { type: "category", column: "x", groups, missing: groups.length, other: categories.length } as const;
  return slotsOf(rule, type === "number" ? readNumbers("x", x) : x);
}

/**
 * WOE encoding: replaces each value by the weight of evidence of its bin, by a fit from `fitWoe` or from `fitBins`.
 * A value that `fitWoe` never saw gets 0. The result can be a column of `X` in any other fit.
 *
 * @example
 * const X = { home: applyWoe(fitWoe(home, y), home), income: applyWoe(fitBins(income, y), income) };
 */
export function applyWoe(fit: WoeEncoding | BinnedWoe, x: ColumnValues): Float64Array {
  if (!Array.isArray(fit?.bins)) {
    throw new InputError("The first argument of applyWoe must be the result of fitWoe or of fitBins.");
  }
  const slots = "rule" in fit ? slotsOf(fit.rule, x) : categorySlots(fit, x);
  const woes = [...fit.bins.map((bin) => bin.woe), 0];
  const encoded = new Float64Array(slots.length);
  for (let row = 0; row < slots.length; row++) encoded[row] = woes[slots[row]];
  return encoded;
}

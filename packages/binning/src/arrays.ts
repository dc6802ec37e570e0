import { rankValues, sum } from "@scorecard/numerics";
import { InputError, readOptions } from "@scorecard/runtime";
import {
  type ColumnValues,
  classesOf,
  type RowOptions,
  readColumn,
  readNumbers,
  readSample,
  refuseStrayText,
  withoutZeroWeights,
} from "@scorecard/table";
import { slotsOf } from "@scorecard/woe/parts";
import { refuseUnmet } from "./check-limits";
import { countColumn } from "./counts/count";
import { type Binning, binCounts, countPlan } from "./fit";
import { type MergeLimits, mergeByChiSquare } from "./methods/chimerge";
import { type BinningOptions, binningFields } from "./options";

/**
 * Bins one column of numbers or categories against a good or bad outcome, and gives each bin's WOE and IV. The default
 * method maximises IV by dynamic programming; the others are ChiMerge, a decision tree, quantiles and equal widths.
 *
 * @example
 * const bins = fitBins(income, defaulted, { maxBins: 5, minShare: 0.05, trend: "descending" });
 * console.table(bins.bins);
 */
export function fitBins(x: ColumnValues, y: ColumnValues, options: BinningOptions & RowOptions = {}): Binning {
  const { bad, weights, frequencies, ...binning } = options;
  const sample = withoutZeroWeights(readSample({ x }, y, options));
  if (!binning.groups && !binning.order) refuseStrayText(sample.columns[0]);
  const rows = frequencies && sample.weights ? sum(sample.weights.values) : sample.rows;
  const fit = binCounts("x", countColumn(sample.columns[0], sample, countPlan(binning, rows)), binning);
  refuseUnmet(fit, binning);
  return fit;
}

/**
 * Each value's position in `bins.bins`, by binary search among the cuts or by its category.
 *
 * @example
 * const labels = Array.from(applyBins(bins, [18_000, null]), (position) => bins.bins[position].label);
 */
export function applyBins(bins: Pick<Binning, "rule">, x: ColumnValues): Int32Array {
  if (!bins?.rule) throw new InputError("The first argument of applyBins must be the result of fitBins.");
  return slotsOf(bins.rule, x);
}

/**
 * The cuts of ChiMerge (Kerber, 1992) for any number of classes, in O(n log n). Each is the first value of its bin.
 * Missing values of `x` are left out.
 *
 * @example
 * const cuts = chiMergeCuts(petalLength, species, { maxBins: 3 });
 */
export function chiMergeCuts(x: ColumnValues, y: ColumnValues, limits: MergeLimits = {}): number[] {
  const values = readNumbers("x", x);
  const { names, codes } = classesOf(readColumn("y", y, values.length));
  const checked = readOptions({ threshold: binningFields.threshold, maxBins: binningFields.maxBins }, limits);
  if (names.length < 2) throw new InputError("ChiMerge needs at least two classes.");
  const { distinct, ranks } = rankValues(values);
  const counts = new Float64Array(distinct.length * names.length);
  for (let row = 0; row < ranks.length; row++) {
    if (ranks[row] >= 0) counts[ranks[row] * names.length + codes[row]]++;
  }
  return mergeByChiSquare(counts, names.length, checked).map((edge) => distinct[edge]);
}

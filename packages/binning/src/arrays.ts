import { rankValues, sum } from "@scorecard/numerics";
import { checkLabels, InputError, type Labels, readCell, readOptions, slotLookup } from "@scorecard/runtime";
import { type Column, columnFrom, gather, rowsWhere, takeColumn } from "@scorecard/table";
import { countColumn } from "./counts/count";
import { type Binning, binCounts, countPlan } from "./fit";
import { type MergeLimits, mergeByChiSquare } from "./methods/chimerge";
import { type BinningOptions, binningFields } from "./options";

function withoutZeroWeights(column: Column, labels: Labels): [Column, Labels] {
  const { bad, weights } = labels;
  if (!weights) return [column, labels];
  const rows = rowsWhere(bad.length, (row) => weights.values[row] > 0);
  const take = (values: ArrayLike<number>): Float64Array => gather(values, rows, new Float64Array(rows.length));
  return [takeColumn(column, rows), { bad: take(bad), weights: { ...weights, values: take(weights.values) } }];
}

const realRows = ({ bad, weights }: Labels): number =>
  weights?.kind === "frequency" ? sum(weights.values) : bad.length;

/** Bins an array of numbers or of categories against a 0/1 outcome. `null` and NaN are gaps. */
export function fitBins(values: ArrayLike<unknown>, labels: Labels, options: BinningOptions = {}): Binning {
  checkLabels(labels, values.length);
  const [column, kept] = withoutZeroWeights(columnFrom("value", values), labels);
  return binCounts(column.name, countColumn(column, kept, countPlan(options, realRows(kept))), options);
}

/** Each value's position in `binning.bins`. */
export function applyBins({ rule }: Pick<Binning, "rule">, values: ArrayLike<unknown>): Int32Array {
  const lookup = slotLookup(rule);
  const slots = new Int32Array(values.length);
  for (let row = 0; row < slots.length; row++) {
    const value = values[row];
    slots[row] = lookup(readCell(value instanceof Date ? Number(value) : (value ?? null), rule.type));
  }
  return slots;
}

/** The cuts that ChiMerge finds for any number of classes. Each is the first value of its bin. NaN is passed over. */
export function chiMergeCuts(
  values: ArrayLike<number>,
  classes: ArrayLike<unknown>,
  limits: MergeLimits = {},
): number[] {
  if (values.length !== classes.length) throw new InputError("Values and classes must have the same length.");
  const checked = readOptions({ threshold: binningFields.threshold, maxBins: binningFields.maxBins }, limits);
  const names = new Map([...new Set(Array.from(classes))].sort().map((name, i) => [name, i]));
  if (names.size < 2) throw new InputError("ChiMerge needs at least two classes.");
  const { distinct, ranks } = rankValues(values);
  const counts = new Float64Array(distinct.length * names.size);
  for (let row = 0; row < ranks.length; row++) {
    if (ranks[row] >= 0) counts[ranks[row] * names.size + (names.get(classes[row]) as number)]++;
  }
  return mergeByChiSquare(counts, names.size, checked).map((edge) => distinct[edge]);
}

import { type Rule, slotLabels } from "@scorecard/runtime";
import { mapTally, rowsAt, sumsOf, weighTally } from "@scorecard/woe/parts";
import { fitCategoryRule } from "./categories";
import { checkManual, unmetLimits } from "./check-limits";
import type { CountPlan, Counts } from "./counts/counts";
import { gatherUnseen, mergeSlots, type Slotted } from "./merge-slots";
import { fitNumberRule, ordinaryValues } from "./numbers";
import { type BinningOptions, numericCodes, readSettings, type Settings } from "./options";
import { scaleOf } from "./search/limits";
import { follows, type Shape } from "./search/partition";
import { binsPValue, categoryPValue, numberPValue } from "./significance";
import { isOrdered, orderedSlots, tallySlots } from "./slots";

const SHAPES: readonly Shape[] = ["ascending", "descending", "peak", "valley", "none"];

/** One bin, with its weight of evidence and its part of the information value. */
export interface BinRow {
  readonly label: string;
  /** Weighted rows, and weighted bads. */
  readonly count: number;
  readonly bad: number;
  /** Real rows. */
  readonly rows: number;
  readonly woe: number;
  readonly iv: number;
}

/** A column's bins, as plain data. */
export interface Binning {
  readonly name: string;
  readonly rule: Rule;
  /** One for each slot of the rule. Those for missing values, codes and other categories are there even when empty. */
  readonly bins: readonly BinRow[];
  readonly iv: number;
  /** How WOE moves over the intervals or the ordered groups. Unordered categories have `none`. */
  readonly trend: Shape;
  /** Of independence from the outcome, by Mann-Whitney and chi-square tests on groups that were not fitted to it. */
  readonly pValue: number;
  /** Undeclared codes that were given their own bins. */
  readonly evidentCodes: readonly number[];
  /** The limits that no bins of this column could meet, if there are any. `fitBins` throws an error instead. */
  readonly unmet?: readonly ("minBins" | "maxShare")[];
}

/** Up to this many rows, a cut between any two values gains visibly over one on the decimal grid. */
const SMALL_TABLE = 20_000;

/**
 * How a column of that many rows must be counted for these options: by distinct value, or on the decimal grid.
 *
 * @example
 * const plan = countPlan({ special: [-9] }, 50_000); // { marks: [-9], exact: false }
 */
export function countPlan(options: BinningOptions, rows: number): CountPlan {
  const { special, cuts = [], method, constrained } = readSettings(options);
  const exact = !constrained && (method === "chimerge" || method === "width" || rows <= SMALL_TABLE);
  return { marks: [...new Set([...numericCodes(special), ...cuts])], exact };
}

/** The rule with its tally. The p-value is computed only on demand, since a fold needs none. */
function fitRule(
  name: string,
  counts: Counts,
  settings: Settings,
): Slotted & Pick<Binning, "evidentCodes"> & { pValue(): number } {
  if (counts.type === "category") {
    const rule = fitCategoryRule(name, counts, settings);
    return { rule, tally: tallySlots(rule, counts), pValue: () => categoryPValue(counts, settings), evidentCodes: [] };
  }
  const ordinary = ordinaryValues(counts, settings);
  const rule = fitNumberRule(name, ordinary, settings);
  const tally = tallySlots(rule, counts);
  const extras = mapTally(tally, (sums) => sums.subarray(orderedSlots(rule)));
  return { rule, tally, pValue: () => numberPValue(ordinary.prebins, extras), evidentCodes: ordinary.evident };
}

/** A column's rule, with the tally and the WOE of each slot. */
export function weighedRule(name: string, counts: Counts, settings: Settings) {
  const learnt = fitRule(name, counts, settings);
  const { rule, tally } = gatherUnseen(mergeSlots(learnt, settings));
  return { ...learnt, rule, tally, table: weighTally(tally, scaleOf(sumsOf(tally), settings)) };
}

/**
 * Bins a column as `fitBins` does, from counts of goods and bads that follow `countPlan` for the same options.
 *
 * @example
 * const counts = countColumn({ name: "age", type: "number", values }, { bad }, countPlan({}, values.length));
 * const [few, many] = [3, 8].map((maxBins) => binCounts("age", counts, { maxBins }));
 */
export function binCounts(name: string, counts: Counts, options: BinningOptions = {}): Binning {
  const settings = readSettings(options);
  const { rule, tally, table, pValue, evidentCodes } = weighedRule(name, counts, settings);
  const bins = slotLabels(rule).map((label, slot) => {
    const { count, bad, woe, iv } = table.bins[slot];
    return { label, count, bad, rows: rowsAt(tally, slot), woe, iv };
  });
  const levels = bins.slice(0, orderedSlots(rule)).flatMap((bin) => (bin.rows > 0 ? [bin.woe] : []));
  const trend = (isOrdered(rule) && SHAPES.find((shape) => follows(levels, shape))) || "none";
  const binning = {
    name,
    rule,
    bins,
    iv: table.iv,
    trend,
    pValue: Math.max(pValue(), binsPValue(tally, isOrdered(rule))),
    evidentCodes,
  };
  if (settings.cuts || settings.groups || (settings.merge && !settings.inFold)) checkManual(binning, tally, settings);
  const unmet = unmetLimits(binning, settings);
  return unmet.length > 0 ? { ...binning, unmet } : binning;
}

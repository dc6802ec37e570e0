// The limits on the sizes of bins and on the differences between them, and the tests of a run of prebins against those.

import { bisect, normalQuantile } from "@scorecard/numerics";
import { effectiveWeights, rowsAt, type Sums, sumsOf, type Tally, type WoeScale, woeScale } from "@scorecard/woe/parts";
import { type BinningOptions, DEFAULT_MIN_SHARE, readSettings, type Settings } from "../options";
import type { Runs } from "./partition";
import { edgeAtRows, type Prebins, rowsBefore, runningTotals } from "./prebins";

/** Beside a value that holds nearly all rows, a bin may be this small by default. */
const FEWEST_ROWS_BESIDE_MODE = 20;
/** The chi-square that each further bin of a card must add. It drops small bins that add almost nothing. */
const CARD_BIN_COST = 0.4;
/** By default an inner bin of a card holds this share of the rows, or else the usual share and this many bads. */
const CARD_INNER_SHARE = 0.03;
const CARD_INNER_BADS = 200;

/** What every bin must meet. Sizes are in real rows. */
export interface Limits {
  readonly minBins: number;
  readonly maxBins: number;
  readonly minRows: number;
  /** A bin between two others needs `rows`, or else both `fewerRows` and `bads`. */
  readonly inner: { readonly rows: number; readonly fewerRows: number; readonly bads: number };
  readonly maxRows: number;
  readonly minClassRows: number;
  /** The largest p-value for the difference between neighbours. */
  readonly maxPValue?: number;
  /** The least difference between the bad rates of neighbours. */
  readonly minDifference?: number;
}

export function scaleOf(total: Sums, { smoothing, bareChiMerge }: Settings): WoeScale {
  return woeScale(total, { smoothing, formula: bareChiMerge ? "laplace" : "proportional" });
}

/** In a column that is 99% zeros, the usual share would leave one bin. A quarter of the rest is enough there. */
function defaultMinRows(groups: Tally, rows: number): number {
  let modeRows = 0;
  for (let i = 0; i < groups.good.length; i++) modeRows = Math.max(modeRows, rowsAt(groups, i));
  const { goodRows, badRows } = sumsOf(groups);
  return Math.min(DEFAULT_MIN_SHARE * rows, Math.max(FEWEST_ROWS_BESIDE_MODE, (goodRows + badRows - modeRows) / 4));
}

function limitsOf(groups: Tally, total: Sums, settings: Settings): Limits {
  const { minBins = 1, maxBins, minShare, maxShare, minClassRows, maxPValue, minDifference } = settings;
  const rows = total.goodRows + total.badRows;
  const minRows = Math.ceil((minShare === undefined ? defaultMinRows(groups, rows) : minShare * rows) - 1e-9);
  const innerShare = settings.constrained && minShare === undefined ? CARD_INNER_SHARE : 0;
  const inner = { rows: innerShare * rows - 1e-9, fewerRows: DEFAULT_MIN_SHARE * rows - 1e-9, bads: CARD_INNER_BADS };
  const maxRows = maxShare === undefined ? Infinity : Math.floor(maxShare * rows + 1e-9);
  return { minBins, maxBins, minRows, inner, maxRows, minClassRows, maxPValue, minDifference };
}

/** The ordered groups of a column as prebins. `total` also has the column's missing values, codes and rare categories. */
export function prebinsOf(groups: Tally, total: Sums, settings: Settings): Prebins {
  const effective = effectiveWeights(total);
  const [goods, bads] = [total.good * effective.good, total.bad * effective.bad];
  return {
    size: groups.good.length,
    cumulative: runningTotals(groups),
    scale: scaleOf(total, settings),
    effective,
    binCost: settings.constrained ? CARD_BIN_COST / goods + CARD_BIN_COST / bads : 0,
    limits: limitsOf(groups, total, settings),
  };
}

function hasEnoughRows(prebins: Prebins, from: number, to: number): boolean {
  const { minRows, inner } = prebins.limits;
  const rows = rowsBefore(prebins, to) - rowsBefore(prebins, from);
  if (rows < minRows) return false;
  if (rows >= inner.rows || from === 0 || to === prebins.size) return true;
  return rows >= inner.fewerRows && prebins.cumulative.badRows[to] - prebins.cumulative.badRows[from] >= inner.bads;
}

export function isLargeEnough(prebins: Prebins, from: number, to: number): boolean {
  const { goodRows, badRows } = prebins.cumulative;
  const rarer = Math.min(goodRows[to] - goodRows[from], badRows[to] - badRows[from]);
  return rarer >= prebins.limits.minClassRows && hasEnoughRows(prebins, from, to);
}

/** One value cannot be split, so it may be a bin however many rows it holds. */
export const isSmallEnough = (prebins: Prebins, from: number, to: number): boolean =>
  rowsBefore(prebins, to) - rowsBefore(prebins, from) <= prebins.limits.maxRows || to - from === 1;

/** The far edges of the smallest and the largest allowed bins on either side of an edge. */
export function limitEdges(prebins: Prebins, edge: number): number[] {
  const { size, limits } = prebins;
  const smallest = [
    bisect(0, edge + 1, (from) => !hasEnoughRows(prebins, from, edge)) - 1,
    bisect(edge, size, (to) => hasEnoughRows(prebins, edge, to)),
  ];
  if (limits.maxRows === Infinity) return smallest;
  const rows = rowsBefore(prebins, edge);
  return [
    ...smallest,
    edgeAtRows(prebins, rows - limits.maxRows),
    edgeAtRows(prebins, rows + limits.maxRows + 0.5) - 1,
  ];
}

/** What neighbours must differ by, if anything, for atoms that start at these edges and end at the last. */
export function separationOver(
  { cumulative, effective, limits }: Prebins,
  bounds: readonly number[],
): Runs["separation"] {
  const { maxPValue, minDifference } = limits;
  if (maxPValue === undefined && !minDifference) return undefined;
  return {
    chiSquare: maxPValue === undefined ? 0 : normalQuantile(1 - maxPValue / 2) ** 2,
    difference: minDifference ?? 0,
    goodWeight: effective.bad / effective.good,
    good: Float64Array.from(bounds, (edge) => cumulative.good[edge] * effective.good),
    bad: Float64Array.from(bounds, (edge) => cumulative.bad[edge] * effective.bad),
  };
}

/** Tells whether ordered groups `from` to `to` − 1 are large enough to be one bin of a card. */
export function sizeTest(groups: Tally, total: Sums, options: BinningOptions): (from: number, to: number) => boolean {
  const prebins = prebinsOf(groups, total, readSettings({ ...options, constrained: true }));
  return (from, to) => isLargeEnough(prebins, from, to);
}

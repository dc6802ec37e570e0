import { binCounts, orderedSlots } from "@scorecard/binning/parts";
import { psi } from "@scorecard/metrics";
import { sum } from "@scorecard/numerics";
import { InputError, quote, type Rule, slotCount } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { columnOf } from "@scorecard/table";
import type { BinnedColumn } from "../bin/bin-column";

export interface Candidate extends BinnedColumn {
  /** Its largest PSI over the periods, when there is a period column. */
  readonly psi?: number;
}

/** A column of dates or numbers is cut into this many periods of about equal size. */
const PERIODS = 6;

async function periodRule(source: Source, column: string): Promise<Rule> {
  columnOf(await source.describe(), column, { option: "period" });
  const [counts] = await source.counts([{ column, plan: {} }]);
  const levels = counts.type === "category" ? counts.levels.toSorted() : [];
  // Labels such as 2024-03 or 2024Q1 sort in time, and a long list of them is cut into runs as dates are.
  const length = Math.ceil(levels.length / (2 * PERIODS));
  const groups = Array.from({ length: Math.ceil(levels.length / length) }, (_, i) =>
    levels.slice(i * length, (i + 1) * length),
  );
  const { rule } = binCounts(column, counts, groups.length > 0 ? { groups } : { method: "quantile", maxBins: PERIODS });
  if (orderedSlots(rule) < 2) throw new InputError(`The period column ${quote(column)} has only one period.`, "period");
  return rule;
}

/** Gives each column its largest PSI of one period against the rest, less the PSI expected of samples of that size. */
export async function withPsi(
  source: Source,
  columns: readonly BinnedColumn[],
  period: string | undefined,
): Promise<readonly Candidate[]> {
  if (period === undefined) return columns;
  const periods = await periodRule(source, period);
  const tallies = await source.tallies(columns.map(({ rule }) => [periods, rule]));
  return columns.map((column, j) => {
    const { rule, bins } = column;
    const { good, bad, goodRows, badRows } = tallies[j];
    const width = slotCount(rule);
    const rows = sum(goodRows) + sum(badRows);
    const degrees = bins.filter((bin) => bin.rows > 0).length - 1;
    const indices = Array.from({ length: orderedSlots(periods) }, (_, at) => {
      const within = bins.map((_, slot) => good[at * width + slot] + bad[at * width + slot]);
      const own = sum(bins.map((_, slot) => goodRows[at * width + slot] + badRows[at * width + slot]));
      if (own === 0 || own === rows) return 0;
      const rest = bins.map((bin, slot) => Math.max(0, bin.count - within[slot]));
      return psi(rest, within).psi - degrees * (1 / own + 1 / (rows - own));
    });
    return { ...column, psi: Math.max(0, ...indices) };
  });
}

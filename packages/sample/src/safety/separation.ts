// How well groups of rows separate goods from bads. Evidence is in real rows, so sampling weights play no part.

import type { Counts } from "@scorecard/binning/parts";
import { auc, giniOf } from "@scorecard/metrics";
import { categoryRule, numberRule, type Rule } from "@scorecard/runtime";
import { commonestLevels } from "@scorecard/table";
import { joinTallies, regroup, rowsAt, type Sums, sumsOf, type Tally } from "@scorecard/woe/parts";

/** The Gini coefficient of groups that are in the order of their risk. */
export const orderedGini = ({ goodRows, badRows }: Tally): number => giniOf(auc({ good: goodRows, bad: badRows }));

/** The leave-one-out Gini coefficient of the groups' bad rates: many small groups do not make it optimistic. */
export function leaveOneOutGini(tally: Tally): number {
  const total = sumsOf(tally);
  const prior = total.badRows / (total.goodRows + total.badRows);
  const entries: { rate: number; goods: number; bads: number }[] = [];
  // A good and a bad of one group are a tie, although leaving each out ranks them wrongly.
  let area = 0;
  for (let i = 0; i < tally.goodRows.length; i++) {
    const goods = tally.goodRows[i];
    const bads = tally.badRows[i];
    if (goods > 0) entries.push({ rate: (bads + prior) / (goods + bads), goods, bads: 0 });
    if (bads > 0) entries.push({ rate: (bads - 1 + prior) / (goods + bads), goods: 0, bads });
    area += (goods * bads) / 2;
  }
  entries.sort((a, b) => a.rate - b.rate || b.goods - a.goods);
  for (let i = 0, below = 0, tied = 0; i < entries.length; i++) {
    const entry = entries[i];
    if (i > 0 && entry.rate !== entries[i - 1].rate) {
      below += tied;
      tied = 0;
    }
    tied += entry.goods;
    area += entry.bads * (below + tied / 2);
  }
  return (2 * area) / (total.goodRows * total.badRows) - 1;
}

/**
 * Whether a Gini coefficient is above `baseline` by more than chance, by a one-sided test at 1%. Under the binormal
 * model, the variance of a row's placement value is about (1 − Gini) / 10 in this range.
 */
export const isSurelyAbove = (gini: number, baseline: number, { goodRows, badRows }: Sums): boolean =>
  gini > baseline + 2.33 * 2 * Math.sqrt(((1 - baseline) / 10) * (1 / goodRows + 1 / badRows));

/** Cuts cells into groups, whose numbers go in `targets`. Goods and bads count for half each, so that rare bads still get groups of their own. */
function evenCuts(low: Float64Array, tally: Tally, size: number, targets: Int32Array): number[] {
  const { goodRows, badRows } = sumsOf(tally);
  const cuts: number[] = [];
  for (let cell = 0, held = 0; cell < low.length; cell++) {
    const share = (tally.goodRows[cell] / (goodRows || 1) + tally.badRows[cell] / (badRows || 1)) / 2;
    if (held > 0 && Math.max(held, share) >= 1 / size && Number.isFinite(low[cell])) {
      cuts.push(low[cell]);
      held = 0;
    }
    held += share;
    targets[cell] = cuts.length;
  }
  return cuts;
}

/** A column in at most `size` groups, of like numbers of rows or of its commonest categories, and then missing values. */
export function coarsened(column: string, counts: Counts, size: number): { rule: Rule; tally: Tally } {
  const cells = counts.tally.goodRows.length;
  const targets = new Int32Array(cells);
  const grouped = (groups: number): Tally => joinTallies([regroup(counts.tally, targets, groups), counts.missing]);
  if (counts.type === "category") {
    const { levels, tally } = counts;
    const commonest = commonestLevels(levels, (level) => rowsAt(tally, level)).slice(0, size - 1);
    const other = commonest.length;
    targets.fill(other);
    for (const [group, level] of commonest.entries()) targets[level] = group;
    const groups = commonest.map((level) => [levels[level]]);
    return { rule: categoryRule(column, groups), tally: grouped(other + 1) };
  }
  const cuts = evenCuts(counts.low, counts.tally, size, targets);
  return { rule: numberRule(column, cuts), tally: grouped(cuts.length + 1) };
}

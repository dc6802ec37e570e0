import { rankValues } from "@scorecard/numerics";
import { joinTallies, regroup, type Tally, tallyRows } from "@scorecard/woe/parts";
import { type CodedModel, sumTerms } from "./coded";

/** The goods and bads at each distinct sum of some terms, in ascending order. */
export interface Totals {
  readonly sums: Float64Array;
  readonly tally: Tally;
}

/** The totals of rows `start` to `end` − 1. */
export function totalsOf(model: CodedModel, start: number, end: number): Totals {
  const { bad, weights, shares } = model.outcomes;
  const part = <T extends { readonly values: Float64Array }>(all?: T): T | undefined =>
    all && { ...all, values: all.values.subarray(start, end) };
  const { distinct, ranks } = rankValues(sumTerms(model, start, end));
  const outcomes = { bad: bad.subarray(start, end), weights: part(weights), shares: part(shares) };
  return { sums: distinct, tally: tallyRows(ranks, distinct.length, outcomes) };
}

/** The totals of several sets of rows as one. */
export function pooledTotals(parts: readonly Totals[]): Totals {
  if (parts.length === 1) return parts[0];
  const { distinct, ranks } = rankValues(parts.flatMap(({ sums }) => Array.from(sums)));
  return { sums: distinct, tally: regroup(joinTallies(parts.map(({ tally }) => tally)), ranks, distinct.length) };
}

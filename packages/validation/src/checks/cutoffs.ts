import { orientedCounts, type ScoreCounts } from "@scorecard/fit";
import { sum } from "@scorecard/numerics";
import { safetySign } from "@scorecard/runtime";
import { cumulativeTotals } from "./cumulative";
import type { Economics } from "./economics";

const MOST_CUTOFFS = 2000;
/** The share that is approved where nobody has chosen a cut-off. */
export const USUAL_APPROVAL = 0.8;

/** What approving every score that reaches `cutoff` would have given. A rate among no rows is left out. */
export interface CutoffRow {
  readonly cutoff: number;
  readonly approvalRate: number;
  /** Among the approved. */
  readonly badRate?: number;
  /** The share of all bads that is declined. */
  readonly badsDeclined: number;
  /** For each applicant, approved or not. Only with `profitPerGood` and `lossPerBad`. */
  readonly profit?: number;
  /** Only with an exposure. */
  readonly money?: Money;
}

/** Totals over some loans. Expected figures go by the card's probabilities, and the others by actual outcomes. */
export interface Money {
  readonly volume: number;
  readonly expectedLoss?: number;
  readonly loss?: number;
  readonly expectedProfit?: number;
  readonly profit?: number;
}

export interface Pricing extends Economics {
  /** What each bad counts as, where bads were sampled at another rate than goods. */
  readonly badWeight?: number;
}

/** Every score that the samples have, riskiest first. Where there are thousands, they are floored to a power of ten. */
export function cutoffsIn(samples: readonly ScoreCounts[], chosen?: number): number[] {
  let scores = [...new Set(samples.flatMap((sample) => [...sample.scores]))];
  for (let unit = 1e5; scores.length > MOST_CUTOFFS; unit /= 10) {
    scores = [...new Set(scores.map((score) => Number((Math.floor(score * unit + 1e-6) / unit).toPrecision(12))))];
  }
  return [...new Set(chosen === undefined ? scores : [...scores, chosen])].sort(
    (a, b) => safetySign(samples[0]) * (a - b),
  );
}

/** A row for each of some cut-offs. */
export function cutoffTable(counts: ScoreCounts, cutoffs: readonly number[], pricing: Pricing = {}): CutoffRow[] {
  const { tally } = orientedCounts(counts);
  const { profitPerGood, lossPerBad = 0, badWeight = 1 } = pricing;
  const allBad = badWeight * sum(tally.bad);
  const all = sum(tally.good) + allBad;
  const cumulative = cumulativeTotals(counts, badWeight);
  return cutoffs.map((cutoff) => {
    const [good, bad] = cumulative(cutoff);
    return {
      cutoff,
      approvalRate: (good + bad) / all,
      badRate: good + bad > 0 ? bad / (good + bad) : undefined,
      badsDeclined: Math.max(0, 1 - bad / allBad),
      profit: profitPerGood === undefined ? undefined : (profitPerGood * good - lossPerBad * bad) / all,
    };
  });
}

/** The row whose approval rate is nearest to `share`. */
export function rowApproving(rows: readonly CutoffRow[], share: number): CutoffRow {
  const miss = (row: CutoffRow): number => Math.abs(row.approvalRate - share);
  return rows.reduce((best, row) => (miss(row) < miss(best) ? row : best));
}

export function cutoffApproving(counts: ScoreCounts, share: number, pricing?: Pricing): number {
  const cutoffs = Array.from(orientedCounts(counts).scores, (score) => safetySign(counts) * score);
  return rowApproving(cutoffTable(counts, cutoffs, pricing), share).cutoff;
}

/** The share of some rows that is approved, where the policy's rules leave only those of `unruled` to the cut-off. */
export function approvalRateOf(
  all: ScoreCounts,
  unruled: ScoreCounts | undefined,
  cutoff: number,
  { badWeight = 1 }: Pricing,
): number {
  if (!unruled?.scores.length) return 0;
  const weightOf = ({ tally }: ScoreCounts): number => sum(tally.good) + badWeight * sum(tally.bad);
  return cutoffTable(unruled, [cutoff], { badWeight })[0].approvalRate * (weightOf(unruled) / weightOf(all));
}

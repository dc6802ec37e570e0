// The variance of an AUC by DeLong, DeLong and Clarke-Pearson (1988), from each row's placement among the other
// class. O(n) once the risks are ranked.
import { normalQuantile, normalTail, sum } from "@scorecard/numerics";
import type { Labels } from "@scorecard/runtime";
import { classTotals, type RiskCounts, rankRisks } from "./counts";
import { auc } from "./ranking";

export interface Estimate {
  readonly value: number;
  readonly stdError: number;
  readonly low: number;
  readonly high: number;
}

/** For a good and for a bad at each risk, the share of the other class that it is rightly ranked against. */
function placements(counts: RiskCounts): [Float64Array, Float64Array] {
  const { goods, bads } = classTotals(counts);
  const ofGood = new Float64Array(counts.risk.length);
  const ofBad = new Float64Array(counts.risk.length);
  for (let i = 0, good = 0, bad = 0; i < ofGood.length; i++) {
    ofGood[i] = 1 - (bad + counts.bad[i] / 2) / bads;
    ofBad[i] = (good + counts.good[i] / 2) / goods;
    good += counts.good[i];
    bad += counts.bad[i];
  }
  return [ofGood, ofBad];
}

/** `sumsOfSquares` are those of the placements of goods and of bads. Unweighted, the divisor is n(n − 1). */
function estimate(value: number, sumsOfSquares: number[], counts: RiskCounts, level: number, floor: number): Estimate {
  const divisors = [sum(counts.good) ** 2 - sum(counts.goodSquares), sum(counts.bad) ** 2 - sum(counts.badSquares)];
  // One row of a class says nothing of its spread, so it gets the most that a placement can vary.
  const variance = sum(divisors.map((divisor, i) => (divisor > 0 ? sumsOfSquares[i] / divisor : 0.25)));
  const stdError = Math.sqrt(variance) / (counts.spread?.bestGini ?? 1);
  const halfWidth = normalQuantile((1 + level) / 2) * stdError;
  return { value, stdError, low: Math.max(floor, value - halfWidth), high: Math.min(1, value + halfWidth) };
}

/** The AUC with its confidence interval. */
export function aucInterval(counts: RiskCounts, level = 0.95): Estimate {
  const area = auc({ ...counts, spread: undefined });
  const squares = [counts.goodSquares, counts.badSquares];
  const sumsOfSquares = placements(counts).map((placed, i) =>
    sum(placed.map((p, at) => squares[i][at] * (p - area) ** 2)),
  );
  return estimate(auc(counts), sumsOfSquares, counts, level, 0);
}

/** What a row's weight adds to a variance: a frequency is that many rows, and a sampled row is one. */
function squaredWeight({ weights }: Labels, row: number): number {
  if (!weights) return 1;
  return weights.kind === "sampling" ? weights.values[row] ** 2 : weights.values[row];
}

/** The first AUC less the second on the same rows, with its interval and the two-sided p-value of no difference. */
export function aucDifference(
  firstRisks: ArrayLike<number>,
  secondRisks: ArrayLike<number>,
  labels: Labels,
  level = 0.95,
): Estimate & { readonly pValue: number } {
  const [first, second] = [firstRisks, secondRisks].map((risks) => rankRisks(risks, labels));
  const [a, b] = [placements(first.counts), placements(second.counts)];
  const difference = auc(first.counts) - auc(second.counts);
  const sumsOfSquares = [0, 0];
  const { bestGini = 1, dispersion = 1 } = labels.shares?.spread ?? {};
  for (let row = 0; row < labels.bad.length; row++) {
    const bad = (labels.shares?.values ?? labels.bad)[row];
    for (let outcome = 0; outcome < 2; outcome++) {
      const deviation = a[outcome][first.ranks[row]] - b[outcome][second.ranks[row]] - bestGini * difference;
      sumsOfSquares[outcome] += (outcome ? bad : 1 - bad) * dispersion * squaredWeight(labels, row) * deviation ** 2;
    }
  }
  const result = estimate(difference, sumsOfSquares, first.counts, level, -1);
  return { ...result, pValue: difference === 0 ? 1 : 2 * normalTail(Math.abs(difference) / result.stdError) };
}

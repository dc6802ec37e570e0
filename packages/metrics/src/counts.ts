import { rankValues, sum } from "@scorecard/numerics";
import { checkLabels, InputError, type Labels, type ShareSpread } from "@scorecard/runtime";
import { tallyRows } from "@scorecard/woe/parts";

/** The goods and bads at each distinct risk, in ascending order of risk. Every ranking measure needs only this. */
export interface RiskCounts {
  readonly risk: Float64Array;
  readonly good: Float64Array;
  readonly bad: Float64Array;
  /** Sums of squared sampling weights, or the counts again for plain rows and frequencies. They set variances. */
  readonly goodSquares: Float64Array;
  readonly badSquares: Float64Array;
  /** For an outcome that is a share, of which a row is y of a bad and 1 − y of a good. */
  readonly spread?: ShareSpread;
}

/** `countRisks`, with each row's position in the counts. */
export function rankRisks(risks: ArrayLike<number>, labels: Labels): { counts: RiskCounts; ranks: Int32Array } {
  checkLabels(labels, risks.length);
  const { distinct, ranks } = rankValues(risks);
  const missing = ranks.indexOf(-1);
  if (missing >= 0) throw new InputError(`Row ${missing + 1} has no prediction.`);
  const { good, bad, goodSquares, badSquares } = tallyRows(ranks, distinct.length, labels);
  const spread = labels.shares && { spread: labels.shares.spread };
  return { counts: { risk: distinct, good, bad, goodSquares, badSquares, ...spread }, ranks };
}

/** Counts rows by risk, where higher is riskier: pass a probability of bad, or a negated score. */
export function countRisks(risks: ArrayLike<number>, labels: Labels): RiskCounts {
  return rankRisks(risks, labels).counts;
}

/** The weight of each class. A ranking measure has no value unless both are there. */
export function classTotals(counts: Pick<RiskCounts, "good" | "bad">): { goods: number; bads: number } {
  const [goods, bads] = [sum(counts.good), sum(counts.bad)];
  if (!(goods > 0 && bads > 0)) throw new InputError(`The rows have no ${bads > 0 ? "goods" : "bads"} to rank.`);
  return { goods, bads };
}

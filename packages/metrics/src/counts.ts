import { rankValues, sum } from "@scorecard/numerics";
import { checkLabels, InputError, type Labels } from "@scorecard/runtime";

/** The goods and bads at each distinct risk, in ascending order of risk. Every ranking measure needs only this. */
export interface RiskCounts {
  readonly risk: Float64Array;
  readonly good: Float64Array;
  readonly bad: Float64Array;
  /** Sums of squared sampling weights, or the counts again for plain rows and frequencies. They set variances. */
  readonly goodSquares: Float64Array;
  readonly badSquares: Float64Array;
}

/** What a row's weight adds to a variance: a frequency is that many rows, and a sampled row is one. */
export function squareOf({ weights }: Labels, row: number): number {
  if (!weights) return 1;
  return weights.kind === "sampling" ? weights.values[row] ** 2 : weights.values[row];
}

/** `countRisks`, with each row's position in the counts. */
export function rankRisks(risks: ArrayLike<number>, labels: Labels): { counts: RiskCounts; ranks: Int32Array } {
  checkLabels(labels, risks.length);
  const { distinct, ranks } = rankValues(risks);
  const [good, bad, goodSquares, badSquares] = Array.from({ length: 4 }, () => new Float64Array(distinct.length));
  for (let row = 0; row < ranks.length; row++) {
    if (ranks[row] < 0) throw new InputError(`Row ${row + 1} has no prediction.`);
    const isBad = labels.bad[row] === 1;
    (isBad ? bad : good)[ranks[row]] += labels.weights?.values[row] ?? 1;
    (isBad ? badSquares : goodSquares)[ranks[row]] += squareOf(labels, row);
  }
  return { counts: { risk: distinct, good, bad, goodSquares, badSquares }, ranks };
}

/** Counts rows by risk, where higher is riskier: pass a probability of bad, or a score with its sign turned. */
export function countRisks(risks: ArrayLike<number>, labels: Labels): RiskCounts {
  return rankRisks(risks, labels).counts;
}

/** The weight of each class. A ranking measure has no value unless both are there. */
export function classTotals(counts: Pick<RiskCounts, "good" | "bad">): { goods: number; bads: number } {
  const [goods, bads] = [sum(counts.good), sum(counts.bad)];
  if (!(goods > 0 && bads > 0)) throw new InputError(`The rows have no ${bads > 0 ? "goods" : "bads"} to rank.`);
  return { goods, bads };
}

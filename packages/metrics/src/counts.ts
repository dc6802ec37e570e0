import { rankValues, sum } from "@scorecard/numerics";
import { InputError } from "@scorecard/runtime";

/** The goods and bads at each distinct risk, in ascending order of risk. Every ranking measure needs only this. */
export interface RiskCounts {
  readonly risk: Float64Array;
  readonly good: Float64Array;
  readonly bad: Float64Array;
  /** Sums of squared sampling weights, or the counts again for plain rows and frequencies. They set variances. */
  readonly goodSquares: Float64Array;
  readonly badSquares: Float64Array;
}

/** The outcome of each row: 1 for bad and 0 for good. */
export interface Labels {
  readonly bad: ArrayLike<number>;
  readonly weights?: { readonly kind: "sampling" | "frequency"; readonly values: ArrayLike<number> };
}

/** Refuses predictions and labels that do not pair up. */
export function checkLabels(predictions: ArrayLike<number>, { bad, weights }: Labels): void {
  if (predictions.length !== bad.length || (weights && weights.values.length !== bad.length)) {
    throw new InputError("Predictions, outcomes and weights must have the same length.");
  }
  for (let row = 0; row < bad.length; row++) {
    if (Number.isNaN(predictions[row])) throw new InputError(`Row ${row + 1} has no prediction.`);
    if (bad[row] !== 0 && bad[row] !== 1) throw new InputError(`The outcome on row ${row + 1} must be 0 or 1.`);
    if (weights && !(weights.values[row] >= 0)) throw new InputError(`The weight on row ${row + 1} must be 0 or more.`);
  }
}

/** What a row's weight adds to a variance: a frequency is that many rows, and a sampled row is one. */
export function squareOf({ weights }: Labels, row: number): number {
  if (!weights) return 1;
  return weights.kind === "sampling" ? weights.values[row] ** 2 : weights.values[row];
}

/** `countRisks`, with each row's position in the counts. */
export function rankRisks(risks: ArrayLike<number>, labels: Labels): { counts: RiskCounts; ranks: Int32Array } {
  checkLabels(risks, labels);
  const { distinct, ranks } = rankValues(risks);
  const [good, bad, goodSquares, badSquares] = Array.from({ length: 4 }, () => new Float64Array(distinct.length));
  for (let row = 0; row < ranks.length; row++) {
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

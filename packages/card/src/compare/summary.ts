import type { Dataset } from "@scorecard/ensemble";
import type { Measures, Metric, Params } from "@scorecard/ensemble/parts";
import { aucDifference, type Estimate, giniOf } from "@scorecard/metrics";
import { meanOf, normalQuantile, normalTail, sum } from "@scorecard/numerics";

/** One model on one fold. */
export interface FoldMeasures {
  readonly measures: Measures;
  readonly chosen: Params;
  /** Its AUC less the card's. */
  readonly difference?: Estimate;
}

/** One line of the table. Each measure is the mean over the folds, and the confusion matrix is their sum. */
export interface ModelSummary extends Measures {
  readonly name: string;
  readonly gini: number;
  /** Its AUC less the card's, with a 95% interval and the two-sided p-value of no difference. */
  readonly difference?: Estimate & { readonly pValue: number };
  /** Each fold's AUC, and the settings that the model took there. */
  readonly folds: { readonly auc: number; readonly settings: Params }[];
}

export function differenceOn(test: Dataset, challenger: Float64Array, card: Float64Array): Estimate {
  return aucDifference(challenger, card, { bad: test.labels, weights: test.weights });
}

/** Folds are tested on different rows, so their variances by DeLong's method add. */
export function meanDifference(folds: readonly Pick<Estimate, "value" | "stdError">[]): ModelSummary["difference"] {
  const value = meanOf(folds.map((fold) => fold.value));
  const stdError = Math.hypot(...folds.map((fold) => fold.stdError)) / folds.length;
  const halfWidth = normalQuantile(0.975) * stdError;
  const pValue = value === 0 ? 1 : 2 * normalTail(Math.abs(value) / stdError);
  return { value, stdError, low: Math.max(-1, value - halfWidth), high: Math.min(1, value + halfWidth), pValue };
}

/** Whether any challenger leads the card by more than its interval allows for noise. */
export const isCardBeaten = (models: readonly Pick<ModelSummary, "difference">[]): boolean =>
  models.some(({ difference }) => difference && difference.low > 0);

export function summaryOf(name: string, results: readonly FoldMeasures[]): ModelSummary {
  const { confusion, ...first } = results[0].measures;
  const means = Object.fromEntries(
    (Object.keys(first) as Metric[]).map((metric) => [metric, meanOf(results.map(({ measures }) => measures[metric]))]),
  ) as Record<Metric, number>;
  return {
    name,
    ...means,
    gini: giniOf(means.auc),
    confusion: confusion.map((row, i) =>
      row.map((_, j) => sum(results.map(({ measures }) => measures.confusion[i][j]))),
    ),
    difference: results[0].difference && meanDifference(results.map((result) => result.difference as Estimate)),
    folds: results.map(({ measures, chosen }) => ({ auc: measures.auc, settings: chosen })),
  };
}

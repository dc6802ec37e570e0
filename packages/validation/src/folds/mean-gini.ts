import type { Estimate } from "@scorecard/metrics";
import { meanOf, normalQuantile, sum } from "@scorecard/numerics";
import type { FoldResult } from "./test-fold";

/**
 * The mean of the folds' Ginis, with a 95% interval for the true Gini of the card that is built on all their rows.
 * DeLong's variances would be enough if the folds' cards were fixed, and were that card. Three things are allowed for:
 *
 * - The folds are correlated, since test rows also train the other folds. Where a share `kept` of the training Gini
 *   holds out of sample, chance moves the mean 2 − `kept` times as far as it moves the training Gini, whose own variance is
 *   (1 + `kept`) / 2 of DeLong's. That doubles the variance of pure noise and leaves that of pure signal alone.
 * - A column near the limit of selection enters some folds and not others, which shows in their training Ginis.
 * - The folds' cards learn from fewer rows. Half of a card's optimism (training less test Gini) is its loss from
 *   overfitting, which falls as 1 / rows, so the whole card may be better by that half over the number of folds.
 */
export function meanGini(folds: readonly Pick<FoldResult, "gini" | "trainingGini" | "variance">[]): Estimate {
  const count = folds.length;
  const [value, training] = [meanOf(folds.map((fold) => fold.gini)), meanOf(folds.map((fold) => fold.trainingGini))];
  const kept = Math.max(0, Math.min(1, value / training || 0));
  const ofTesting = (meanOf(folds.map((fold) => fold.variance)) * (2 - kept) ** 2 * (1 + kept)) / 2;
  const ofLearning = sum(folds.map((fold) => (fold.trainingGini - training) ** 2)) / (count - 1);
  const stdError = Math.sqrt((ofTesting + ofLearning) / count);
  const margin = normalQuantile(0.975) * stdError;
  const gain = Math.max(0, training - value) / (2 * count);
  return { value, stdError, low: Math.max(-1, value - margin), high: Math.min(1, value + gain + margin) };
}

import { giniOf } from "@scorecard/metrics";
import { normalQuantile, normalTail, sum } from "@scorecard/numerics";
import { type Card, segmentCards, type Variable } from "@scorecard/runtime";

/**
 * The Fisher information of a variable's rows, n p (1 − p), as its standard error shows it. That allows for weights and
 * groups, which counts do not. Correlation with other variables makes it too low.
 */
function informationBy({ bins, stdError }: Variable): number {
  if (!stdError) return 0;
  const weights = bins.map(({ count, bad }) => bad * (1 - bad / count) || 0);
  const moment = (power: number): number => sum(bins.map(({ woe }, b) => weights[b] * woe ** power)) / sum(weights);
  const variance = moment(2) - moment(1) ** 2;
  return variance > 0 ? 1 / (stdError ** 2 * variance) : 0;
}

/**
 * The Gini that a card should have on new rows like its own: the training Gini less its optimism. The separation of the
 * binormal model is shrunk by van Houwelingen and Le Cessie's factor, 1 − df / χ², with a degree of freedom for each
 * bin but one of each variable. An imported card was not fitted on its rows, and keeps their Gini.
 */
export function expectedGini(card: Card): number | undefined {
  if (!card.development) return undefined;
  const { auc } = card.development;
  const information = sum(segmentCards(card).map(({ variables }) => Math.max(...variables.map(informationBy))));
  if (information === 0 || auc <= 0.5 || auc === 1) return giniOf(auc);
  const degrees = sum(card.variables.map(({ bins }) => bins.filter(({ count }) => count > 0).length - 1));
  const z = normalQuantile(auc);
  const shrinkage = Math.max(0, 1 - degrees / (2 * z ** 2 * information));
  return giniOf(normalTail(-shrinkage * z));
}

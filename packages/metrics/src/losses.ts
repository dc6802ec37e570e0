import { InputError } from "@scorecard/runtime";
import type { RiskCounts } from "./counts";

type Predicted = Pick<RiskCounts, "risk" | "good" | "bad">;

/** `loss` takes the probability that was given to what happened. */
function meanLoss({ risk, good, bad }: Predicted, loss: (given: number) => number): number {
  let total = 0;
  let weight = 0;
  for (let i = 0; i < risk.length; i++) {
    if (risk[i] < 0 || risk[i] > 1) throw new InputError(`A probability must lie from 0 to 1, not ${risk[i]}.`);
    total += bad[i] * loss(risk[i]) + good[i] * loss(1 - risk[i]);
    weight += bad[i] + good[i];
  }
  return total / weight;
}

/** The mean negative log-likelihood of risks that are probabilities of bad. A certain miss costs about 36. */
export function logLoss(counts: Predicted): number {
  return meanLoss(counts, (given) => -Math.log(Math.max(given, Number.EPSILON)));
}

/** The mean squared error of risks that are probabilities of bad. */
export function brier(counts: Predicted): number {
  return meanLoss(counts, (given) => (1 - given) ** 2);
}

import { chiSquareTail, fTail, normalQuantile, normalTail, studentQuantile, studentTail } from "@scorecard/numerics";
import type { Baseline } from "./measures";

/** The two-sided p-value of a coefficient's t, or for `logit` its z, in a model of `terms` coefficients. */
export function termPValue({ model, rows }: Baseline, statistic: number, terms: number): number {
  return 2 * (model === "ols" ? studentTail(Math.abs(statistic), rows - terms) : normalTail(Math.abs(statistic)));
}

/**
 * The test that no predictor matters: F, or for `logit` the likelihood ratio. With robust errors, Wald's chi-square
 * takes the place of the fall in loss.
 */
export function overallTest(
  { model, rows, nullLoss, intercept }: Baseline,
  loss: number,
  terms: number,
  wald?: number,
): { statistic: number; pValue: number } {
  const degrees = terms - Number(intercept);
  if (degrees <= 0) return { statistic: 0, pValue: 1 };
  const fall = Math.max(0, nullLoss - loss);
  if (model === "logit") return { statistic: wald ?? fall, pValue: chiSquareTail(wald ?? fall, degrees) };
  const statistic = (wald ?? (fall * (rows - terms)) / loss) / degrees;
  return { statistic, pValue: fTail(statistic, degrees, rows - terms) };
}

/** How many standard errors a confidence interval reaches on each side. */
export function criticalValue(model: Baseline["model"], confidence: number, residualDegrees: number): number {
  const tail = (1 - confidence) / 2;
  return -(model === "ols" ? studentQuantile(tail, residualDegrees) : normalQuantile(tail));
}

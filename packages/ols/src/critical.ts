import { normalQuantile, studentQuantile } from "@scorecard/numerics";
import type { Baseline } from "./measures";

/** How many standard errors a confidence interval reaches on each side. */
export function criticalValue(model: Baseline["model"], confidence: number, residualDegrees: number): number {
  const tail = (1 - confidence) / 2;
  return -(model === "ols" ? studentQuantile(tail, residualDegrees) : normalQuantile(tail));
}

import { ready, type Work } from "@scorecard/numerics";
import type { Derivatives } from "@scorecard/ols";
import { newton, withRidge } from "@scorecard/ols/parts";

/** A logistic regression with a ridge penalty on all of its `columns` but the intercept, which comes first. */
export function* ridgeLogistic(
  columns: number,
  differentiate: (at: Float64Array) => Derivatives,
  l2: number,
): Work<{ coefficients: number[]; converged: boolean }> {
  const penalties = new Float64Array(columns + 1).fill(l2, 1);
  const evaluate = (at: Float64Array) => ready(withRidge(differentiate(at), at, penalties));
  const { coefficients, converged } = yield* newton(evaluate, new Float64Array(columns + 1));
  return { coefficients: Array.from(coefficients), converged };
}

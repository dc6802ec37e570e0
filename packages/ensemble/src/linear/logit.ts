import type { Work } from "@scorecard/numerics";
import { type LogisticRows, logisticDerivatives, newton } from "@scorecard/ols";
import { shape, type Values } from "@scorecard/runtime";
import type { Dataset } from "../data/dataset";
import { commonFields } from "../data/learn";
import { classWeightShape, requireTwoClasses, rowWeights } from "../data/weights";
import type { LinearModel } from "../model/model";
import { writeTerm } from "../model/terms";
import { designOf, termImportance } from "./design";

export const logitFields = {
  l2: shape.number("The penalty on half the square of each coefficient.", { default: 1, minimum: 1e-6, maximum: 1e9 }),
  classWeight: { ...classWeightShape, default: "none" } as typeof classWeightShape,
  ...commonFields,
};

/**
 * A logistic regression with a ridge penalty on all but the intercept, which comes first. Terms are written block by
 * block, as a column for each category of a long table would not fit in memory.
 */
export function* ridgeLogistic(rows: LogisticRows, l2: number): Work<{ coefficients: number[]; converged: boolean }> {
  const size = rows.columns + 1;
  const { coefficients, converged } = yield* newton(function* (at) {
    const sums = (yield () => logisticDerivatives(rows, at)) as ReturnType<typeof logisticDerivatives>;
    for (let j = 1; j < size; j++) {
      sums.logLikelihood -= (l2 * at[j] ** 2) / 2;
      sums.gradient[j] -= l2 * at[j];
      sums.hessian[j * size + j] += l2;
    }
    return sums;
  }, new Float64Array(size));
  return { coefficients: Array.from(coefficients), converged };
}

export function* solveLogit(data: Dataset, options: Values<typeof logitFields>): Work<LinearModel> {
  requireTwoClasses(data, "Logistic regression");
  const design = yield* designOf(data, options.special);
  const { description, coded, terms } = design;
  const rows: LogisticRows = {
    rows: data.rows,
    columns: terms.length,
    bad: data.labels,
    weights: rowWeights(data, options.classWeight),
    fill: (column, start, end, out) => writeTerm(terms[column], coded, start, end, out),
  };
  const fit = yield* ridgeLogistic(rows, options.l2);
  const [intercept, ...coefficients] = fit.coefficients;
  const warnings = fit.converged ? [] : ["The logistic regression did not converge. Raise l2."];
  const importance = termImportance(design, coefficients);
  return { kind: "logit", ...description, settings: options, warnings, importance, terms, intercept, coefficients };
}

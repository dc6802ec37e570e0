import type { Work } from "@scorecard/numerics";
import { type Derivatives, type LogisticRows, logisticDerivatives } from "@scorecard/ols";
import { optionName, shape, type Values } from "@scorecard/runtime";
import type { Dataset } from "../data/dataset";
import { commonFields } from "../data/options";
import { classWeightField, requireTwoClasses, rowWeights } from "../data/weights";
import type { LinearModel } from "../model/model";
import { writeTerm } from "../model/terms";
import { designOf, termImportance } from "./design";
import { ridgeLogistic } from "./ridge";
import { sparseDerivatives } from "./sparse";

export const logitFields = {
  l2: shape.number("The penalty on half the square of each coefficient.", { default: 1, minimum: 1e-6, maximum: 1e9 }),
  classWeight: classWeightField("none"),
  ...commonFields,
};

/** With more terms than this for each rule, most are 0 in any row, and skipping them beats SIMD. */
const SPARSE_TERMS = 5;

export function* solveLogit(data: Dataset, options: Values<typeof logitFields>): Work<LinearModel> {
  requireTwoClasses(data, "Logistic regression");
  const design = yield* designOf(data, options.special);
  const { description, coded, terms } = design;
  const weights = rowWeights(data, options.classWeight);
  const rows: LogisticRows = {
    rows: data.rows,
    columns: terms.length,
    bad: data.labels,
    weights,
    fill: (column, start, end, out) => writeTerm(terms[column], coded, start, end, out),
  };
  const isSparse = terms.length > SPARSE_TERMS * description.rules.length;
  const differentiate = (at: Float64Array): Derivatives =>
    isSparse ? sparseDerivatives(design, data.labels, weights, at) : logisticDerivatives(rows, at);
  const fit = yield* ridgeLogistic(terms.length, differentiate, options.l2);
  const [intercept, ...coefficients] = fit.coefficients;
  const warnings = fit.converged ? [] : [`The logistic regression did not converge. Raise ${optionName("l2")}.`];
  const importance = termImportance(design, coefficients);
  return { kind: "logit", ...description, settings: options, warnings, importance, terms, intercept, coefficients };
}

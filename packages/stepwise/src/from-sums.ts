import { dot, ready, rowsOf, runNow } from "@scorecard/numerics";
import type { Derivatives, ModelKind } from "@scorecard/ols";
import { centredSquares, gramOf, INTERCEPT, submatrix } from "@scorecard/ols/parts";
import { InputError, readOptions } from "@scorecard/runtime";
import { leastSquaresModels, type SandwichMeat } from "./least-squares";
import { type SelectionOptions, selectionFields } from "./options";
import { planSearch } from "./plan";
import { search } from "./search";
import type { Selection } from "./selection";
import { Span } from "./span";

/** The sums of a least-squares problem. The intercept comes first in each, then a predictor for each name. */
export interface CrossProductProblem {
  readonly names: readonly string[];
  /** Real rows, for degrees of freedom and BIC. */
  readonly rows: number;
  /** X'WX, row-major. */
  readonly crossProducts: Float64Array;
  /** X'Wy. */
  readonly crossResponse: Float64Array;
  /** y'Wy. */
  readonly responseSquares: number;
}

/** A logistic log-likelihood, known by its derivatives at the coefficients `at`. */
export interface QuadraticProblem extends Pick<CrossProductProblem, "names" | "rows"> {
  readonly at: Float64Array;
  readonly derivatives: Derivatives;
}

/** The record of a search from sums, with its last coefficients. */
export interface SumsSelection extends Selection {
  /** The best on the selected variables: the intercept, then one for each name, which is 0 when it is out. */
  readonly coefficients: Float64Array;
}

function select(problem: CrossProductProblem, kind: ModelKind, options?: SelectionOptions, meat?: SandwichMeat) {
  const settings = readOptions(selectionFields, options);
  const { rows, crossProducts, crossResponse, responseSquares } = problem;
  const names = [INTERCEPT, ...problem.names];
  const size = names.length;
  if (crossProducts.length !== size * size || crossResponse.length !== size) {
    throw new InputError(`The sums must cover the intercept and ${problem.names.length} predictors.`);
  }
  const bordered = new Float64Array((size + 1) ** 2);
  for (const [i, row] of [...rowsOf(crossProducts, size), crossResponse].entries()) {
    bordered.set(row, i * (size + 1));
    bordered[i * (size + 1) + size] = crossResponse[i] ?? responseSquares;
  }
  if (!bordered.every(Number.isFinite) || !(bordered[0] > 0))
    throw new InputError("The sums must be finite, and of at least one row.");
  const gram = gramOf(bordered, size + 1);
  const baseline = { model: kind, rows, intercept: true, nullLoss: centredSquares(gram, size, true) };
  const plan = planSearch({ variables: names.map((name) => ({ name })), intercept: true, count: rows }, settings);
  const open = () => leastSquaresModels(new Span(gram, names, true), baseline, meat);
  const { selection, fit } = runNow(search({ baseline, robust: meat !== undefined, open }, plan));
  const coefficients = new Float64Array(size);
  for (const [i, column] of fit.members.entries()) coefficients[column] = fit.coefficients[i];
  return { ...selection, coefficients };
}

/**
 * Stepwise least squares from the sums X'X, X'y and y'y alone.
 *
 * @example
 * const { selected } = selectOnCrossProducts({ names, rows, crossProducts, crossResponse, responseSquares });
 */
export function selectOnCrossProducts(problem: CrossProductProblem, options?: SelectionOptions): SumsSelection {
  return select(problem, "ols", options);
}

/**
 * Stepwise logistic regression on the second-order expansion of the log-likelihood about `at`. When `at` is the fit
 * of the starting model, additions are score tests and removals are Wald tests. They use the sandwich estimator if the
 * derivatives have its `meat`.
 *
 * @example
 * const derivatives = logisticDerivatives(data, at);
 * const { selected } = selectOnQuadratic({ names, rows: data.rows, at, derivatives }, { direction: "both" });
 */
export function selectOnQuadratic(
  { names, rows, at, derivatives }: QuadraticProblem,
  options?: SelectionOptions,
): SumsSelection {
  const { logLikelihood, gradient, hessian, meat } = derivatives;
  // The expanded deviance is a sum of squares: that of the working response of iteratively reweighted least squares.
  const crossResponse = Float64Array.from(rowsOf(hessian, at.length), (row, j) => gradient[j] + dot(row, at));
  const responseSquares = dot(at, crossResponse) + dot(at, gradient) - 2 * logLikelihood;
  const problem = { names, rows, crossProducts: hessian, crossResponse, responseSquares };
  return select(problem, "logit", options, meat && ((members) => ready(submatrix(meat, at.length, members))));
}

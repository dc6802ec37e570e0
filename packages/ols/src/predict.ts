import { dot } from "@scorecard/numerics";
import { InputError, logistic, OptionError, optionName, readOptions, shape } from "@scorecard/runtime";
import { type Column, columnOf, type Predictors, readNumbers, readPredictors, type Table } from "@scorecard/table";
import { encode } from "./encoding";
import { combine, type Frame, type Regressor, valueIn } from "./frame";
import { ARRAY_OFFSET, arrayFields } from "./inputs";
import { criticalValue, INTERCEPT } from "./measures";
import { findMissing } from "./missing";
import type { Regression } from "./regression";

/** The options of `predict`. */
export interface PredictOptions {
  /** The offset of each row. Without it, a fit that has an offset looks for that column. */
  readonly offset?: ArrayLike<number | string>;
}

/** Each row's prediction, and the ends of its interval. */
export interface Intervals {
  readonly prediction: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

const predictFields = { offset: arrayFields.offset };
const intervalFields = { ...predictFields, observation: shape.flag("For one new value.", { default: false }) };

/** The columns of new rows that a fit uses, each read as the type that it had. */
function readRows({ inputs, offset: name }: Regression, X: Predictors | Table, options: PredictOptions) {
  const wanted = inputs.map(({ column, type }) => ({ name: column, type }));
  if (name === ARRAY_OFFSET && !options.offset) {
    throw new OptionError(`The fit has an offset, so predictions need ${optionName("offset")} too.`, "offset");
  }
  if (name !== undefined && !options.offset) wanted.push({ name, type: "number" });
  const table = readPredictors(X, wanted);
  const { rows } = table;
  const columns: Column[] = wanted.map((column) => columnOf(table, column.name, "the model"));
  if (options.offset) {
    columns.push({ name: "offset", type: "number", values: readNumbers("offset", options.offset, rows, "offset") });
  }
  const offset = columns.at(inputs.length);
  if (offset && offset.type !== "number") throw new InputError("The offset must hold numbers.", "offset");
  const missing = findMissing(columns, rows);
  if (missing.count > 0) throw new InputError(`Rows to predict have missing or infinite values in ${missing.places}.`);
  return { rows, columns: columns.slice(0, inputs.length), offset };
}

/** The terms of new rows, and the function from a row's linear predictor to its prediction. */
function prepare(fit: Regression, X: Predictors | Table, options: PredictOptions) {
  const { rows, columns, offset } = readRows(fit, X, options);
  const encoded = columns.flatMap((column, j) => encode(column, fit.inputs[j]));
  const regressors = new Map<string, Regressor>([
    [INTERCEPT, null],
    ...encoded.map(({ name, regressor }) => [name, regressor] as const),
  ]);
  const frame: Frame = {
    rows,
    regressors: fit.terms.map(({ name }) => regressors.get(name) as Regressor),
    centres: Float64Array.from(fit.terms, ({ scaling }) => scaling?.mean ?? 0),
  };
  const deviations = fit.terms.map(({ scaling }) => scaling?.deviation ?? 1);
  const { mean, deviation } = fit.target.scaling ?? { mean: 0, deviation: 1 };
  const finish = (linear: number, row: number): number => {
    const value = mean + deviation * linear + (offset?.values[row] ?? 0);
    return fit.model === "ols" ? value : logistic(value);
  };
  const slopes = fit.terms.map(({ estimate }, j) => estimate / deviations[j]);
  return { frame, deviations, finish, linear: combine(frame, slopes) };
}

/**
 * The fitted mean of each row: the linear predictor, or for a logistic fit the probability of the bad outcome.
 * `fit` comes from `fitOls`, `fitLogit`, `fitRegression` or `stepwise`. Columns that it does not use are ignored.
 *
 * @example
 * const probabilities = predict(fitLogit({ income }, bad), [{ income: 30 }, { income: 60 }]);
 */
export function predict(fit: Regression, X: Predictors | Table, options: PredictOptions = {}): Float64Array {
  readOptions(predictFields, options);
  const { linear, finish } = prepare(fit, X, options);
  return linear.map(finish);
}

/**
 * Predictions with Wald intervals at the fit's level: for the mean, or with `observation` for one new value of a
 * least-squares target, at a weight of 1. O(rows × terms²).
 *
 * @example
 * const fit = fitOls({ income }, limit, { covariance: true });
 * const { prediction, lower, upper } = predictIntervals(fit, { income: [30, 60] });
 */
export function predictIntervals(
  fit: Regression,
  X: Predictors | Table,
  options: PredictOptions & { readonly observation?: boolean } = {},
): Intervals {
  const { observation } = readOptions(intervalFields, options);
  if (!fit.covariance) {
    throw new OptionError(`Intervals need a fit that was made with ${optionName("covariance")}.`, "covariance");
  }
  if (observation && fit.model === "logit") {
    throw new OptionError(`${optionName("observation")} is for least squares only.`, "observation");
  }
  const { frame, deviations, linear, finish } = prepare(fit, X, options);
  const covariance = fit.covariance.map((row) => Float64Array.from(row));
  const noise = observation && fit.model === "ols" ? fit.residualStdError ** 2 : 0;
  const critical = criticalValue(fit.model, fit.confidence, fit.residualDegrees);
  const point = new Float64Array(deviations.length);
  const halfWidth = linear.map((_, row) => {
    for (let j = 0; j < point.length; j++)
      point[j] = (valueIn(frame.regressors[j], row) - frame.centres[j]) / deviations[j];
    let variance = noise;
    for (let j = 0; j < point.length; j++) variance += point[j] * dot(covariance[j], point);
    return critical * Math.sqrt(Math.max(0, variance));
  });
  const shifted = (by: number): Float64Array => linear.map((value, row) => finish(value + by * halfWidth[row], row));
  return { prediction: shifted(0), lower: shifted(-1), upper: shifted(1) };
}

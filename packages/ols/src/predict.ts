import { dot } from "@scorecard/numerics";
import { InputError, OptionError } from "@scorecard/runtime";
import { columnFrom, columnOf, type Table } from "@scorecard/table";
import { type Predictors, tableOf } from "./arrays";
import { encode } from "./encoding";
import { combine, type Frame, type Source, valueIn } from "./frame";
import { findGaps } from "./gaps";
import { INTERCEPT } from "./measures";
import type { Regression } from "./regression";
import { criticalValue } from "./significance";

export interface PredictOptions {
  /** The offset of each row. Without it, a fit that has an offset looks for that column. */
  readonly offset?: ArrayLike<number>;
}

export interface Intervals {
  readonly prediction: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

/** The terms of new rows, and the function from a row's linear predictor to its prediction. */
function prepare(fit: Regression, x: Predictors | Table, options: PredictOptions) {
  const table = tableOf(x);
  const { rows } = table;
  const columns = fit.inputs.map(({ column }) => columnOf(table, column, "the model"));
  const named = fit.offset === undefined || options.offset ? undefined : columnOf(table, fit.offset, "the offset");
  const offset = options.offset ? columnFrom("offset", options.offset) : named;
  if (offset && (offset.type !== "number" || offset.values.length !== rows)) {
    throw new InputError("The offset must have a number for each row.");
  }
  const gaps = findGaps(offset ? [...columns, offset] : columns, rows);
  if (gaps.count > 0) throw new InputError(`Rows to predict have gaps or infinite values in ${gaps.places}.`);
  const encoded = columns.flatMap((column, j) => encode(column, fit.inputs[j]));
  const sources = new Map<string, Source>([
    [INTERCEPT, null],
    ...encoded.map(({ name, source }) => [name, source] as const),
  ]);
  const frame: Frame = {
    rows,
    sources: fit.terms.map(({ name }) => sources.get(name) as Source),
    centres: Float64Array.from(fit.terms, ({ scaling }) => scaling?.mean ?? 0),
  };
  const deviations = fit.terms.map(({ scaling }) => scaling?.deviation ?? 1);
  const { mean, deviation } = fit.target.scaling ?? { mean: 0, deviation: 1 };
  const finish = (linear: number, row: number): number => {
    const value = mean + deviation * linear + (offset?.values[row] ?? 0);
    return fit.model === "ols" ? value : 1 / (1 + Math.exp(-value));
  };
  return {
    frame,
    deviations,
    finish,
    linear: combine(
      frame,
      fit.terms.map(({ estimate }, j) => estimate / deviations[j]),
    ),
  };
}

/** The expected target of each row. For `logit` it is the probability of the bad outcome. */
export function predict(fit: Regression, x: Predictors | Table, options: PredictOptions = {}): Float64Array {
  const { linear, finish } = prepare(fit, x, options);
  return linear.map(finish);
}

/**
 * Predictions with intervals at the fit's level: for the mean, or with `observation` for one new value of a
 * least-squares target, at a weight of 1. O(rows × terms²).
 */
export function predictIntervals(
  fit: Regression,
  x: Predictors | Table,
  options: PredictOptions & { readonly observation?: boolean } = {},
): Intervals {
  if (!fit.covariance) throw new OptionError("Intervals need a fit that was made with the option covariance.");
  if (options.observation && fit.model === "logit")
    throw new OptionError("An interval for one observation needs --model ols.");
  const { frame, deviations, linear, finish } = prepare(fit, x, options);
  const covariance = fit.covariance.map((row) => Float64Array.from(row));
  const noise = options.observation && fit.model === "ols" ? fit.residualStdError ** 2 : 0;
  const critical = criticalValue(fit.model, fit.confidence, fit.residualDegrees);
  const point = new Float64Array(deviations.length);
  const reach = linear.map((_, row) => {
    for (let j = 0; j < point.length; j++)
      point[j] = (valueIn(frame.sources[j], row) - frame.centres[j]) / deviations[j];
    let variance = noise;
    for (let j = 0; j < point.length; j++) variance += point[j] * dot(covariance[j], point);
    return critical * Math.sqrt(Math.max(0, variance));
  });
  const shifted = (by: number): Float64Array => linear.map((value, row) => finish(value + by * reach[row], row));
  return { prediction: shifted(0), lower: shifted(-1), upper: shifted(1) };
}

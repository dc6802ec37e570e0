import { tableOf } from "@scorecard/ols";
import { InputError, quote } from "@scorecard/runtime";
import { columnOf } from "@scorecard/table";
import type { Predictors } from "../data/arrays";
import { numbersOf } from "../model/coded";
import type { Scaling } from "../model/terms";

/** A mean and a standard deviation for each column. */
export type Scaler = readonly (Pick<Scaling, "mean" | "deviation"> & { readonly name: string })[];

/** The weighted mean and population deviation of the values once clipped, without gaps. A constant's deviation is 1. */
export function scalingOf(
  values: Float64Array,
  weights?: ArrayLike<number>,
  limits: Pick<Scaling, "low" | "high"> = {},
): Scaling {
  const { low = -Infinity, high = Infinity } = limits;
  let total = 0;
  let mean = 0;
  let squares = 0;
  // West's update (1979), which does not cancel when the mean is far larger than the spread.
  for (let row = 0; row < values.length; row++) {
    const weight = weights?.[row] ?? 1;
    if (Number.isNaN(values[row]) || weight === 0) continue;
    const offset = Math.min(high, Math.max(low, values[row])) - mean;
    total += weight;
    const step = offset * (weight / total);
    mean += step;
    squares += weight * offset * (offset - step);
  }
  return { mean, deviation: Math.sqrt(squares / total) || 1, ...limits };
}

/** Learns to standardise numeric columns. */
export function fitScaler(x: Predictors, options: { weights?: ArrayLike<number> } = {}): Scaler {
  const table = tableOf(x);
  if (options.weights && options.weights.length !== table.rows) {
    throw new InputError(`There are ${table.rows} rows but ${options.weights.length} weights.`);
  }
  return table.columns.map((column) => {
    const scaling = scalingOf(numbersOf(column), options.weights);
    if (Number.isFinite(scaling.mean + scaling.deviation)) return { name: column.name, ...scaling };
    throw new InputError(`Column ${quote(column.name)} has a value too large to standardise.`);
  });
}

/** Each row's standardised values, in the scaler's order of columns. A gap is NaN. */
export function applyScaler(scaler: Scaler, x: Predictors): number[][] {
  const table = tableOf(x);
  const columns = scaler.map(({ name }) => numbersOf(columnOf(table, name, "the scaler")));
  return Array.from({ length: table.rows }, (_, row) =>
    scaler.map(({ mean, deviation }, j) => (columns[j][row] - mean) / deviation),
  );
}

import { addScaled, dot, pick, rowsOf } from "@scorecard/numerics";
import { choleskyOf, multiply, sandwich, waldStatistic } from "@scorecard/ols/parts";
import type { Fit } from "./model-space";

/** What a model's tests are made from. */
interface Precision {
  /** The diagonal of the inverse information. */
  readonly diagonal: Float64Array;
  /** The rows of that inverse, which is the bread of the sandwich estimator. */
  inverse(): readonly Float64Array[];
  /** What the inverse is multiplied by to give the classical covariance. */
  readonly dispersion: number;
  /** For robust errors, the rows of the sandwich's meat. */
  readonly meat?: readonly Float64Array[];
}

/** The square matrix of `entry` for each pair of positions, row-major. */
export function blockOf(positions: readonly number[], entry: (i: number, j: number) => number): Float64Array {
  return new Float64Array(positions.flatMap((i) => positions.map((j) => entry(i, j))));
}

/** A model's Wald tests, from its classical covariance or, if there is one, from the sandwich estimator. */
export function waldTests(
  coefficients: Float64Array,
  { diagonal, inverse, dispersion, meat }: Precision,
  intercept: boolean,
): Pick<Fit, "coefficients" | "z" | "robust" | "jointTest"> {
  const half = meat && multiply(inverse(), meat);
  const robustEntry = half && ((i: number, j: number): number => dot(half[i], inverse()[j]));
  const variances = diagonal.map((value, i) => robustEntry?.(i, i) ?? value * dispersion);
  return {
    coefficients,
    z: coefficients.map((value, i) => value / Math.sqrt(variances[i]) || 0),
    robust: meat && {
      wald: () => waldStatistic(coefficients, sandwich(inverse(), meat), Number(intercept)),
      designEffects: variances.map((variance, i) => variance / (diagonal[i] * dispersion)),
    },
    jointTest(positions) {
      const size = positions.length;
      const classical = blockOf(positions, (i, j) => inverse()[i][j] * dispersion);
      const covariance = robustEntry ? blockOf(positions, robustEntry) : classical;
      const statistic = waldStatistic(pick(coefficients, positions), covariance, 0);
      if (!robustEntry) return { statistic, designEffect: 1 };
      // Rao and Scott's first-order correction is the mean eigenvalue of classical⁻¹ × robust.
      const [factor, rows] = [choleskyOf(classical, size), rowsOf(covariance, size)];
      const trace = factor.members.reduce((sum, j) => sum + factor.solveAll(rows[j])[j], 0);
      return { statistic, designEffect: trace / factor.members.length };
    },
  };
}

/**
 * The shortest change of coefficients, under the information, that equals `values` at `positions`. Taking it from
 * coefficients with those values removes their terms. `columns` are the positions' columns of the inverse information,
 * `weights` combine them into the change, and `statistic` is its squared length: Wald's chi-square.
 */
export function removalStep(columns: readonly Float64Array[], positions: readonly number[], values: Float64Array) {
  const factor = choleskyOf(
    new Float64Array(columns.flatMap((column) => [...pick(column, positions)])),
    positions.length,
  );
  const own = pick(values, positions);
  const weights = factor.solveAll(own);
  const step = new Float64Array(values.length);
  for (const [i, column] of columns.entries()) addScaled(step, weights[i], column, step.length);
  return { step, weights, statistic: dot(weights, own) };
}

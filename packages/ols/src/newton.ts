import { addScaled, type Context, dot, normalTail, runWith, type Work } from "@scorecard/numerics";
import { type Cholesky, choleskyOf } from "./cholesky";
import { inverseOf, sandwich, submatrix } from "./covariance";
import type { Derivatives } from "./derivatives";

/** When Newton's method stops. */
export interface NewtonOptions {
  /**
   * It stops at a step that moves no term's log-odds by more than this, in root mean square. That step is still
   * taken, which leaves an error near the square of this. The standard errors are those from before it.
   */
  readonly tolerance?: number;
  /** For a rough fit: it also stops after a step that gains less than this share of the log-likelihood. */
  readonly leastGain?: number;
  /** For a rough fit: it also stops after a step that moves no coefficient by more than this. */
  readonly leastStep?: number;
  readonly maxEvaluations?: number;
}

export interface NewtonFit {
  readonly coefficients: Float64Array;
  readonly logLikelihood: number;
  /** At the last point evaluated, which is one tiny step short of `coefficients`. */
  readonly derivatives: Derivatives;
  /** The factor of that Hessian. A coefficient that is no member is collinear, and has kept its starting value. */
  readonly cholesky: Cholesky;
  readonly converged: boolean;
  readonly separated: boolean;
  /** Under separation, the coefficients that run away, fastest first. */
  readonly diverging: readonly number[];
  readonly evaluations: number;
}

/** No trial step moves a term's log-odds further, so one from a poor start needs few halvings. */
const LONGEST_STEP = 20;

function fastest(moves: Float64Array): number[] {
  const most = Math.max(...moves);
  return [...moves.keys()].filter((j) => moves[j] > 0.05 * most).sort((a, b) => moves[b] - moves[a]);
}

/**
 * Maximises a logistic log-likelihood by Newton's method, halving any step that lowers it. Near a maximum the steps
 * shrink quadratically. Under separation they keep their length while the gain or the curvature along them vanishes.
 * `scales` gives each column's root mean square; without it the first column must be the intercept.
 */
export function* newton(
  evaluate: (coefficients: Float64Array) => Work<Derivatives>,
  start: Float64Array,
  { tolerance = 1e-6, leastGain = 0, leastStep = 0, maxEvaluations = 100 }: NewtonOptions = {},
  scales?: Float64Array,
): Work<NewtonFit> {
  const size = start.length;
  let coefficients: Float64Array = start.slice();
  let derivatives = yield* evaluate(coefficients);
  let cholesky = choleskyOf(derivatives.hessian, size);
  let evaluations = 1;
  const free = cholesky.members;
  const spreads = scales ?? cholesky.gram.squares.map((squares) => Math.sqrt(squares / derivatives.hessian[0]));
  const negligible = 1e-13 * Math.abs(derivatives.logLikelihood);
  const end = (state: "converged" | "separated" | "failed", moves: Float64Array, gain = 0): NewtonFit => ({
    coefficients,
    logLikelihood: derivatives.logLikelihood + gain,
    derivatives,
    cholesky,
    converged: state === "converged",
    separated: state === "separated",
    diverging: state === "separated" ? fastest(moves) : [],
    evaluations,
  });

  for (let lastGain = Infinity; ; ) {
    const step = cholesky.solveAll(derivatives.gradient);
    const gain = dot(step, derivatives.gradient) / 2;
    const moves = step.map((value, j) => Math.abs(value) * spreads[j]);
    const longest = Math.max(0, ...moves);
    if (!Number.isFinite(longest + derivatives.logLikelihood)) return end("failed", moves);
    // A gain that is negligible and no longer falls is either a runaway step or, if the step is short, rounding.
    const stalled = gain < negligible && gain > lastGain / 5;
    if (stalled && longest > 1e-4) return end("separated", moves);
    const isNear =
      (leastGain > 0 && gain < -leastGain * derivatives.logLikelihood) ||
      step.every((value) => Math.abs(value) < leastStep);
    if (stalled || isNear || (longest <= tolerance && gain <= 100 * negligible)) {
      coefficients = addScaled(coefficients.slice(), 1, step);
      return end("converged", moves, gain);
    }
    lastGain = gain;
    const floor = derivatives.logLikelihood - 10 * negligible;
    for (
      let share = Math.min(1, Math.max(LONGEST_STEP, 2 * largestTerm(coefficients, spreads)) / longest);
      ;
      share /= 2
    ) {
      if (evaluations >= maxEvaluations) return end("failed", moves);
      const trial = addScaled(coefficients.slice(), share, step);
      const found = yield* evaluate(trial);
      evaluations++;
      if (!(found.logLikelihood >= floor)) continue;
      const next = choleskyOf(found.hessian, size, free);
      if (next.members.length === free.length) [coefficients, derivatives, cholesky] = [trial, found, next];
      else if (gain < 1e9 * negligible) return end("separated", moves);
      else continue;
      break;
    }
  }
}

const largestTerm = (coefficients: Float64Array, spreads: Float64Array): number =>
  coefficients.reduce((most, value, j) => Math.max(most, Math.abs(value) * spreads[j]), 0);

/** The result of `solveLogistic`. */
export interface LogisticSolution extends Omit<NewtonFit, "cholesky"> {
  /** Sandwich errors when the derivatives have its `meat`. NaN for a collinear column, whose p-value is 1. */
  readonly stdErrors: Float64Array;
  readonly pValues: Float64Array;
}

/**
 * Logistic regression by Newton's method, when the rows are elsewhere: `evaluate` sums them. The intercept comes first.
 *
 * @example
 * const fit = await solveLogistic(async (at) => logisticDerivatives(rows, at), new Float64Array(rows.columns + 1));
 * console.log(fit.coefficients, fit.stdErrors);
 */
export async function solveLogistic(
  evaluate: (coefficients: Float64Array) => Promise<Derivatives>,
  start: Float64Array,
  options: NewtonOptions & Pick<Context, "signal"> = {},
): Promise<LogisticSolution> {
  function* ask(coefficients: Float64Array): Work<Derivatives> {
    return (yield () => evaluate(coefficients)) as Derivatives;
  }
  const { cholesky, ...fit } = await runWith(newton(ask, start, options), options);
  const { meat } = fit.derivatives;
  const { members } = cholesky;
  const robust = meat && sandwich(inverseOf(cholesky), submatrix(meat, start.length, members));
  const stdErrors = new Float64Array(start.length).fill(Number.NaN);
  cholesky.inverseDiagonal().forEach((variance, i) => {
    stdErrors[members[i]] = Math.sqrt(robust ? robust[i * members.length + i] : variance);
  });
  const pValues = stdErrors.map((error, j) => (error > 0 ? 2 * normalTail(Math.abs(fit.coefficients[j]) / error) : 1));
  return { ...fit, stdErrors, pValues };
}

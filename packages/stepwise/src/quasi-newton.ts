import { addScaled, dot, type Work } from "@scorecard/numerics";
import type { Derivatives } from "@scorecard/ols";

export type Evaluation = Pick<Derivatives, "logLikelihood" | "gradient">;

export interface Maximisation {
  evaluate(point: Float64Array): Work<Evaluation>;
  /** The inverse of a negated Hessian from nearby, times a gradient. */
  solve(gradient: Float64Array): Float64Array;
  /** Whether a step that should gain so much, from this value, is the last. */
  hasConverged(gain: number, value: number, step: Float64Array): boolean;
  readonly maxPasses: number;
}

/** A fall in value of less than this may be rounding. */
const NOISE = 1e-3;

/** A secant pair: the step s, the fall y in the gradient along it, and their product. */
interface Secant {
  readonly step: Float64Array;
  readonly fall: Float64Array;
  readonly curvature: number;
}

/** Nocedal's two-loop recursion. */
function bfgsStep(gradient: Float64Array, secants: readonly Secant[], solve: Maximisation["solve"]): Float64Array {
  const rest = gradient.slice();
  const alphas: number[] = [];
  for (let i = secants.length - 1; i >= 0; i--) {
    alphas[i] = dot(secants[i].step, rest) / secants[i].curvature;
    addScaled(rest, -alphas[i], secants[i].fall);
  }
  const out = solve(rest);
  for (const [i, { step, fall, curvature }] of secants.entries())
    addScaled(out, alphas[i] - dot(fall, out) / curvature, step);
  return out;
}

/**
 * Maximises a concave function from its gradients alone, by the BFGS method, and moves `point` in place. It gives the
 * value that the last step should reach, or nothing if it runs out of passes.
 */
export function* quasiNewton(point: Float64Array, problem: Maximisation): Work<number | undefined> {
  const secants: Secant[] = [];
  let last: (Evaluation & { step: Float64Array }) | undefined;
  for (let pass = 0; pass < problem.maxPasses; pass++) {
    const { logLikelihood: value, gradient } = yield* problem.evaluate(point);
    if (last && !(value > last.logLikelihood - NOISE)) {
      last.step = last.step.map((length) => length / 2);
      addScaled(point, -1, last.step);
      continue;
    }
    if (last) {
      const fall = addScaled(last.gradient, -1, gradient);
      const curvature = dot(fall, last.step);
      if (curvature > 0) secants.push({ step: last.step, fall, curvature });
    }
    const step = bfgsStep(gradient, secants, problem.solve);
    const gain = dot(step, gradient) / 2;
    addScaled(point, 1, step);
    if (problem.hasConverged(gain, value, step)) return value + gain;
    last = { logLikelihood: value, gradient, step };
  }
  return undefined;
}

import { sumOf } from "@scorecard/numerics";
import type { Residuals } from "@scorecard/sample";

/** The residuals of several folds as one. */
export const pooledResiduals = (folds: readonly Residuals[]): Residuals => ({
  gradient: sumOf(folds.map((fold) => fold.gradient)),
  curvature: sumOf(folds.map((fold) => fold.curvature)),
});

/**
 * The score and the information of a cross-validated score test. `learn` takes the residuals of the other folds and of
 * the held one, and gives the values that it learnt from the first, with the held fold's residuals in the same cells.
 */
export function heldOutScore(
  folds: readonly Residuals[],
  learn: (rest: Residuals, held: Residuals) => readonly [values: ArrayLike<number>, held: Residuals],
): { score: number; information: number } {
  let [score, information] = [0, 0];
  for (const held of folds) {
    const [values, { gradient, curvature }] = learn(pooledResiduals(folds.filter((fold) => fold !== held)), held);
    for (let cell = 0; cell < values.length; cell++) {
      score += values[cell] * gradient[cell];
      information += values[cell] * values[cell] * curvature[cell];
    }
  }
  return { score, information };
}

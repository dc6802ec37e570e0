import { range } from "@scorecard/numerics";
import { vifOf } from "@scorecard/ols";
import { tidy } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import type { Feature } from "../encode/feature";
import { derivativesOf, type Model, withFeatures } from "../regression/logistic";

/**
 * Rao's score test of each candidate as one more variable of a fitted model, as a chi-square, or 0 for a wrong sign.
 * It allows the other coefficients to change, so it credits a formula that would replace its own columns.
 */
export async function scoreTests(source: Source, model: Model, candidates: readonly Feature[]): Promise<number[]> {
  const { gradient, hessian } = await derivativesOf(source, withFeatures(model, [...model.features, ...candidates]));
  const [size, fitted] = [gradient.length, model.coefficients.length];
  return range(candidates.length, fitted).map((j) => {
    const kept = [...range(fitted), j];
    const products = Float64Array.from(kept.flatMap((row) => kept.map((column) => hessian[row * size + column])));
    const information =
      (hessian[j * size + j] - hessian[j] ** 2 / hessian[0]) / vifOf(products, kept.length)[fitted - 1];
    return gradient[j] > 0 && information > 0 ? tidy(gradient[j] ** 2 / information, 8) : 0;
  });
}

import { allocate, rowsOf, type Work } from "@scorecard/numerics";
import { logistic } from "@scorecard/runtime";
import { unitLeverages } from "./combinations";
import type { Design } from "./design";
import { centreOf, combine, pickColumns } from "./frame";
import { crossProducts } from "./products";

/** A row with a leverage this close to 1 is fitted exactly, so its residual says nothing of its variance. */
const FITTED_EXACTLY = 1e-7;

/** Each row's residual, and the variance that the classical model gives it, up to a common factor. */
function residualsOf(design: Design, predictors: Float64Array) {
  const { response, offset, weights } = design;
  const centre = design.intercept ? centreOf(response) : 0;
  const residuals = new Float64Array(design.rows);
  const variances = new Float64Array(design.rows);
  for (let row = 0; row < design.rows; row++) {
    if (design.model === "ols") {
      residuals[row] = response[row] - centre - predictors[row];
      variances[row] = weights && design.weighting === "precision" ? 1 / weights[row] : 1;
    } else {
      const p = logistic(predictors[row] + (offset?.values[row] ?? 0));
      residuals[row] = response[row] - p;
      variances[row] = p * (1 - p);
    }
  }
  return { residuals, variances };
}

/**
 * The rows of the meat of the sandwich estimator, the sum of w²e²xx', in MacKinnon and White's forms. HC1 multiplies
 * it by n / (n − k). HC2 divides each e² by 1 − h, where h is the row's leverage, and HC3 by (1 − h)². `bread` is the
 * inverse information. The coefficients are those of the centred columns and, for least squares, the centred response.
 */
export function* sandwichMeat(
  design: Design,
  members: readonly number[],
  coefficients: Float64Array,
  bread: readonly Float64Array[],
): Work<Float64Array[]> {
  const { rows, count, sandwich } = design;
  const frame = pickColumns(design, members);
  const { residuals, variances } = residualsOf(design, combine(frame, coefficients));
  const leverages = sandwich === "HC2" || sandwich === "HC3" ? yield* unitLeverages(frame, bread) : undefined;
  const degrees = Math.max(1, count - members.length);
  const weights = allocate(Float64Array, rows);
  const exact: number[] = [];
  let [squares, expected] = [0, 0];
  for (let row = 0; row < rows; row++) {
    // A frequency stands for that many rows of weight 1.
    const given = design.weights?.[row] ?? 1;
    const own = design.weighting === "frequency" ? 1 : given;
    // 1 − h
    const complement = leverages ? 1 - own * (design.model === "ols" ? 1 : variances[row]) * leverages[row] : 1;
    const inflation =
      sandwich === "HC1" ? count / degrees : sandwich === "HC3" ? 1 / (complement * complement) : 1 / complement;
    weights[row] = given * own * inflation * residuals[row] ** 2;
    if (complement < FITTED_EXACTLY) exact.push(row);
    squares += given * residuals[row] ** 2;
    expected += given * variances[row];
  }
  // Such a row, as that of an indicator of one row, is given the variance that the other rows show.
  const dispersion = ((squares / expected) * count) / degrees;
  for (const row of exact) weights[row] = (design.weights?.[row] ?? 1) ** 2 * dispersion * variances[row];
  return rowsOf((yield* crossProducts({ ...frame, weights })).matrix, members.length);
}

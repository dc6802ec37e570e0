import * as search from "../../packages/stepwise/dist/index.js";
import { createPool } from "../../packages/stepwise/dist/node.js";
import { onPredictors } from "../growth/predictors.mjs";

const backward = (model) =>
  onPredictors(
    ({ x, bad }) =>
      () =>
        search.stepwise(x, bad, { model }),
  );

/** A search that adds can take every numeric column, however many. */
const both =
  (model) =>
  ({ numbers, sample }) =>
  () =>
    search.stepwise(numbers, sample.bad, { model, direction: "both" });

const onSums = (call) =>
  onPredictors(({ names, bad, derivativesAt, start }) => {
    const derivatives = derivativesAt(start);
    return () => call({ names, rows: bad.length, at: start, derivatives });
  });

/** At coefficients of 0 every probability is a half, so the derivatives give the plain cross-products. */
function asCrossProducts({ names, rows, derivatives: { gradient, hessian } }) {
  const crossResponse = gradient.map((score, j) => score + 2 * hessian[j]);
  const crossProducts = hessian.map((value) => 4 * value);
  return { names, rows, crossProducts, crossResponse, responseSquares: crossResponse[0] };
}

export const overRows = {
  "stepwise, backward": backward("ols"),
  "stepwise, both ways": both("ols"),
  "stepwise, logistic backward": backward("logit"),
  "stepwise, logistic both ways": both("logit"),
  selectVariables: onPredictors(
    ({ options }, { table }) =>
      () =>
        search.selectVariables(table, options),
  ),
  selectOnCrossProducts: onSums((problem) => search.selectOnCrossProducts(asCrossProducts(problem))),
  selectOnQuadratic: onSums((problem) => search.selectOnQuadratic(problem, { direction: "both" })),
};

export const perCall = {
  createPool: () => () => createPool(2).close(),
};

import { logistic } from "@scorecard/runtime";
import type { Coded } from "./coded";
import type { LinearModel } from "./model";
import { type DistanceFinder, distanceFinder, toRbf } from "./rbf";
import { writeTerms } from "./terms";

interface LinearForm {
  readonly intercept: number;
  readonly slopes: Float64Array;
  readonly gamma: number;
  readonly distancesOf?: ReturnType<DistanceFinder>;
}

function linearProbabilities(form: LinearForm, points: Float64Array, width: number, count: number): Float64Array {
  const { intercept, slopes, gamma, distancesOf } = form;
  const probabilities = new Float64Array(count);
  for (let row = 0, at = 0; row < count; row++, at += width) {
    const values = distancesOf ? toRbf(distancesOf(points.subarray(at, at + width)), gamma) : points;
    const first = distancesOf ? 0 : at;
    let sum = intercept;
    for (let i = 0; i < slopes.length; i++) sum += slopes[i] * values[first + i];
    probabilities[row] = logistic(sum);
  }
  return probabilities;
}

/** Gives the function that finds the probability of the second class for `count` rows from `first`. */
export function linearPredictor(
  model: LinearModel,
  finderOf = distanceFinder,
): (coded: Coded, first: number, count: number) => Float64Array {
  const { terms, intercept, coefficients, kernel } = model;
  const distancesOf = kernel && finderOf(kernel.centres.map((centre) => new Float64Array(centre)));
  const form = { intercept, slopes: Float64Array.from(coefficients), gamma: kernel?.gamma ?? 0, distancesOf };
  let points = new Float64Array(0);
  return (coded, first, count) => {
    const width = terms.length;
    if (points.length < count * width) points = new Float64Array(count * width);
    writeTerms(terms, coded, first, first + count, points, width);
    return linearProbabilities(form, points, width, count);
  };
}

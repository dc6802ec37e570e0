import { logistic } from "@scorecard/runtime";
import type { Coded } from "./coded";
import type { LinearModel, TreeModel } from "./model";
import { distanceFinder, toRbf, writeTerm } from "./terms";
import { addLeaves, type LeafFinder } from "./tree";

/** How many of a model's trees a fit limited to `limit` would have kept. With early stopping it can be fewer. */
export function treesKept({ validationLoss }: Pick<TreeModel, "validationLoss">, limit: number): number {
  if (!validationLoss) return limit;
  let best = 0;
  for (let i = 1; i < Math.min(limit, validationLoss.length); i++)
    if (validationLoss[i] < validationLoss[best]) best = i;
  return best + 1;
}

/**
 * For the `count` rows that `findLeaves` walks, the probability of each class but the first, row after row, as it
 * stands after each of the ascending `stages` of trees.
 */
export function treeProbabilities(
  model: Pick<TreeModel, "kind" | "classes" | "intercept" | "trees">,
  findLeaves: LeafFinder,
  count: number,
  stages: readonly number[] = [Infinity],
): Float64Array[] {
  const { trees } = model;
  const width = model.classes.length - 1;
  const sums = new Float64Array(count * width).fill(model.intercept ?? 0);
  const probabilities: Float64Array[] = [];
  let added = 0;
  for (const stage of stages) {
    for (; added < Math.min(stage, trees.length); added++)
      addLeaves(sums, findLeaves(trees[added]), trees[added].values, width);
    probabilities.push(model.kind === "boosting" ? sums.map(logistic) : divided(sums, added));
  }
  return probabilities;
}

function divided(sums: Float64Array, count: number): Float64Array {
  const means = new Float64Array(sums.length);
  for (let i = 0; i < sums.length; i++) means[i] = sums[i] / count;
  return means;
}

function linearSum(intercept: number, slopes: Float64Array, values: Float64Array): number {
  let sum = intercept;
  for (let i = 0; i < slopes.length; i++) sum += slopes[i] * values[i];
  return sum;
}

/** Gives the function that finds the probability of the second class for `count` rows from `first`. */
export function linearPredictor(
  model: LinearModel,
  finderOf = distanceFinder,
): (coded: Coded, first: number, count: number) => Float64Array {
  const { terms, intercept, coefficients } = model;
  const { gamma = 0, centres: given } = model.kernel ?? {};
  const centres = given?.map((centre) => new Float64Array(centre));
  const distancesOf = centres && finderOf(centres);
  const slopes = Float64Array.from(coefficients);
  let points = new Float64Array(0);
  return (coded, first, count) => {
    const width = terms.length;
    if (points.length < count * width) points = new Float64Array(count * width);
    for (let j = 0; j < width; j++) writeTerm(terms[j], coded, first, first + count, points, j, width);
    const probabilities = new Float64Array(count);
    for (let row = 0, at = 0; row < count; row++, at += width) {
      const point = points.subarray(at, at + width);
      probabilities[row] = logistic(
        linearSum(intercept, slopes, distancesOf ? toRbf(distancesOf(point), gamma) : point),
      );
    }
    return probabilities;
  };
}

/** One class's probability for a row, out of those of each class but the first. */
export function classProbability(probabilities: Float64Array, classes: number, row: number, label: number): number {
  const at = row * (classes - 1);
  if (label > 0) return probabilities[at + label - 1];
  let rest = 1;
  for (let k = 0; k < classes - 1; k++) rest -= probabilities[at + k];
  return Math.max(0, rest);
}

/** A row's likeliest class. A tie goes to the earlier. */
export function likeliestClass(probabilities: Float64Array, classes: number, row: number): number {
  let best = 0;
  let most = classProbability(probabilities, classes, row, 0);
  for (let label = 1; label < classes; label++) {
    const probability = classProbability(probabilities, classes, row, label);
    if (probability > most) [best, most] = [label, probability];
  }
  return best;
}

import type { Coded } from "./coded";
import type { LinearModel, Model, TreeModel } from "./model";
import { termValue } from "./terms";
import { treeAdder } from "./tree";

const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** How many of a model's trees a fit limited to `limit` would have kept. With early stopping it can be fewer. */
export function treesKept({ validationLoss }: Pick<TreeModel, "validationLoss">, limit: number): number {
  if (!validationLoss) return limit;
  let best = 0;
  for (let i = 1; i < Math.min(limit, validationLoss.length); i++)
    if (validationLoss[i] < validationLoss[best]) best = i;
  return best + 1;
}

function treeStages(
  model: TreeModel,
  coded: Coded,
  first: number,
  count: number,
  stages: readonly number[],
): Float64Array[] {
  const width = model.classes.length - 1;
  const sums = new Float64Array(count * width).fill(model.intercept ?? 0);
  const addTree = treeAdder(coded, first, width, sums);
  let added = 0;
  return stages.map((stage) => {
    for (; added < Math.min(stage, model.trees.length); added++) addTree(model.trees[added]);
    return sums.map(model.kind === "boosting" ? logistic : (sum) => sum / added);
  });
}

function linearLogOdds({ terms, kernel, intercept, coefficients }: LinearModel, coded: Coded, row: number): number {
  let sum = intercept;
  if (!kernel) {
    for (let j = 0; j < terms.length; j++) sum += coefficients[j] * termValue(terms[j], coded, row);
    return sum;
  }
  const point = terms.map((term) => termValue(term, coded, row));
  kernel.centres.forEach((centre, i) => {
    let distance = 0;
    for (let j = 0; j < centre.length; j++) distance += (point[j] - centre[j]) ** 2;
    sum += coefficients[i] * Math.exp(-kernel.gamma * distance);
  });
  return sum;
}

/**
 * For `count` rows from `first`, the probability of each class but the first, row after row. A model of trees gives
 * them as they stand after each of the ascending `stages` of trees, in one pass.
 */
export function probabilitiesOf(
  model: Model,
  coded: Coded,
  first: number,
  count: number,
  stages: readonly number[] = [Infinity],
): Float64Array[] {
  if ("trees" in model) return treeStages(model, coded, first, count, stages);
  return [new Float64Array(count).map((_, i) => logistic(linearLogOdds(model, coded, first + i)))];
}

/** One class's probability for a row, out of what `probabilitiesOf` gives. */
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

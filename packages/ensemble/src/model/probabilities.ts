import { logistic } from "@scorecard/runtime";
import type { TreeModel } from "./model";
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

import { type Context, meanOf } from "@scorecard/numerics";
import { type Fields, type Given, pickOptions, readOptions, shape } from "@scorecard/runtime";
import { forManyFits } from "../data/coding";
import type { Dataset } from "../data/dataset";
import { METRICS, type Measures, type Metric, measure, metricField } from "../prediction/measures";
import type { Split } from "../splits/folds";
import { orderWarnings, splitDataset, splitFields } from "../splits/split-dataset";
import { foldTaker } from "../splits/take-fold";
import { foldError, withinNoise } from "./fold-statistics";
import { candidatesOf, type Grid, MAX_CANDIDATES, type Params } from "./grid";
import type { Learner } from "./learner";
import { within } from "./progress";

export const searchFields = {
  metric: metricField,
  random: shape.optional(
    shape.integer("Try this many random points of the grid, and not all.", { minimum: 1, maximum: MAX_CANDIDATES }),
  ),
  ...splitFields,
};

export interface SearchOptions<F> extends Given<typeof searchFields> {
  readonly grid: Grid;
  /** Options of the model that are the same for every candidate. */
  readonly fixed?: Given<F>;
  /** False skips the last fit of the winner on all rows. */
  readonly refit?: boolean;
}

export interface Trial {
  readonly params: Params;
  readonly mean: number;
  readonly stdError: number;
  readonly folds: number[];
  /** Whether the winner's lead over it could be chance. */
  readonly withinNoise: boolean;
}

export interface Search<M> {
  readonly metric: Metric;
  readonly best: Params;
  /** Whether there are other candidates and the winner is within noise of every one. */
  readonly withinNoise: boolean;
  /** In the order of the grid. */
  readonly results: Trial[];
  readonly warnings: string[];
  readonly model?: M;
}

/** Candidates that differ only in the nested option, in its order. One fit serves them all. */
function nestedGroups(candidates: readonly Params[], nested: string | undefined): number[][] {
  if (nested === undefined) return candidates.map((_, i) => [i]);
  const groups = new Map<string, number[]>();
  candidates.forEach((params, i) => {
    const key = JSON.stringify({ ...params, [nested]: undefined });
    groups.set(key, [...(groups.get(key) ?? []), i]);
  });
  return [...groups.values()].map((group) =>
    group.sort((a, b) => Number(candidates[a][nested]) - Number(candidates[b][nested])),
  );
}

/** Each candidate's measures on each fold. */
async function runTrials(
  learner: Learner,
  data: Dataset,
  splits: readonly Split[],
  candidates: readonly Params[],
  context: Context,
): Promise<Measures[][]> {
  const { nested } = learner;
  const groups = nestedGroups(candidates, nested);
  const measures = candidates.map((): Measures[] => []);
  const reused = learner.keepsNoRows ? foldTaker(data) : undefined;
  let fits = 0;
  for (const split of splits) {
    const [learnt, test] = (reused ?? foldTaker(data))(split);
    const train = forManyFits(learnt);
    for (const group of groups) {
      context.signal?.throwIfAborted();
      const inner = within(context, `Fit ${++fits} of ${splits.length * groups.length}`);
      const model = await learner.fit(train, candidates[group[group.length - 1]], inner);
      const limits = nested && group.length > 1 ? group.map((i) => Number(candidates[i][nested])) : undefined;
      const predictions = await learner.predict(model, test, inner, limits);
      for (const [place, i] of group.entries()) measures[i].push(measure(predictions[place], test));
    }
  }
  return measures;
}

/**
 * Stratified k-fold cross-validation of one setting of a model. It gives every measure on each fold.
 *
 * @example
 * const aucs = (await crossValidate(learners.forest, datasetFrom(X, y), { folds: 5 })).map(({ auc }) => auc);
 */
export async function crossValidate<F extends Fields>(
  learner: Learner<unknown, F>,
  all: Dataset,
  { fixed, ...options }: Given<typeof splitFields> & { readonly fixed?: Given<F> } = {},
  context: Context = {},
): Promise<Measures[]> {
  const settings = readOptions(splitFields, options);
  const { data, splits } = splitDataset(all, settings);
  const candidate = { ...pickOptions(learner.fields, { seed: settings.seed }), ...fixed };
  return (await runTrials(learner, data, splits, [candidate], context))[0];
}

/**
 * Grid or random search by stratified k-fold cross-validation, over any `Learner` and a dataset. A tie goes to the
 * earlier candidate. `gridSearch` does the same on plain arrays.
 *
 * @example
 * const { best, model } = await search(learners.boosting, datasetFrom(X, y), { grid: { maxLeaves: [4, 16] } });
 */
export async function search<M, F extends Fields, Refit extends boolean = true>(
  learner: Learner<M, F>,
  all: Dataset,
  { grid = {}, fixed, refit, ...options }: SearchOptions<F> & { readonly refit?: Refit },
  context: Context = {},
): Promise<Omit<Search<M>, "model"> & { readonly model: Refit extends true ? M : undefined }> {
  const settings = readOptions(searchFields, options);
  const { metric, seed } = settings;
  const tried = candidatesOf(grid, learner.fields, seed, settings.random);
  const candidates = tried.map((params) => ({ ...pickOptions(learner.fields, { seed }), ...fixed, ...params }));
  const { data, splits } = splitDataset(all, settings);
  const trials = await runTrials(learner, data, splits, candidates, context);
  const scores = trials.map((folds) => folds.map((fold) => fold[metric]));

  const signedMeans = scores.map((folds) => METRICS[metric] * meanOf(folds));
  const winner = signedMeans.indexOf(Math.max(...signedMeans));
  const results = scores.map((folds, i) => ({
    params: tried[i],
    mean: meanOf(folds),
    stdError: foldError(folds, splits),
    folds,
    withinNoise: withinNoise(scores[winner], folds, splits),
  }));
  const model =
    refit === false ? undefined : await learner.fit(data, candidates[winner] as Given<F>, within(context, "Last fit"));
  return {
    metric,
    best: tried[winner],
    withinNoise: results.length > 1 && results.every((trial) => trial.withinNoise),
    results,
    warnings: orderWarnings(data, settings),
    model: model as Refit extends true ? M : undefined,
  };
}

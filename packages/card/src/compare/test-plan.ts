// The rows that the models learn from and are tested on.
import type { Dataset } from "@scorecard/ensemble";
import { datasetOf, foldTaker, leaveOut, splitDataset } from "@scorecard/ensemble/parts";
import { allocate } from "@scorecard/numerics";
import { optionName } from "@scorecard/runtime";
import { type Part, predictorsOf, type Samples } from "@scorecard/sample";
import { columnOf, gather, withoutZeroWeights } from "@scorecard/table";
import { foldParts } from "@scorecard/validation";
import { trainingDataset } from "./dataset";
import type { Settings } from "./options";

export interface TestPlan {
  readonly data: Dataset;
  readonly on: "folds" | "periods" | "test";
  /** Each gives a fold's training and test rows. They last until the next fold's are made. */
  readonly folds: readonly (() => readonly [Dataset, Dataset])[];
}

const withWeights = (data: Dataset, { kept, weights }: Part): Dataset => ({
  ...data,
  weights: weights && { ...weights, values: gather(weights.values, kept, allocate(Float64Array, kept.length)) },
});

/** The folds on which `fit` cross-validates, unless one of them lacks goods or bads. */
function foldsOfFit(all: Dataset, samples: Samples, { folds, seed }: Settings): TestPlan["folds"] | undefined {
  const { labels, groups } = all;
  const parts = foldParts(predictorsOf(withoutZeroWeights(samples.training), samples), { folds, seed, groups });
  if (!parts.flat().every(({ kept }) => kept.some((row) => labels[row] !== labels[kept[0]]))) return undefined;
  // A row's frequency may be split between a fold's two sides.
  const takeFold = foldTaker(all, Math.max(...parts.map(([train, test]) => train.kept.length + test.kept.length)));
  return parts.map(([train, test]) => () => {
    const [learnt, tested] = takeFold({ train: train.kept, test: test.kept });
    return [withWeights(learnt, train), withWeights(tested, test)];
  });
}

export function testPlanOf(samples: Samples, settings: Settings): TestPlan {
  const { period, time, shuffle } = settings;
  const usable = trainingDataset(samples, settings);
  const test = time === undefined ? (samples.test ?? samples.outOfTime) : undefined;
  const all =
    period === undefined
      ? usable
      : leaveOut(usable, columnOf(usable, period, optionName("period")).name, "it is the period");
  if (!test) {
    const ofFit = shuffle && time === undefined && foldsOfFit(all, samples, settings);
    if (ofFit) return { data: all, on: "folds", folds: ofFit };
    const { data, splits } = splitDataset(all, settings);
    const takeFold = foldTaker(data);
    const folds = splits.map((split) => () => takeFold(split));
    return { data, on: time === undefined ? "folds" : "periods", folds };
  }
  const skipped = new Set(all.leftOut.map(({ name }) => name));
  for (const { name } of all.columns)
    if (!skipped.has(name)) columnOf(test, name, `the models in the ${optionName("test")} table`);
  return { data: all, on: "test", folds: [() => [all, datasetOf(test)]] };
}

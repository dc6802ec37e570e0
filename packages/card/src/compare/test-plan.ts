// The rows that the models learn from and are tested on.
import type { Dataset } from "@scorecard/ensemble";
import { datasetOf, foldTaker, leaveOut, splitDataset } from "@scorecard/ensemble/parts";
import { optionName } from "@scorecard/runtime";
import type { Samples } from "@scorecard/sample";
import { columnOf } from "@scorecard/table";
import { trainingDataset } from "./dataset";
import type { Settings } from "./options";

export interface TestPlan {
  readonly data: Dataset;
  readonly on: "folds" | "periods" | "test";
  /** Each gives a fold's training and test rows. They last until the next fold's are made. */
  readonly folds: readonly (() => readonly [Dataset, Dataset])[];
}

export function testPlanOf(samples: Samples, settings: Settings): TestPlan {
  const { period, time } = settings;
  const usable = trainingDataset(samples, settings);
  const test = time === undefined ? (samples.test ?? samples.outOfTime) : undefined;
  const all =
    period === undefined
      ? usable
      : leaveOut(usable, columnOf(usable, period, optionName("period")).name, "it is the period");
  if (!test) {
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

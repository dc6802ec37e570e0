import type { Dataset } from "@scorecard/ensemble";
import { datasetOf, type LeftOut } from "@scorecard/ensemble/parts";
import { OptionError, optionName } from "@scorecard/runtime";
import { groupsOf, predictorsOf, type Samples } from "@scorecard/sample";
import { withoutZeroWeights } from "@scorecard/table";

/** The columns that are learnt from whatever they look like: those that are forced or allowed. */
export function keptColumns({ allowed = [] }: Samples, force: readonly string[]): string[] {
  return [...force, ...allowed.map(({ name }) => name)];
}

/** The columns that no model may use, and why. */
export function barredColumns({ barred }: Samples): LeftOut[] {
  return barred.map(({ name, reason }) => ({ name, reason }));
}

/** The training rows as challengers take them, with their groups. `time` orders the folds, so it is kept. */
export function trainingDataset(
  samples: Samples,
  { time, period, force }: { readonly force: readonly string[]; readonly time?: string; readonly period?: string },
): Dataset {
  if (samples.training.shares)
    throw new OptionError(`Tuning is for classes, and cannot take ${optionName("outcome")} share.`, "outcome");
  const training = withoutZeroWeights(samples.training);
  return {
    ...datasetOf(predictorsOf(training, samples, time), keptColumns(samples, force)),
    groups: groupsOf(training, samples, time ?? period),
  };
}

// A customer's rows and the copies of an applicant are less evidence than independent rows, wherever a model learns.
import { designEffectFor } from "@scorecard/fit";
import type { Context } from "@scorecard/numerics";
import {
  commonGroupsOf,
  type Groups,
  memorySource,
  residualEffect,
  type Source,
  withDesignEffect,
} from "@scorecard/sample";
import type { Sample } from "@scorecard/table";
import type { Opened } from "./source";

const effectInMemory = async (source: Source, sample: Sample, groups: Groups | undefined, context: Context) =>
  groups ? designEffectFor(source, (model) => residualEffect(sample, groups, model), context) : 1;

/** The training rows as a source whose tests allow for their groups. */
export function learningSource({ training, samples, inDatabase }: Opened, context: Context, period?: string): Source {
  return withDesignEffect(training, async () => {
    if (samples)
      return effectInMemory(training, samples.training, commonGroupsOf(samples.training, samples, period), context);
    return (await inDatabase?.hasGroups()) && inDatabase
      ? designEffectFor(training, inDatabase.residualEffect, context)
      : 1;
  });
}

/** The same for a sample of predictors, whose groups are known, or else whose design effect is. */
export function groupedSource(sample: Sample, groups: Groups | undefined, context: Context, effect?: number): Source {
  const source = memorySource(sample, context);
  return withDesignEffect(source, async () => effect ?? effectInMemory(source, sample, groups, context));
}

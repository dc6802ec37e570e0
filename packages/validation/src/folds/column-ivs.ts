import { withoutManualLimits } from "@scorecard/binning/parts";
import { type BinningJob, binColumns } from "@scorecard/fit";
import type { Context } from "@scorecard/numerics";
import type { Source } from "@scorecard/sample";
import type { Folds } from "./folds";
import { outOfFoldIvs } from "./test-fold";

/** The binning of a fold. Limits and merges were checked on all rows, and a fold must not fail them by chance. */
export function foldBinning({ variables = {}, ...options }: BinningJob): BinningJob {
  const choices = Object.entries(variables).map(([name, own]) => [name, withoutManualLimits(own)]);
  return { ...options, variables: Object.fromEntries(choices), crossValidate: false, inFold: true };
}

/** The out-of-fold IV of some columns on given folds. Folds of a column's counts cannot keep a group's rows together. */
export async function foldIvs(
  source: Source,
  { each }: Folds,
  names: readonly string[],
  options: BinningJob,
  context: Context = {},
): Promise<Map<string, number>> {
  const job = foldBinning(options);
  const { total } = await source.describe();
  const ivs = new Map(names.map((name) => [name, 0]));
  for (const { training, test } of each) {
    const { good, bad } = (await training.describe()).total;
    if (good === 0 || bad === 0) continue;
    const columns = (await binColumns(training, names, job, context)).map((binning) => ({ binning }));
    for (const [name, iv] of await outOfFoldIvs(test, columns, total)) ivs.set(name, (ivs.get(name) as number) + iv);
  }
  return ivs;
}

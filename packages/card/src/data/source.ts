import { OptionError, optionName } from "@scorecard/runtime";
import {
  groupsOf,
  memorySource,
  predictorsOf,
  type RowAccount,
  type Samples,
  type Source,
  screenSource,
  withDesignEffect,
} from "@scorecard/sample";
import { withoutColumns } from "@scorecard/sample/parts";
import type { SqlSource } from "@scorecard/sql";
import { type Folds, memoryFolds } from "@scorecard/validation";
import { type Data, isDatabase, isSource, isSqlSource, type JobContext } from "./data";
import { openDatabase } from "./database";
import { type Later, readLater } from "./later";
import { accountOfLabelled, readSamples, type SampleOptions } from "./samples";

/** The training rows under a definition as a source of sums, wherever they are. */
export interface Opened {
  readonly training: Source;
  readonly account: RowAccount;
  /** Only for rows in memory. */
  readonly samples?: Samples;
  /** Only for rows in a database. */
  readonly inDatabase?: SqlSource;
}

export const opened = (samples: Samples, context: JobContext): Opened & { readonly samples: Samples } => ({
  training: memorySource(predictorsOf(samples.training, samples), context),
  account: samples,
  samples,
});

/** Stratified folds of training rows in memory. They keep each group whole. */
export function foldsIn(
  { training, samples }: Opened & { readonly samples: Samples },
  { folds, seed = 1, period }: { readonly folds: number } & Pick<SampleOptions, "seed" | "period">,
  context: JobContext,
  groups = groupsOf(samples.training, samples, period),
): Promise<Folds> {
  return memoryFolds(predictorsOf(samples.training, samples), training, { folds, seed, groups }, context);
}

/** Whether any training rows stay together, as a customer's or as copies of an applicant. */
export const hasGroups = async ({ samples, inDatabase }: Opened, period?: string): Promise<boolean> =>
  samples ? groupsOf(samples.training, samples, period) !== undefined : Boolean(await inDatabase?.hasGroups());

/** The same folds as `foldsIn` gives, of rows in a database. Each of their scans sorts the rows. */
export async function foldsInDatabase({ training, account }: Opened, source: SqlSource, count: number): Promise<Folds> {
  const { columns, designEffect = 1 } = await training.describe();
  const predictors = columns.map(({ name }) => name);
  const folds = await source.folds(count, predictors);
  const barred = account.barred.map(({ name }) => name);
  const screened = (part: Source): Source => withoutColumns(part, barred);
  return {
    each: folds.map((fold) => ({
      training: withDesignEffect(screened(fold.training), async () => designEffect),
      test: screened(fold.test),
    })),
  };
}

/**
 * Opens any data for as long as `use` takes: to develop a model on or, with `later`, under a card's definition.
 * A job that only marks unsafe columns does so itself.
 */
export async function withSource<T>(
  data: Data,
  options: SampleOptions,
  context: JobContext,
  use: (rows: Opened) => Promise<T>,
  later?: Later,
): Promise<T> {
  const useSource = async (rows: Opened): Promise<T> =>
    use(later || options.markOnly ? rows : { ...rows, ...(await screenSource(rows, options)) });
  if (isSource(data))
    return useSource({
      training: data,
      account: accountOfLabelled(options),
      inDatabase: isSqlSource(data) ? data : undefined,
    });
  if (isDatabase(data) && later?.outcome !== "unused" && (options.outcome ?? later?.card.target?.outcome) === "share")
    throw new OptionError(`${optionName("outcome")} share needs the rows in a file.`, "outcome");
  if (isDatabase(data))
    return data.open(async (database, table) =>
      useSource(await openDatabase(database, table, options, context, later)),
    );
  return use(
    opened(await (later ? readLater(data, options, context, later) : readSamples(data, options, context)), context),
  );
}

import type { CardFit } from "@scorecard/fit";
import { type Given, OptionError, optionName, pickOptions, readOptions } from "@scorecard/runtime";
import { evidenceFields, type SegmentSearch, searchFields, searchSegments } from "@scorecard/validation";
import { type Data, isDatabase, isSample, isSource, type JobContext } from "../data/data";
import { readForBinning, readLike, readRows } from "../data/read";
import { type Accounted, accounted, noteRows } from "../data/samples";
import { withSegmentColumns } from "../data/segments";
import { withSource } from "../data/source";
import { type BuiltCard, buildCard, buildPack, type DevelopedCard } from "./build";
import { type Plan, planFields, planOn, planOnTable } from "./plan";

export const fitFields = { ...planFields, ...evidenceFields };

export interface FitOptions extends Given<typeof fitFields> {
  /** A table to test the card on. */
  readonly test?: Data;
  /** Rejected applicants, whose outcomes are inferred. */
  readonly rejects?: Data;
}

/** A file's rows can be split in any way. A database is only asked for sums, for as long as `use` takes. */
export async function withPlan<T>(
  data: Data,
  { test, rejects, ...given }: FitOptions,
  context: JobContext,
  use: (plan: Plan) => Promise<T>,
): Promise<T> {
  readOptions(fitFields, given);
  const options = withSegmentColumns(pickOptions(planFields, given));
  if (isDatabase(data) || isSource(data) || isSample(data)) {
    if (test)
      throw new OptionError(`${optionName("test")} needs the training rows in a file. Use validate instead.`, "test");
    const rejected = rejects && (await readRows(rejects, options, context));
    return withSource(data, options, context, (rows) => use(planOn(rows, options, context, rejected)));
  }
  const table = await readForBinning(data, options, context);
  const read = async (other?: Data) => other && readLike(table, other, options, context);
  return use(planOnTable(table, options, context, { test: await read(test), rejects: await read(rejects) }));
}

/**
 * Builds the card of `scorecard fit`, without the work for its report: screens, bins, encodes, selects, fits and scales.
 *
 * @example
 * const { card } = await fitCard(loans, { target: "status", bad: "late", holdout: 0.3 });
 */
export async function fitCard(
  data: Data,
  options: FitOptions = {},
  context: JobContext = {},
): Promise<CardFit & BuiltCard> {
  const built = await withPlan(data, options, context, (plan) => buildCard(plan, context));
  return { ...built.fit, ...built };
}

/** The same card with the evidence for its report, as `scorecard fit` gives it. */
export function developCard(data: Data, options: FitOptions = {}, context: JobContext = {}): Promise<DevelopedCard> {
  return withPlan(data, options, context, (plan) => buildPack(plan, pickOptions(evidenceFields, options), context));
}

export const segmentSearchFields = { ...planFields, ...searchFields };

/**
 * Proposes splits of the training rows into two segments, ranked by their cross-validated gain over a single card.
 *
 * @example
 * const { proposals } = await findSegments(loans, { target: "bad" });
 * const { card } = await fitCard(loans, { target: "bad", segments: proposals[0]?.segments });
 */
export async function findSegments(
  data: Data,
  options: Given<typeof segmentSearchFields> = {},
  context: JobContext = {},
): Promise<Accounted<SegmentSearch>> {
  readOptions(segmentSearchFields, options);
  return withPlan(data, pickOptions(planFields, options), context, async ({ training, folds, settings, account }) => {
    noteRows(account, context);
    return accounted(
      await searchSegments(training, folds, settings, pickOptions(searchFields, options), context),
      account,
    );
  });
}

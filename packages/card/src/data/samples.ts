// Every job takes its rows from here, so that all of them obey one definition.
import { numericCodes } from "@scorecard/binning/parts";
import { type CardOptions, choicesFor } from "@scorecard/fit";
import { type Formula, OptionError, optionName, pickOptions, quote } from "@scorecard/runtime";
import {
  type CodesOf,
  type DrawOptions,
  definitionFields,
  drawSamples,
  learnFormulas,
  type RowAccount,
  type Samples,
  type Screening,
  screenSamples,
} from "@scorecard/sample";
import { stepNote } from "@scorecard/sample/parts";
import type { Table } from "@scorecard/table";
import { type Data, isSample, type JobContext } from "./data";
import { type DataOptions, recordedFields } from "./options";
import { readForBinning, readLike } from "./read";

/** Of a card's own options, these bear on the rows: special codes are missing values in formulas. */
export type SampleOptions = DataOptions & Pick<CardOptions, "variables" | "detectCodes"> & Screening;

/** The order of day and month that the dates in formulas show, if they agree. A batch may be too small to show it. */
function shownDateOrder({ columns }: Table, derived: readonly Formula[] = []): Pick<DataOptions, "dateOrder"> {
  const read = derived.flatMap(({ steps }) => steps.flatMap((step) => (step.type === "date" ? step.column : [])));
  const shown = columns.flatMap(
    (column) => (column.type === "date" && read.includes(column.name) && column.dateOrder) || [],
  );
  return new Set(shown).size === 1 ? { dateOrder: shown[0] } : {};
}

/** Which codes are missing values in formulas. */
export const codesUnder =
  ({ special = [], detectCodes = true, ...options }: SampleOptions): CodesOf =>
  (column) => {
    const own = choicesFor(options, column);
    return { special: numericCodes([...special, ...(own.special ?? [])]), detectCodes: own.detectCodes ?? detectCodes };
  };

/** A job that only marks unsafe columns does so itself. */
const screened = (samples: Samples, options: Screening): Samples =>
  options.markOnly ? samples : screenSamples(samples, options);

/** The samples of a table that has been read. */
export function samplesOf(
  table: Table,
  options: SampleOptions,
  more: Pick<DrawOptions, "test" | "outcome"> = {},
): Samples {
  const { derive, seed, period } = options;
  const derived = derive && learnFormulas(table, derive, codesUnder(options));
  const definition = { ...pickOptions(definitionFields, options), ...shownDateOrder(table, derived) };
  return screened(drawSamples(table, definition, { ...more, derived, seed, period }), options);
}

/** The account of rows that come labelled, to which no definition can apply. */
export function accountOfLabelled(options: object): RowAccount {
  const {
    allow: _allow,
    allowProtected: _protected,
    fairness: _fairness,
    ...given
  } = pickOptions(recordedFields, options) as DataOptions;
  const [key] = Object.entries(given).find(([, value]) => value !== undefined) ?? [];
  if (key) throw new OptionError(`${optionName(key)} needs a table, and these rows are labelled already.`, key);
  return { definition: {}, derived: [], barred: [], waterfall: [], warnings: [] };
}

/** Reads the samples that a model is developed on. */
export async function readSamples(
  data: Data,
  options: SampleOptions,
  context: JobContext,
  { test, outcome }: { readonly test?: Data } & Pick<DrawOptions, "outcome"> = {},
): Promise<Samples> {
  if (isSample(data)) {
    if (test && !isSample(test))
      throw new OptionError(`${optionName("test")} must be labelled, as the data is.`, "test");
    return screened({ ...accountOfLabelled(options), training: data, test }, options);
  }
  const table = await readForBinning(data, options, context);
  return samplesOf(table, options, { outcome, test: test && (await readLike(table, test, options, context)) });
}

/** Notes the clipped outcomes, the unsafe columns and the rows that were left out, for a job that shows no waterfall. */
export function noteRows({ waterfall, marked = [], clipped = [] }: RowAccount, { onNote }: JobContext): void {
  for (const note of clipped) onNote?.(note);
  for (const { name, reason } of marked) onNote?.(`A card would leave out ${quote(name)}, as ${reason}.`);
  for (const note of waterfall.flatMap((step) => stepNote(step) ?? [])) onNote?.(note);
}

/** A job's result, with the account of its rows. */
export function accounted<R extends object>(
  result: R & { readonly warnings?: readonly string[] },
  { waterfall, warnings, allowed, marked }: RowAccount,
) {
  return { ...result, waterfall, allowed, marked, warnings: [...warnings, ...(result.warnings ?? [])] };
}

export type Accounted<R> = R & Pick<RowAccount, "waterfall" | "warnings" | "allowed" | "marked">;

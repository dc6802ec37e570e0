import { type ReadTable, readFields } from "@scorecard/io";
import { type Given, pickOptions, readOptions, shape } from "@scorecard/runtime";
import * as sample from "@scorecard/sample/history";
import type { Data, JobContext } from "./data/data";
import { readRows, refuseMixedTypes } from "./data/read";

export type { HistoryAnalysis, HistoryFindings } from "@scorecard/sample/history";

export const historyFields = {
  ...sample.historyFields,
  ...readFields,
  joinSheet: shape.optional(shape.text("The sheet of the applications, if they are in a workbook.")),
};

/** The reading options that are of a whole extract, and not of one file's layout or columns. */
const { encoding, decimal, missingValues, dateOrder } = readFields;

/**
 * From account histories to vintages, roll rates and a table of goods and bads. `join` is a table of applications.
 * Without `badFrom` and `window` it proposes them, and gives no loans.
 */
export async function analyseHistory(
  data: Data,
  { join, ...given }: Given<typeof historyFields> & { readonly join?: Data },
  context: JobContext = {},
): Promise<sample.HistoryAnalysis> {
  const options = readOptions(historyFields, given);
  const { id, period, status, order, opened, amounts, asText, notMissing } = options;
  const named = (...names: (string | undefined)[]): string[] => names.filter((name) => name !== undefined);
  const isLong = period !== undefined;
  // An ID or a status may be a word among numbers. A column that is only copied keeps its cells as they are.
  const plan = {
    lenient: true as const,
    expected: isLong ? named(id, period, status) : named(id),
  };
  const ofHistory = {
    ...pickOptions(readFields, given),
    asText: [...asText, ...(isLong && order ? [status] : [])],
    notMissing: [...notMissing, ...(order ?? [])],
  };
  const ofJoin = {
    ...pickOptions({ encoding, decimal, missingValues, dateOrder }, given),
    notMissing,
    sheet: options.joinSheet,
    asText: asText.filter((name) => name === id),
  };
  // The two are read side by side, but the history's errors and notes come first.
  const notes: string[] = [];
  const quiet = { signal: context.signal, pool: context.pool, onNote: (note: string) => notes.push(note) };
  const [table, applications] = (
    await Promise.allSettled([
      readRows(data, ofHistory, context, plan),
      join && readRows(join, ofJoin, quiet, { lenient: true, expected: named(id) }),
    ])
  ).map((read) => {
    if (read.status === "rejected") throw read.reason;
    return read.value;
  }) as [ReadTable, ReadTable?];
  for (const note of notes) context.onNote?.(note);
  for (const name of named(period, opened, ...amounts)) refuseMixedTypes(table, name);
  if (applications && opened !== undefined) refuseMixedTypes(applications, opened);
  context.onProgress?.({ stage: "Following the accounts", done: 0, total: 1 });
  return sample.analyseHistory(sample.readHistory(table, pickOptions(sample.historyFields, options), applications));
}

import { type Given, pickOptions, readOptions } from "@scorecard/runtime";
import type { Table } from "@scorecard/table";
import type { Data, JobContext } from "../data/data";
import { readLater } from "../data/later";
import { laterFields } from "../data/options";
import { type Accounted, accounted, noteRows } from "../data/samples";
import { encodeRows, encodingFields } from "./encode-table";
import { loadBins } from "./saved-bins";

export const applyBinsFields = { ...laterFields, ...encodingFields };

/**
 * Encodes other rows by saved bins, under the definition that those were found with. The rows need no outcome.
 *
 * @example
 * const { saved } = await binTable(loans, { target: "bad", save: true });
 * const { table } = await applyBins(saved, applicants);
 */
export async function applyBins(
  saved: unknown,
  data: Data,
  options: Given<typeof applyBinsFields> = {},
  context: JobContext = {},
): Promise<Accounted<{ readonly table: Table }>> {
  const settings = readOptions(applyBinsFields, options);
  const bins = loadBins(saved);
  const variables = bins.variables.map(({ rule }) => ({ name: rule.column, rules: [rule], meanPoints: 0, bins: [] }));
  const later = { card: { ...bins, variables }, columns: settings.keep, outcome: "optional" } as const;
  const samples = await readLater(data, pickOptions(laterFields, options), context, later);
  noteRows(samples, context);
  const { table, notes } = encodeRows(samples.training, bins, samples, settings);
  for (const note of notes) context.onNote?.(note);
  return accounted({ table }, samples);
}

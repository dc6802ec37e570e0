import { type Card, cardInputs, type Given, InputError, pickOptions, quote, readOptions } from "@scorecard/runtime";
import type { Waterfall } from "@scorecard/sample";
import { type CardChanges, diffCards as changesOf, type Swaps, swapFields, swapSets } from "@scorecard/validation";
import type { Data, JobContext } from "./data/data";
import { readLater } from "./data/later";
import { laterFields } from "./data/options";

export const diffFields = { ...swapFields, ...laterFields };

/** What changed between two cards and, given applicants with or without outcomes, who is swapped in or out. */
export async function diffCards(
  before: Card,
  after: Card,
  data?: Data,
  options: Given<typeof diffFields> = {},
  context: JobContext = {},
): Promise<CardChanges & { readonly swaps?: Swaps; readonly waterfall?: Waterfall }> {
  readOptions(diffFields, options);
  const changes = changesOf(before, after);
  if (!data) return changes;
  const inputs = [before, after].flatMap(cardInputs);
  const clash = inputs.find(({ name, type }) => inputs.some((other) => other.name === name && other.type !== type));
  if (clash) throw new InputError(`One card reads ${quote(clash.name)} as numbers and the other as text.`);
  const { target, definition, derived, settings } = after.target ? after : before;
  const card = { variables: [], target, definition, derived, settings };
  const { training, waterfall } = await readLater(data, options, context, { card, inputs });
  context.onProgress?.({ stage: "Scoring with both cards", done: 0, total: 1 });
  const rows = { ...training, bad: training.target.column === "" ? undefined : training.bad };
  return { ...changes, swaps: swapSets(before, after, rows, pickOptions(swapFields, options)), waterfall };
}

import { checkLabels, type Given, InputError, type Labels, readCategory, readOptions } from "@scorecard/runtime";
import { plainTally, sumsOf, type Tally, tallyRows } from "./tally";
import { type WoeTable, weighTally, woeFields, woeScale } from "./woe";

export type WoeOptions = Given<typeof woeFields>;

/** A WOE table with the category of each bin, `null` for gaps. */
export interface WoeEncoding extends WoeTable {
  readonly categories: readonly (string | null)[];
}

const weigh = (tally: Tally, options: WoeOptions): WoeTable =>
  weighTally(tally, woeScale(sumsOf(tally), readOptions(woeFields, options)));

/** The WOE and IV of bins whose goods and bads are already counted. */
export function woeTable(
  counts: { good: ArrayLike<number>; bad: ArrayLike<number> },
  options: WoeOptions = {},
): WoeTable {
  const [good, bad] = [Float64Array.from(counts.good), Float64Array.from(counts.bad)];
  if (good.length !== bad.length || ![...good, ...bad].every((count) => count >= 0 && count < Infinity)) {
    throw new InputError("Each bin needs a count of goods and a count of bads, both 0 or more.");
  }
  return weigh(plainTally(good, bad), options);
}

/** Learns the WOE of each distinct value, such as a category or a bin's label. */
export function fitWoe(values: ArrayLike<unknown>, labels: Labels, options: WoeOptions = {}): WoeEncoding {
  checkLabels(labels, values.length);
  const cells = Array.from(values, (value) => readCategory(value ?? null));
  const categories = [...new Set(cells)].sort();
  const positions = new Map(categories.map((category, i) => [category, i]));
  const groups = cells.map((cell) => positions.get(cell) as number);
  return { categories, ...weigh(tallyRows(groups, categories.length, labels), options) };
}

/** Replaces each value by its WOE. A value that was not learnt carries no evidence, and gets 0. */
export function applyWoe({ categories, bins }: WoeEncoding, values: ArrayLike<unknown>): Float64Array {
  const woes = new Map(categories.map((category, i) => [category, bins[i].woe]));
  const encoded = new Float64Array(values.length);
  for (let row = 0; row < encoded.length; row++) encoded[row] = woes.get(readCategory(values[row] ?? null)) ?? 0;
  return encoded;
}

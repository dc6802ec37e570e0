import { type Infer, type Shape, shape } from "@scorecard/runtime";
import { type Coded, MISSING_BIN } from "./coded";

const scalingFields = {
  mean: shape.number("Subtracted from each value."),
  deviation: shape.number("What the value is then divided by.", { exclusiveMinimum: 0 }),
  low: shape.optional(shape.number("Lower values count as this.")),
  high: shape.optional(shape.number("Higher values count as this.")),
};

const position = (description: string): Shape<number> => shape.integer(description, { minimum: 0 });

export const termShape = shape.object("One input of a linear model: a scaled number, or 1 for the rows in a slot.", {
  rule: position("The rule that reads its column."),
  slot: shape.optional(position("The slot that it marks.")),
  scaling: shape.optional(
    shape.object("How its number is standardised. A missing value counts as the mean.", scalingFields),
  ),
});

export type Term = Infer<typeof termShape>;
export type Scaling = NonNullable<Term["scaling"]>;

/** Writes a term's values for rows `start` … `end` − 1 to `out`, `step` apart from `first` on. */
export function writeTerm(
  { rule, slot = MISSING_BIN, scaling }: Term,
  { rows, codes, values }: Coded,
  start: number,
  end: number,
  out: Float64Array | Float32Array,
  first = 0,
  step = 1,
): void {
  const offset = rule * rows;
  if (!scaling) {
    for (let row = start, at = first; row < end; row++, at += step) out[at] = ((codes[offset + row] ^ slot) - 1) >>> 31;
    return;
  }
  const { mean, deviation, low = -Infinity, high = Infinity } = scaling;
  const numbers = values[rule] as Float64Array;
  for (let row = start, at = first; row < end; row++, at += step) {
    out[at] =
      codes[offset + row] === MISSING_BIN ? 0 : (Math.min(high, Math.max(low, numbers[row])) - mean) / deviation;
  }
}

/** Terms are written for this many rows at a time, which stay in the cache. */
const BLOCK = 512;

/** Writes the terms of rows `start` … `end` − 1 to `out`, with rows `step` apart. */
export function writeTerms(
  terms: readonly Term[],
  coded: Coded,
  start: number,
  end: number,
  out: Float64Array | Float32Array,
  step: number,
): void {
  for (let from = start; from < end; from += BLOCK)
    for (let j = 0; j < terms.length; j++)
      writeTerm(terms[j], coded, from, Math.min(end, from + BLOCK), out, (from - start) * step + j, step);
}

import { type Infer, type Shape, shape } from "@scorecard/runtime";
import { type Coded, GAP } from "./coded";

export const scalingFields = {
  mean: shape.number("Subtracted from each value."),
  deviation: shape.number("What the value is then divided by.", { exclusiveMinimum: 0 }),
  low: shape.optional(shape.number("Lower values count as this.")),
  high: shape.optional(shape.number("Higher values count as this.")),
};

const position = (description: string): Shape<number> => shape.integer(description, { minimum: 0 });

export const termShape = shape.object("One input of a linear model: a scaled number, or 1 for the rows in a slot.", {
  rule: position("The rule that reads its column."),
  slot: shape.optional(position("The slot that it marks.")),
  scaling: shape.optional(shape.object("How its number is standardised. A gap counts as the mean.", scalingFields)),
});

export type Term = Infer<typeof termShape>;
export type Scaling = NonNullable<Term["scaling"]>;

/** Writes a term's values for rows `start` … `end` − 1 to `out`, `step` apart from `first` on. */
export function writeTerm(
  { rule, slot = GAP, scaling }: Term,
  { rows, codes, values }: Coded,
  start: number,
  end: number,
  out: Float64Array | Float32Array,
  first = 0,
  step = 1,
): void {
  const offset = rule * rows;
  if (!scaling) {
    for (let row = start, at = first; row < end; row++, at += step) out[at] = Number(codes[offset + row] === slot);
    return;
  }
  const { mean, deviation, low = -Infinity, high = Infinity } = scaling;
  const numbers = values[rule] as Float64Array;
  for (let row = start, at = first; row < end; row++, at += step) {
    out[at] = codes[offset + row] === GAP ? 0 : (Math.min(high, Math.max(low, numbers[row])) - mean) / deviation;
  }
}

/** The RBF kernel of a centre and the point that starts `at` a place in `points`. */
export function rbf(gamma: number, centre: Float64Array, points: Float64Array, at = 0): number {
  let distance = 0;
  for (let j = 0; j < centre.length; j++) {
    const gap = points[at + j] - centre[j];
    distance += gap * gap;
  }
  return Math.exp(-gamma * distance);
}

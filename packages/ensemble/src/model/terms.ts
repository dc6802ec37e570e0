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

export function scale({ mean, deviation, low = -Infinity, high = Infinity }: Scaling, value: number): number {
  return (Math.min(high, Math.max(low, value)) - mean) / deviation;
}

export function termValue({ rule, slot, scaling }: Term, { rows, codes, values }: Coded, row: number): number {
  const code = codes[rule * rows + row];
  if (!scaling) return Number(code === slot);
  return code === GAP ? 0 : scale(scaling, (values[rule] as Float64Array)[row]);
}

/** The RBF kernel of two points. */
export function rbf(gamma: number, a: Float64Array, b: Float64Array): number {
  let distance = 0;
  for (let j = 0; j < a.length; j++) distance += (a[j] - b[j]) * (a[j] - b[j]);
  return Math.exp(-gamma * distance);
}

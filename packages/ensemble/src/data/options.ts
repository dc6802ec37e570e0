import { type Infer, shape } from "@scorecard/runtime";
import { MISSING_BIN } from "../model/coded";

export const seedField = shape.integer("The seed of all randomness.", { default: 1 });

const codesShape = shape.list("Codes for every column.", shape.number("A code."), { maxItems: 100 });
const specialShape = shape.either("Codes that must not sort as numbers.", [
  codesShape,
  shape.map("Codes by column.", codesShape),
]);

export type Special = Infer<typeof specialShape>;

export function codesOf(special: Special, column: string): readonly number[] {
  if (Array.isArray(special)) return special;
  return Object.hasOwn(special, column) ? (special as Record<string, number[]>)[column] : [];
}

/** The options of every model. */
export const commonFields = {
  special: { ...specialShape, default: [] } as typeof specialShape,
  seed: seedField,
};

export const maxBinsField = shape.integer("The most bins of a numeric column.", {
  default: MISSING_BIN,
  minimum: 2,
  maximum: MISSING_BIN,
});

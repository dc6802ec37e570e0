import { categoryKey, groupKeys } from "./category";
import { type Infer, type Shape, shape } from "./shape";

const slot = (description: string): Shape<number> => shape.integer(description, { minimum: 0, maximum: 1e6 });

export const spelledField = shape.optional(
  shape.choice("The decimal mark of a column whose numbers were not plain in development, such as 83.70% or 0,5.", [
    ".",
    ",",
  ]),
);

export const oneFormField = shape.optional(
  shape.flag("Accents match only as they are written, composed or decomposed. Loading sets it on an earlier model."),
);

const numberRuleShape = shape.object("Sorts a number into a slot. Interval i, counted from 0, is slot i.", {
  type: shape.choice("The kind of rule.", ["number"]),
  column: shape.text("The column that is read."),
  cuts: shape.list("Ascending. A value equal to a cut is in the interval above it.", shape.number("A cut.")),
  special: shape.list(
    "Codes that do not sort as numbers. They are tested before the cuts.",
    shape.object("A special code.", { value: shape.number("The code."), slot: slot("Its slot.") }),
  ),
  missing: slot("The slot of a missing value."),
  spelled: spelledField,
  binary: shape.optional(
    shape.flag("Development had only 0 and 1, so the spellings of false and true are read as those."),
  ),
  range: shape.optional(
    shape.object("Numbers outside these limits have a slot of their own. They are tested after the codes.", {
      low: shape.optional(shape.number("The least number that is in range.")),
      high: shape.optional(shape.number("The greatest number that is in range.")),
      slot: slot("The slot of the others."),
    }),
  ),
});

const categoryRuleShape = shape.object("Sorts a category into a slot. Group i, counted from 0, is slot i.", {
  type: shape.choice("The kind of rule.", ["category"]),
  column: shape.text("The column that is read."),
  groups: shape.list("Categories that share a slot.", shape.list("A group.", shape.text("A category."))),
  ordered: shape.optional(
    shape.flag("Whether the groups are in the order of their categories. Scoring does not read it."),
  ),
  specialGroups: shape.optional(
    shape.integer("How many of the last groups hold special codes. Scoring does not read it.", { minimum: 1 }),
  ),
  rare: shape.optional(slot("The group of categories that were too rare for a bin. Scoring does not read it.")),
  other: slot("The slot of any category that no group lists."),
  missing: slot("The slot of a missing value."),
  missingValues: shape.optional(shape.list("Texts that are missing values, such as NA.", shape.text("A text."))),
  exact: shape.optional(shape.flag("Letter case and spelling must match, as in format 1.")),
  oneForm: oneFormField,
});

export const ruleShape = shape.either("How one column is sorted into slots.", [numberRuleShape, categoryRuleShape]);

export type NumberRule = Infer<typeof numberRuleShape>;
export type CategoryRule = Infer<typeof categoryRuleShape>;
export type Rule = NumberRule | CategoryRule;

/** A rule with these cuts, which ascend, then a slot for each code and one for the missing values. */
export function numberRule(column: string, cuts: readonly number[], codes: readonly number[] = []): NumberRule {
  const special = codes.map((value, i) => ({ value, slot: cuts.length + 1 + i }));
  return { type: "number", column, cuts, special, missing: cuts.length + 1 + codes.length };
}

/** A rule with these groups, then a slot for the other categories and one for the missing values. */
export function categoryRule(column: string, groups: CategoryRule["groups"]): CategoryRule {
  return { type: "category", column, groups, other: groups.length, missing: groups.length + 1 };
}

/**
 * A rule for one column, whose slots are the bins; or rules for two, with `grid[first slot][second slot]` the bin.
 */
export interface Characteristic {
  readonly rules: readonly Rule[];
  readonly grid?: readonly (readonly number[])[];
}

/** A cell once read: a number or a category, with `null` or NaN for a missing value. */
export type Value = number | string | null;

/** The keys that each group of a rule matches, and those that are missing values. See `categoryKey`. */
export function categoryKeys({ groups, missingValues = [], exact, oneForm }: CategoryRule): {
  groups: string[][];
  missing: string[];
} {
  const keys = groupKeys(groups, { exact, oneForm });
  const listed = new Set(keys.flat());
  const missing = new Set(exact ? missingValues : missingValues.map(categoryKey));
  return { groups: keys, missing: [...missing].filter((key) => !listed.has(key)) };
}

export function slotCount(rule: Rule): number {
  if (rule.type === "category") return Math.max(rule.groups.length - 1, rule.other, rule.missing) + 1;
  const last = Math.max(rule.cuts.length, rule.missing, rule.range?.slot ?? 0);
  return rule.special.reduce((most, code) => Math.max(most, code.slot), last) + 1;
}

/** The number of bins that a characteristic can reach. */
export function binCount({ rules, grid }: Characteristic): number {
  return grid ? grid.flat().reduce((most, bin) => Math.max(most, bin), 0) + 1 : slotCount(rules[0]);
}

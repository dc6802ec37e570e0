import { categoryKey, groupKeys } from "./category";
import type { ValueType } from "./cell";
import { oneFormField, type Rule, type Value } from "./rule";
import { type Infer, shape } from "./shape";

export const conditionShape = shape.object("A test of one column. It holds when any one of its parts does.", {
  column: shape.text("The column that is read."),
  in: shape.optional(
    shape.list(
      "The value is one of these.",
      shape.either("A value.", [shape.number("A number."), shape.text("Text.")]),
    ),
  ),
  below: shape.optional(shape.number("The value is less than this.")),
  atLeast: shape.optional(shape.number("The value is this or more.")),
  above: shape.optional(shape.number("The value is more than this.")),
  missing: shape.optional(shape.flag("The value is missing.")),
  exact: shape.optional(shape.flag("Text must match in letter case and spelling.")),
  oneForm: oneFormField,
});

export type Condition = Infer<typeof conditionShape>;

/** Whether a condition sets its column against a bound. */
export const compares = ({ below, atLeast, above }: Condition): boolean => (below ?? atLeast ?? above) !== undefined;

/** How a condition's column is read when nothing else gives it a type. */
export function conditionType(condition: Condition): ValueType {
  return compares(condition) || condition.in?.some((value) => typeof value === "number") ? "number" : "category";
}

/** The values of `in`, as a column of the given type is compared with them: numbers, or keys of categories. */
export function conditionValues({ in: listed = [], exact, oneForm }: Condition, type: ValueType): (number | string)[] {
  if (type === "number") return listed.map(Number);
  return exact ? listed.map(String) : groupKeys([listed.map(String)], { oneForm })[0];
}

/** Why a condition cannot be applied to a column of some type, as words that follow the column's name. */
export function conditionFault(condition: Condition, type: ValueType | "date"): string | undefined {
  if (!compares(condition) && !condition.in?.length && !condition.missing)
    return "is not tested. Give in, below, atLeast, above or missing";
  if (type === "category" && compares(condition)) return "holds text, but is compared with a number";
  if (type === "number" && !conditionValues(condition, type).every(Number.isFinite))
    return "holds numbers, but is compared with text";
  return undefined;
}

/** A test remembers its answer for so many texts, since making a key takes far longer than finding one. */
const MOST_REMEMBERED = 1000;

export function conditionTest(condition: Condition, type: ValueType): (value: Value) => boolean {
  const listed = new Set(conditionValues(condition, type));
  const { below = Number.NaN, atLeast = Number.NaN, above = Number.NaN, missing = false, exact } = condition;
  const known = new Map<string, boolean>();
  const isListed = (text: string): boolean => {
    const found = listed.has(categoryKey(text));
    if (known.size < MOST_REMEMBERED) known.set(text, found);
    return found;
  };
  return (value) => {
    if (value === null || Number.isNaN(value)) return missing;
    if (typeof value === "string") return exact ? listed.has(value) : (known.get(value) ?? isListed(value));
    return listed.has(value) || value < below || value >= atLeast || value > above;
  };
}

/** Whether a condition holds in a slot. The rule has a cut or a code at each of its limits, so any value will tell. */
export function holdsInSlot(condition: Condition, rule: Rule, slot: number): boolean {
  if (slot === rule.missing) return condition.missing === true;
  if (rule.type === "category") {
    return slot < rule.groups.length && conditionTest(condition, "category")(rule.groups[slot][0]);
  }
  const code = rule.special.find((each) => each.slot === slot);
  if (code) return conditionTest(condition, "number")(code.value);
  if (slot > rule.cuts.length) return false;
  const inside = (rule.cuts[slot - 1] ?? -Infinity) / 2 + (rule.cuts[slot] ?? Infinity) / 2 || 0;
  return conditionTest({ ...condition, in: [] }, "number")(inside);
}

/** A condition in words. */
export function conditionText({ column, in: listed = [], below, atLeast, above, missing }: Condition): string {
  const tests = [
    ...listed.map((value) => `is ${JSON.stringify(value)}`),
    ...(below === undefined ? [] : [`is below ${below}`]),
    ...(atLeast === undefined ? [] : [`is at least ${atLeast}`]),
    ...(above === undefined ? [] : [`is above ${above}`]),
    ...(missing ? ["is missing"] : []),
  ];
  return `${column} ${tests.join(" or ")}`;
}

/** Conditions that must all hold, in words. */
export const conditionsText = (when: readonly Condition[]): string => when.map(conditionText).join("; and ");

/** The columns that some rules or segments test, once for each condition. */
export const testedColumns = (rules: readonly { readonly when?: readonly Condition[] }[] = []): string[] =>
  rules.flatMap(({ when = [] }) => when.map(({ column }) => column));

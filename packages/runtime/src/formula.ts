import { Mismatch } from "./conform";
import { oneFormField, spelledField } from "./rule";
import { type Infer, type Shape, shape } from "./shape";

/** The most steps of one formula, and the most formulas of one model. */
export const MAX_STEPS = 500;
export const MAX_FORMULAS = 500;

/** The number of arguments that each operation takes. */
export const ARITY = {
  ...{ "+": 2, "-": 2, "*": 2, "/": 2, "<": 2, "<=": 2, "==": 2, and: 2, or: 2, not: 1 },
  ...{ min: 2, max: 2, abs: 1, if: 3, coalesce: 2, missing: 1, days: 2, months: 2 },
} as const;
export type Operation = keyof typeof ARITY;

const column = shape.text("A raw column, or one that was derived earlier.");
const kind = <const T extends string>(name: T): Shape<T> => shape.choice("The kind of step.", [name]);

const stepShape = shape.either("A step gives a number or a missing value.", [
  shape.object("A constant. A date is its days since 1970.", { type: kind("constant"), value: shape.number("It.") }),
  shape.object("A column of numbers. Infinity is missing.", {
    type: kind("number"),
    column,
    special: shape.list("Codes that are missing.", shape.number("A code.")),
    spelled: spelledField,
  }),
  shape.object("A column of dates, as whole days since 1970 in UTC.", { type: kind("date"), column }),
  shape.object("Whether a column of text holds a category, as 1 or 0.", {
    type: kind("category"),
    column,
    in: shape.list("The categories that give 1.", shape.text("A category.")),
    missingValues: shape.optional(shape.list("Texts that are missing.", shape.text("A text."))),
    oneForm: oneFormField,
  }),
  shape.object("An operation on the results of earlier steps.", {
    type: kind("operation"),
    operation: shape.choice("The operation.", Object.keys(ARITY) as Operation[]),
    of: shape.list("Its arguments.", shape.integer("A step, counted from 0.", { minimum: 0 })),
  }),
]);

export const formulaShape = shape.object("A derived column.", {
  name: shape.text("Its name."),
  formula: shape.text("The formula as it was written. Scoring uses the steps."),
  standsFor: shape.optional(
    shape.text(
      "A formula that rules read too. Scoring bins this in its place, which is out of range for an absurd input.",
    ),
  ),
  steps: shape.list("The last gives the value, which is missing unless it is finite.", stepShape, {
    minItems: 1,
    maxItems: MAX_STEPS,
  }),
});

export type Formula = Infer<typeof formulaShape>;
export type FormulaStep = Infer<typeof stepShape>;
export type ColumnStep = Extract<FormulaStep, { column: string }>;

export const columnSteps = ({ steps }: Formula): ColumnStep[] => steps.filter((step) => "column" in step);

/** The formulas that the named columns need, directly or through each other, in the order in which they are computed. */
export function formulasFor(names: Iterable<string>, formulas: readonly Formula[] = []): Formula[] {
  const needed = new Set(names);
  for (const formula of formulas.toReversed()) {
    if (needed.has(formula.name)) for (const step of columnSteps(formula)) needed.add(step.column);
  }
  return formulas.filter((formula) => needed.has(formula.name));
}

/** Checks that each step and each formula uses only what comes before it. Throws a `Mismatch`. */
export function verifyFormulas(formulas: readonly Formula[] = []): void {
  const places = new Map(formulas.map(({ name }, f) => [name, f]));
  if (places.size < formulas.length) throw new Mismatch(["derived"], "repeats a name");
  for (const [f, { steps }] of formulas.entries()) {
    const wrong = steps.findIndex((step, s) => {
      if (step.type === "operation") return step.of.length !== ARITY[step.operation] || step.of.some((at) => at >= s);
      const place = "column" in step ? places.get(step.column) : undefined;
      return place !== undefined && (place >= f || step.type !== "number");
    });
    if (wrong >= 0) throw new Mismatch(["derived", f, "steps", wrong], "does not follow from what comes before it");
  }
}

// What our own exports record beside their points, since labels and predicates cannot say all of it.
import {
  type Card,
  conform,
  InputError,
  Mismatch,
  type Rule,
  ruleShape,
  shape,
  type Variable,
} from "@scorecard/runtime";

export type CardRecord = Pick<
  Card,
  "scale" | "calibration" | "oddsUnknown" | "policy" | "ruleRanges" | "derived" | "definition" | "target"
>;

export type VariableRecord = Pick<Variable, "name" | "rules" | "grid" | "reason" | "reasonCode" | "missingReason"> & {
  readonly bins: readonly Pick<Variable["bins"][number], "label" | "flag" | "reason" | "reasonCode">[];
  /** On the first variable only. */
  readonly card?: CardRecord;
};

// Sealing the card checks the rest.
const recordShape = {
  ...shape.object("A variable without its figures.", {
    name: shape.text("Its name."),
    rules: shape.list("Its rules.", ruleShape, { minItems: 1, maxItems: 2 }),
    grid: shape.optional(shape.list("Its grid.", shape.list("A row.", shape.integer("A bin.")))),
    bins: shape.list("Its bins.", shape.map("A bin.", shape.text("A field."))),
  }),
  additionalProperties: shape.anything("A field."),
};

export const segmentedRefusal = (): InputError =>
  new InputError(
    "This is a segmented card, which cannot be imported. Use its model.json, or import one segment's lines, without rules_json, as a single card.",
  );

/** `what` names the place of the JSON in a message. */
export function readRecord(json: string, what: string): VariableRecord {
  try {
    const record = conform(recordShape, JSON.parse(json));
    if ("segment" in record) throw segmentedRefusal();
    return record as unknown as VariableRecord;
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof Mismatch)) throw error;
    throw new InputError(`${what} is damaged. Export the card again.`);
  }
}

/** A rule that was read from edited bins, with the recorded rule's way of reading its column. */
export function readingLike(rule: Rule, record?: VariableRecord): Rule {
  const recorded = record?.rules.find(({ column, type }) => column === rule.column && type === rule.type) ?? {};
  const reading = Object.entries(recorded).filter(([key]) => /^(exact|missingValues|spelled|binary)$/.test(key));
  return { ...rule, ...Object.fromEntries(reading) };
}

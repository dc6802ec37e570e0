import type { Card } from "./card";
import type { DecimalMark, ValueType } from "./cell";
import { conditionType } from "./condition";
import { columnSteps, type Formula, formulasFor } from "./formula";
import { isLetterCode } from "./letter-code";
import type { Rule } from "./rule";
import { appliedRules, type Ruled } from "./rule-ranges";

/** A column that a model reads, and how. Only formulas read dates. */
export interface Input {
  readonly name: string;
  readonly type: ValueType | "date";
  /** Texts that are missing values in a column of categories. */
  readonly missingValues?: readonly string[];
  /** The decimal mark of a column whose numbers were not plain in development. */
  readonly spelled?: DecimalMark;
  /** Whether the spellings of false and true are 0 and 1. */
  readonly binary?: boolean;
  /** The codes of those special missing values of SAS that have a bin. */
  readonly special?: readonly number[];
}

type Reader = Omit<Input, "name" | "special"> & { column: string; special?: readonly (number | { value: number })[] };

function inputOf({ column: name, type, missingValues, spelled, binary, special: codes = [] }: Reader): Input {
  const special = codes.map((code) => (typeof code === "number" ? code : code.value)).filter(isLetterCode);
  return {
    name,
    type,
    ...(missingValues && { missingValues }),
    ...(spelled && { spelled }),
    ...(binary && { binary }),
    ...(special.length > 0 && { special }),
  };
}

const distinct = (inputs: readonly Input[]): Input[] => {
  const named = new Map<string, Input>();
  for (const input of inputs) {
    const earlier = named.get(input.name) ?? input;
    // A policy rule does not know how its column is spelled, and a formula on that column does.
    const first = { ...earlier, ...(input.spelled && !earlier.spelled && { spelled: input.spelled }) };
    // Segments may each have a bin for another of a column's codes.
    const special = [...new Set([...(first.special ?? []), ...(input.special ?? [])])];
    named.set(input.name, special.length > 0 ? { ...first, special } : first);
  }
  return [...named.values()];
};

/** The columns that some rules read, once each. */
export const ruleInputs = (rules: readonly Rule[]): Input[] => distinct(rules.map(inputOf));

/** The same columns, with each derived one replaced by the raw columns that it is computed from. */
export function rawInputs(inputs: readonly Input[], derived?: readonly Formula[]): Input[] {
  const formulas = formulasFor(
    inputs.map(({ name }) => name),
    derived,
  );
  const computed = new Set(formulas.map(({ name }) => name));
  return distinct([...inputs, ...formulas.flatMap(columnSteps).map(inputOf)]).filter(({ name }) => !computed.has(name));
}

/** Every column that a card's variables, segments and policy rules read, once each. Given `derived`, they are the raw columns. */
export function cardInputs(card: Pick<Card, "variables" | "segmentColumns" | "derived"> & Ruled): Input[] {
  const tested = appliedRules(card)
    .flatMap((rule) => rule.when)
    .map((condition): Input => ({ name: condition.column, type: conditionType(condition) }));
  const numeric = new Set(tested.flatMap(({ name, type }) => (type === "number" ? [name] : [])));
  const inputs = [
    ...ruleInputs([...card.variables, ...(card.segmentColumns ?? [])].flatMap((variable) => variable.rules)),
    ...tested.map(({ name, type }) => ({ name, type: numeric.has(name) ? "number" : type })),
  ];
  return rawInputs(distinct(inputs), card.derived);
}

import type { Card } from "./card";
import type { ValueType } from "./cell";
import { conditionType } from "./condition";

/** A column that a model reads, and how. */
export interface Input {
  readonly name: string;
  readonly type: ValueType;
}

/** Every column that a card's variables and policy rules read, once each. */
export function cardInputs(card: Pick<Card, "variables" | "policy">): Input[] {
  const types = new Map<string, ValueType>();
  for (const rule of card.variables.flatMap((variable) => variable.rules)) types.set(rule.column, rule.type);
  const conditions = card.policy?.refer?.flatMap((rule) => rule.when) ?? [];
  const scored = new Set(types.keys());
  for (const condition of conditions.filter(({ column }) => !scored.has(column))) {
    if (types.get(condition.column) !== "number") types.set(condition.column, conditionType(condition));
  }
  return [...types].map(([name, type]) => ({ name, type }));
}

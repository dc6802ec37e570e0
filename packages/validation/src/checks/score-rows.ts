import { type Card, createScorer, policyRules, safetySign, type Value } from "@scorecard/runtime";
import { deriveColumns } from "@scorecard/sample";
import { columnOf, type Table, valueAt, wrongColumnType } from "@scorecard/table";

/** Each row's score through the runtime, with NaN where a policy rule decides it. */
export function scoreRows(card: Card, raw: Table): Float64Array {
  const { inputs, scoreValues } = createScorer({ ...card, derived: undefined });
  const table = deriveColumns(raw, card.derived ?? []).table;
  const columns = inputs.map(({ name, type }) => {
    const column = columnOf(table, name, "the card");
    if ((column.type === "category") === (type === "category")) return column;
    throw wrongColumnType(name, type);
  });
  const values = columns.map((): Value => 0);
  return new Float64Array(table.rows).map((_, row) => {
    for (let j = 0; j < columns.length; j++) values[j] = valueAt(columns[j], row);
    return scoreValues(values).score ?? Number.NaN;
  });
}

/** Every row's score, signed so that higher is riskier, referred or not. `scores` saves a pass if they are known and none is. */
export function risksOf(card: Card, table: Table, scores?: Float64Array): Float64Array {
  const all =
    scores && policyRules(card.policy).length === 0 ? scores : scoreRows({ ...card, policy: undefined }, table);
  return all.map((score) => -safetySign(card.scale) * score);
}

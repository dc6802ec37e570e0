import {
  type Characteristic,
  type Condition,
  conditionValues,
  type Rule,
  ruleBranches,
  type ValueType,
} from "@scorecard/runtime";
import type { Dialect } from "./dialect";

/** The result of the first test that holds, or else `otherwise`, or else NULL. */
export function caseSql(branches: readonly (readonly [test: string, result: string])[], otherwise?: string): string {
  if (branches.length === 0) return otherwise ?? "NULL";
  const arms = branches.map(([test, result]) => `WHEN ${test} THEN ${result}`).join(" ");
  return `CASE ${arms}${otherwise === undefined ? "" : ` ELSE ${otherwise}`} END`;
}

/** Whether a condition holds for `value`, a cell that has been read. It may be NULL where it does not. */
export function conditionSql(dialect: Dialect, condition: Condition, type: ValueType, value: string): string {
  const { below, atLeast, missing } = condition;
  const listed = conditionValues(condition, type).map((each) =>
    typeof each === "number" ? dialect.double(each) : dialect.text(each),
  );
  const parts = [
    missing && `${value} IS NULL`,
    listed.length === 1 && `${value} = ${listed[0]}`,
    listed.length > 1 && `${value} IN (${listed.join(", ")})`,
    below !== undefined && `${value} < ${dialect.double(below)}`,
    atLeast !== undefined && `${value} >= ${dialect.double(atLeast)}`,
  ].filter((part) => part !== false && part !== undefined);
  return parts.length === 1 ? parts[0] : `(${parts.join(" OR ")})`;
}

/** What `result` makes of the slot of `value`, a cell that has been read. */
export function slotSql(
  dialect: Dialect,
  rule: Rule,
  value: string,
  result: (slot: number) => string = String,
): string {
  const { tests, otherwise } = ruleBranches(rule);
  return caseSql(
    tests.map(({ when, slot }) => [conditionSql(dialect, when, rule.type, value), result(slot)]),
    result(otherwise),
  );
}

/** The bin of a row. `cellOf` gives the SQL of a column's cell once read. */
export function binSql(dialect: Dialect, { rules, grid }: Characteristic, cellOf: (column: string) => string): string {
  const slotOf = (rule: Rule, result?: (slot: number) => string): string =>
    slotSql(dialect, rule, cellOf(rule.column), result);
  if (!grid) return slotOf(rules[0]);
  return slotOf(rules[0], (first) => slotOf(rules[1], (second) => String(grid[first][second])));
}

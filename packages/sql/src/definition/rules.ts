import { type Condition, DAY } from "@scorecard/runtime";
import { checkedCondition, type RowRule, unmatchedValues } from "@scorecard/sample";
import type { Column } from "@scorecard/table";
import { conditionSql } from "../expressions/rule";
import { timestampSql } from "../source/cells";
import type { Relation } from "../source/scan";
import { grouped, readCell, select, where } from "./layers";

/** A cell as a condition takes it, with a date as the number yyyymmdd. */
function comparedSql(rows: Relation, name: string): string {
  const column = rows.column(name);
  if (column.type !== "date") return readCell(rows, name);
  const part = (field: string): string => `extract(${field} FROM ${timestampSql(rows.engine, column)})`;
  return `CAST(10000 * ${part("year")} + 100 * ${part("month")} + ${part("day")} AS ${rows.engine.doubleType})`;
}

async function testSql(rows: Relation, condition: Condition, reason: string): Promise<string> {
  const { name, type } = rows.column(condition.column);
  const cell = comparedSql(rows, name);
  // A column with no value has no type to hold a rule to.
  if (type === "number" && (await select(where(rows, `${cell} IS NOT NULL`), ["1"], "LIMIT 1")).length === 0)
    return condition.missing ? "TRUE" : "FALSE";
  return conditionSql(rows.engine, checkedCondition(condition, type, reason), rows.typeOf(name), cell);
}

/** Whether all of a rule's conditions hold on a row. It is never NULL. */
export async function ruleSql(rows: Relation, { reason, when }: RowRule): Promise<string> {
  const tests = await Promise.all(when.map((condition) => testSql(rows, condition, reason)));
  return `(${tests.join(" AND ")})`;
}

/** Some values of a column, as a column in memory. */
export function columnWith(rows: Relation, name: string, values: readonly unknown[]): Column {
  const { type } = rows.column(name);
  if (type !== "category") return { name, type, values: Float64Array.from(values, Number) };
  return { name, type, levels: values.map(String), codes: Int32Array.from(values.keys()) };
}

/** A warning for each value that a rule lists and no row has. Only listed values leave the database. */
export async function unmatchedIn(rows: Relation, rules: readonly RowRule[]): Promise<string[]> {
  const warnings: string[] = [];
  for (const { reason, when } of rules) {
    for (const { column, in: listed = [], exact } of when.filter((condition) => condition.in?.length)) {
      const condition = { column, in: listed, exact };
      const cell = readCell(rows, column);
      const day = rows.engine.double(DAY);
      const value = rows.column(column).type === "date" ? `floor(${cell} / ${day}) * ${day}` : cell;
      const found = await select(grouped(where(rows, await testSql(rows, condition, reason)), [value], []), ["key0"]);
      const table = { rows: found.length, columns: [columnWith(rows, column, found.flat())] };
      warnings.push(...unmatchedValues(table, [{ reason, when: [condition] }]));
    }
  }
  return warnings;
}

import {
  type Condition,
  categoryKey,
  conditionFault,
  conditionTest,
  conditionValues,
  InputError,
  quote,
  quoteList,
  type Value,
  type ValueType,
} from "@scorecard/runtime";
import { type Column, columnOf, rowsWhere, type Table, valueAt } from "@scorecard/table";
import { dayNumber, isoDay } from "./dates";
import type { RowRule } from "./options";

/** A condition as it applies to a column of a type, in memory or in a database. A date is the number yyyymmdd. */
export function checkedCondition(condition: Condition, type: Column["type"], reason: string): Condition {
  const problem = (text: string): InputError =>
    new InputError(`In the rule ${quote(reason)}, ${quote(condition.column)} ${text}.`, undefined, reason);
  const fault = conditionFault(condition, type);
  if (fault) throw problem(fault);
  if (type !== "date") return condition;
  const { below, atLeast, above } = condition;
  if ([below, atLeast, above].some((limit) => limit !== undefined && (limit < 1e7 || limit >= 1e8)))
    throw problem("holds dates. Write a limit as 20240701");
  const dayOf = (day: string | number) =>
    typeof day === "number" ? day : dayNumber(isoDay(day, `The rule ${quote(reason)}`));
  return { ...condition, in: condition.in?.map(dayOf) };
}

/** A cell as a condition takes it. */
const cellOf = (column: Column, row: number): Value =>
  column.type === "date" ? dayNumber(column.values[row]) : valueAt(column, row);

const valueType = ({ type }: Column): ValueType => (type === "category" ? "category" : "number");

function rowTest(table: Table, condition: Condition, reason: string): (row: number) => boolean {
  const column = columnOf(table, condition.column, `the rule ${quote(reason)}`);
  // A column with no value has no type to hold a rule to.
  if (column.type === "number" && column.values.every(Number.isNaN)) return () => condition.missing === true;
  const holds = conditionTest(checkedCondition(condition, column.type, reason), valueType(column));
  if (column.type !== "category") return (row) => holds(cellOf(column, row));
  const ofCode = [null, ...column.levels].map((level) => holds(level));
  return (row) => ofCode[column.codes[row] + 1];
}

/** Gives the test of whether all of a rule's conditions hold on a row. */
export function ruleTest(table: Table, { reason, when }: RowRule): (row: number) => boolean {
  const tests = when.map((condition) => rowTest(table, condition, reason));
  return (row) => tests.every((holds) => holds(row));
}

/** A warning for each value that a rule lists and no row has, which is usually a misspelling. */
export function unmatchedValues(table: Table, rules: readonly RowRule[] = []): string[] {
  return rules.flatMap(({ reason, when }) =>
    when.flatMap(({ column, in: listed = [], exact }) => {
      const found = table.columns.find(({ name }) => name === column);
      if (!found || listed.length === 0) return [];
      const matching = rowsWhere(table.rows, rowTest(table, { column, in: listed, exact }, reason));
      const cells = [...new Set(Array.from(matching, (row) => cellOf(found, row)))];
      const keys = new Set(cells.map((cell) => (typeof cell === "string" && !exact ? categoryKey(cell) : cell)));
      const keysOf = (value: string | number) =>
        conditionValues(checkedCondition({ column, in: [value], exact }, found.type, reason), valueType(found));
      const unmatched = listed.filter((value) => keys.size === 0 || !keysOf(value).some((key) => keys.has(key)));
      if (unmatched.length === 0) return [];
      return `The rule ${quote(reason)} lists ${quoteList(unmatched, 10)}, which no row of ${quote(column)} has.`;
    }),
  );
}

/** The rules with each listed value in its column's type, so that 01 is text for a code and 0.50 a number for a ratio. */
export function inColumnTypes(
  table: { readonly columns: readonly Pick<Column, "name" | "type">[] },
  rules: readonly RowRule[],
): RowRule[] {
  const typed = (condition: Condition): Condition => {
    const type = table.columns.find(({ name }) => name === condition.column)?.type;
    const read = (value: string | number) =>
      type === "category" ? String(value) : type === "number" && Number.isFinite(Number(value)) ? Number(value) : value;
    return { ...condition, in: condition.in?.map(read) };
  };
  return rules.map((rule) => ({ ...rule, when: rule.when.map(typed) }));
}

import { InputError, OptionError, optionName, quote } from "@scorecard/runtime";
import { type Column, columnFrom, columnOf, type Table, takeRows } from "@scorecard/table";
import { stackColumns } from "../stack-columns";
import { periodTime } from "./calendar";
import { distinctOf } from "./distinct";
import type { HistoryOptions } from "./options";

/** A wide table as a long one, with the options that describe it. */
export interface LongTable {
  readonly table: Table;
  readonly options: HistoryOptions & { readonly id: string; readonly period: string };
  /** The period of each status column. */
  readonly periods: ReadonlyMap<string, string | number>;
}

/** The longest ending of a name that is a date, as in dpd_2024-07, or else the longest beginning. */
function dateIn(name: string): string | undefined {
  const cuts = [...name].map((_, i) => i);
  const parts = [...cuts.map((i) => name.slice(i)), ...cuts.map((i) => name.slice(0, -i))];
  return parts.find((part) => part.length > 4 && periodTime(part) !== undefined);
}

/** What the names of a range share: the name without its date or its number. */
const stemOf = (name: string): string =>
  name.replace(dateIn(name) ?? /-?\d+(?=\D*$)/, "").replace(/^[\W_]+|[-_. ]+$/g, "");

/** The columns of a list A,B,C, or of a range A..C in either direction. A range passes over columns of another stem. */
function columnsIn(table: Table, text: string, option: string): Column[] {
  const named = (separator: string): Column[] =>
    text.split(separator).map((name) => columnOf(table, name.trim(), { option }));
  if (text.split("..").length !== 2) return named(",");
  const ends = named("..");
  const [from, to] = ends.map((end) => table.columns.indexOf(end));
  const [stem, other] = ends.map(({ name }) => stemOf(name));
  const between = table.columns.slice(Math.min(from, to), Math.max(from, to) + 1);
  const columns = between.filter(({ name }) => stem !== other || stemOf(name) === stem);
  return from < to ? columns : columns.reverse();
}

/** The dates in the names, or their numbers if those rise, or else 1, 2, 3 ... */
function periodsOf(names: readonly string[]): (string | number)[] {
  const dates = names.map(dateIn);
  if (dates.every((date) => date !== undefined)) return dates;
  const numbers = names.map((name) => Number(/(?:^-)?\d+(?=\D*$)/.exec(name)?.[0]));
  return numbers.every((number, i) => number > (numbers[i - 1] ?? -Infinity)) ? numbers : names.map((_, i) => i + 1);
}

function asCategories(column: Column): Column {
  const { values, codes } = distinctOf(column);
  return { name: column.name, type: "category", codes, levels: values.map(String) };
}

/** The columns of all periods as one: of numbers if they all are, and else of categories. */
function longColumn(name: string, columns: readonly Column[]): Column {
  return {
    ...stackColumns(columns.every(({ type }) => type === "number") ? columns : columns.map(asCategories)),
    name,
  };
}

/** Turns a table with a column for each period into one with a row for each account and period. */
export function toLong(wide: Table, options: HistoryOptions): LongTable {
  const { rows } = wide;
  const statuses = columnsIn(wide, options.status, "status");
  if (statuses.length < 2) {
    const other = `or for a wide table give ${optionName("status")} its columns from the oldest, as A,B,C or A..C`;
    throw new OptionError(`Name the column of periods with ${optionName("period")}, ${other}.`, "period");
  }
  const amounts = options.amounts.map((range) => {
    const columns = columnsIn(wide, range, "amounts");
    if (columns.length === statuses.length) return longColumn(stemOf(columns[0].name) || range, columns);
    const sizes = `${columns.length} of the table's columns, and ${optionName("status")} ${statuses.length}`;
    throw new InputError(
      `${optionName("amounts")} ${quote(range)} names ${sizes}. Give a range such as A..C.`,
      "amounts",
    );
  });
  const periods = periodsOf(statuses.map(({ name }) => name));
  const { id = "account_id", opened, keep } = options;
  const ids =
    options.id === undefined
      ? columnFrom(
          id,
          Float64Array.from({ length: rows }, (_, row) => row + 1),
        )
      : columnOf(wide, id, { option: "id" });
  const kept = keep.map((name) => columnOf(wide, name, { option: "keep" }));
  const monthly = [...statuses, ...options.amounts.flatMap((range) => columnsIn(wide, range, "amounts"))];
  const clash = kept.find((column) => monthly.includes(column));
  if (clash)
    throw new OptionError(`${optionName("keep")} cannot copy ${quote(clash.name)}, which is of one period.`, "keep");
  const repeated = takeRows(
    { ...wide, columns: [ids, ...kept, ...wide.columns.filter(({ name }) => name === opened)] },
    new Int32Array(rows * periods.length).map((_, i) => i % rows),
  );
  const codes = new Int32Array(repeated.rows).map((_, i) => i / rows);
  const period: Column = {
    name: `the periods of ${options.status}`,
    type: "category",
    codes,
    levels: periods.map(String),
  };
  return {
    table: { ...repeated, columns: [...repeated.columns, period, longColumn(options.status, statuses), ...amounts] },
    options: {
      ...options,
      id,
      period: period.name,
      missingStatus: options.missingStatus ?? "skip",
      amounts: amounts.map(({ name }) => name),
    },
    periods: new Map(statuses.map(({ name }, i) => [name, periods[i]])),
  };
}

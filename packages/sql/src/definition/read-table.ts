import { type Formula, quote } from "@scorecard/runtime";
import { type CodesOf, columnsNamed, type Definition } from "@scorecard/sample";
import { assignOtherRoles, columnOf, type MarkerOptions } from "@scorecard/table";
import type { Database } from "../drivers/database";
import { tableSql } from "../expressions/names";
import { isReadable, storedColumns, typeColumns } from "../source/columns";
import { engineFor } from "../source/engine";
import { type StatedTypes, statedTypes, tableRows } from "./columns";
import { learnFormulasIn, withFormulas } from "./derive";
import { withCells } from "./layers";

export interface SqlSourceOptions extends Definition, MarkerOptions, StatedTypes {
  readonly special?: readonly (number | string)[];
  /** Read only these columns and `inputs`, besides those that the definition names. */
  readonly columns?: readonly string[];
  /** A model's formulas, in place of `derive`. */
  readonly derived?: readonly Formula[];
  /** The special codes of the columns that `derive` reads. By default they are the numbers of `special` and any evident ones. */
  readonly codesOf?: CodesOf;
  readonly seed?: number;
  /** A column of periods, which says nothing of who an applicant is. */
  readonly period?: string;
  /** For later rows under a model's definition, of which no column is barred: whether their outcome is used. */
  readonly later?: "labelled" | "unlabelled";
}

export async function columnNames(database: Database, table: string): Promise<string[]> {
  const engine = engineFor(database.dialect);
  return (await storedColumns(database, engine, tableSql(engine, table))).map((column) => column.name);
}

/** Types the columns that are needed, and derives more. A random split sorts by all of them, even excluded ones. */
export async function readTable(database: Database, table: string, options: SqlSourceOptions) {
  const { target, weight, frequency, date, derive, holdout, exclude = [], special = [] } = options;
  const engine = engineFor(database.dialect);
  const from = tableSql(engine, table);
  const stored = await storedColumns(database, engine, from);
  const stated = statedTypes(stored, options);
  for (const { name, storage } of stored) {
    if (name === target && storage === "text") stated.set(name, "category");
    if (name === weight || name === frequency) stated.set(name, "number");
  }
  const named = [...columnsNamed(options), date, ...(options.inputs ?? []).map(({ name }) => name)];
  const isAsked = (name: string): boolean => options.columns?.includes(name) ?? !exclude.includes(name);
  const needed = stored.filter(({ name }) => derive || holdout !== undefined || named.includes(name) || isAsked(name));
  const notMissing = [...(options.notMissing ?? []), ...special.map(String)];
  const typed = await typeColumns(database, engine, from, needed, stated, { ...options, notMissing });

  const tested = typed.filter(
    (column) => column.storage === "text" && isReadable(column) && columnsNamed(options).includes(column.name),
  );
  const raw = withCells(
    tableRows({ database, engine, from }, stored, typed),
    tested.map(({ name }) => name),
  );
  const { codesOf = () => ({ special: special.filter((code) => typeof code === "number"), detectCodes: true }) } =
    options;
  const derived = derive ? await learnFormulasIn(raw, typed, derive, codesOf) : (options.derived ?? []);
  const rows = withFormulas(raw, derived);
  const namesOf = (columns: readonly { name: string }[]) => [
    ...new Set([...columns, ...derived].map(({ name }) => name)),
  ];
  const all = { columns: namesOf(stored).map((name) => ({ name })) };
  const outcome = target === undefined ? undefined : columnOf(all, target, { option: "target" });
  const { weights } = assignOtherRoles(all, { weight, frequency }, outcome);
  for (const { reason, when } of [...(options.exclusions ?? []), ...(options.indeterminate ?? [])])
    for (const { column } of when) columnOf(all, column, `the rule ${quote(reason)}`);
  return {
    rows: { ...rows, weight: weights && { kind: weights.kind, sql: rows.cell(weights.column.name, "number") } },
    all,
    columns: namesOf(typed).map(rows.column),
    derived,
  };
}

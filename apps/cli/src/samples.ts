import { basename } from "node:path";
import { type LaterRows, type PlanOptions, rowsLike } from "@scorecard/card/validation";
import type { ReadPlan, ReadTable } from "@scorecard/io";
import type { Card, Given } from "@scorecard/runtime";
import { type Table, usableInputs } from "@scorecard/table";
import { version } from "../package.json";
import type { Session } from "./command";
import { isDatabaseUrl, type labelledFields, readData } from "./data";
import { printable } from "./text";

type Options = Given<typeof labelledFields>;

/** Reads every row. Those that the options leave out by their outcome are for the waterfall to count. */
export function readAllRows(path: string, options: Options, session: Session, plan?: ReadPlan): Promise<ReadTable> {
  return readData(path, { ...options, dropUnlabelled: false, dropOutcomes: [] }, session, plan);
}

/** Reads a second table by the types of the first, so that a code such as 007 means the same in both. */
export async function readLike(
  first: Table,
  path: string,
  options: Options & Partial<PlanOptions>,
  session: Session,
): Promise<Table> {
  const loose = { ...options, asText: [], asNumber: [] };
  const quiet: string[] = [];
  const table = await readAllRows(path, loose, { ...session, note: (line) => quiet.push(line) }, { lenient: true });
  const types = new Map(table.columns.map(({ name, type }) => [name, type]));
  const shared = first.columns.filter(({ name }) => types.has(name));
  const predictors = shared.filter(({ name }) => name !== options.target && !options.exclude?.includes(name));
  const group = shared.flatMap(({ name, type }) => (name === options.group && type !== "date" ? [{ name, type }] : []));
  const inputs = [...usableInputs(predictors), ...group];
  if (inputs.some(({ name, type }) => types.get(name) !== type)) return readAllRows(path, loose, session, { inputs });
  for (const line of quiet) session.note(line);
  return table;
}

/** Labels a table's rows as the card's own were, and says what that took from the model. */
export function laterRows(card: Card, table: Table, options: Partial<PlanOptions>, session: Session): LaterRows {
  const rows = rowsLike(card, table, options);
  for (const note of rows.notes) session.note(printable(note));
  return rows;
}

/** The lines of a report's record. A URL may hold a password, so a database goes by its table alone. */
export function runFacts(
  tables: Readonly<Record<string, string | undefined>>,
  table?: string,
): Record<string, string | undefined> {
  const nameOf = (path: string): string =>
    isDatabaseUrl(path)
      ? `${table === undefined ? "a table" : `the table ${table}`} of a database`
      : path === "-"
        ? "standard input"
        : basename(path);
  return {
    Release: version,
    ...Object.fromEntries(Object.entries(tables).map(([role, path]) => [role, path && nameOf(path)])),
  };
}

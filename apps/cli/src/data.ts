import { basename } from "node:path";
import type { Data, DatabaseTable } from "@scorecard/card";
import { databaseTable, tableFile } from "@scorecard/card/node";
import { OptionError, shape } from "@scorecard/runtime";
import { roleFields } from "@scorecard/table";
import { version } from "../package.json";
import type { Session } from "./command";
import { interruptible } from "./interrupt";

export const DATA_HELP = "A table of loans as CSV, xlsx, Parquet, SAS, JSON or JSON Lines, or - for standard input.";

export const SOURCE_HELP =
  "A table as CSV, xlsx, Parquet, SAS or JSON, - for standard input, or a database URL with --table.";

export const databaseFields = {
  table: shape.optional(shape.text("The table or view to read, when the data is a database URL.")),
};

/** The further tables that a card is built with. */
export const otherTableFields = {
  test: shape.optional(shape.text("A table to test the card on.")),
  rejects: shape.optional(shape.text("A table of rejected applicants, whose outcomes are inferred.")),
};

/** On the command line, rows never come labelled. */
export const requiredTarget = { target: roleFields.target };

/** Whether an argument is a URL and not a path. A drive letter is too short to be a scheme. */
const isDatabaseUrl = (data: string): boolean => /^(duckdb|sqlite|jdbc):|^[a-z][a-z\d+]+:\/\//i.test(data);

/** The file or database table that an argument names, if there is one. Ctrl-C cancels a running query. */
export function dataAt(path: string, session: Session, table?: string): Data;
export function dataAt(path: string | undefined, session: Session, table?: string): Data | undefined;
export function dataAt(path: string | undefined, session: Session, table?: string): Data | undefined {
  if (path === undefined) return undefined;
  if (!isDatabaseUrl(path)) {
    if (table !== undefined) throw new OptionError(`--table names a table of a database, but ${path} is a file.`);
    return tableFile(path);
  }
  const threads = session.given.has("threads") ? session.pool.threads : undefined;
  return {
    open: (use) => interruptible((signal) => databaseTable(path, table, { signal, threads }).open(use)),
  } satisfies DatabaseTable;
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

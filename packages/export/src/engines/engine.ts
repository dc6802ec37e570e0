// The engine that runs an export of each format.
import type { Context } from "@scorecard/numerics";
import { type Card, OptionError, optionName, shape, type Values } from "@scorecard/runtime";
import { DIALECTS, engineOf } from "@scorecard/sql";
import { connect, openTable } from "@scorecard/sql/node";
import { tableSql } from "@scorecard/sql/parts";
import type { Rows } from "../cases/cases";
import type { ResultRow } from "../logic/columns";
import { exportFields, isUnrunnable } from "../options";
import { fileRows } from "./file-rows";
import { runJavaScript, runPmml, runPython } from "./run-code";
import { runSql, runSqlOnTable } from "./run-sql";

export const engineFields = {
  engine: shape.optional(shape.text("The URL of a PostgreSQL, MySQL or Spark server to verify on. No table is made.")),
  python: shape.text("The Python to verify with. PMML needs one with pypmml.", { default: "python3" }),
  data: shape.optional(
    shape.text(
      "Real rows to verify on as well: a file, or the URL of the database that holds the table that SQL reads.",
    ),
  ),
  rows: shape.integer("The most real rows to verify on.", { default: 100_000, minimum: 1, maximum: 1_000_000 }),
};

export const verifyFields = { ...exportFields, ...engineFields };

type Settings = Values<typeof verifyFields>;

/** Something that runs an export on rows. */
interface Engine {
  readonly title: string;
  run(rows: Rows, onRows: (done: number) => void): Promise<ResultRow[]>;
}

const isUrl = (data = ""): boolean => /^(duckdb|sqlite):|^[a-z][a-z\d+]+:\/\//i.test(data);

function databaseEngine(card: Card, { dialect, engine, data, reasons }: Settings, signal?: AbortSignal): Engine {
  const { title } = DIALECTS[dialect];
  const isInProcess = dialect === "sqlite" || dialect === "duckdb";
  const url = engine ?? (isInProcess ? `${dialect}:` : isUrl(data) ? data : undefined);
  if (url === undefined || engineOf(url) !== dialect)
    throw new OptionError(
      `Verifying needs a ${title} server. Give ${optionName("engine")} ${dialect}://HOST:PORT.`,
      "engine",
    );
  return {
    title,
    async run(rows, onRows) {
      const database = await connect(url, { signal });
      return runSql(database, card, reasons, rows, onRows).finally(database.close);
    },
  };
}

export function engineFor(card: Card, settings: Settings, signal?: AbortSignal): Engine {
  const { format, python, reasons } = settings;
  if (isUnrunnable(settings))
    throw new OptionError(
      "Scorecard cannot run this export, so it carries its own test, which runs whenever it does.",
      "verify",
    );
  if (format === "sql") return databaseEngine(card, settings, signal);
  if (format === "js") return { title: "Node", run: (rows) => runJavaScript(card, reasons, rows) };
  if (format === "python") return { title: "Python", run: (rows) => runPython(python, card, reasons, rows) };
  if (format === "pmml") return { title: "pypmml", run: (rows) => runPmml(python, card, reasons, rows) };
  throw new OptionError(`The ${format} format is a table, which no engine runs, so it cannot be verified.`, "format");
}

/** Runs an engine on some rows, and reports its progress. */
export function runOn({ title, run }: Engine, rows: Rows, { onProgress }: Context): Promise<ResultRow[]> {
  const onRows = (done: number): void => onProgress?.({ stage: `Verifying on ${title}`, done, total: rows.length });
  onRows(0);
  return run(rows, onRows);
}

export async function runOnData(card: Card, engine: Engine, data: string, settings: Settings, context: Context) {
  const { signal, onProgress } = context;
  onProgress?.({ stage: "Reading", done: 0, total: 1 });
  if (!isUrl(data)) {
    const cells = await fileRows(card, data, settings.rows);
    return { cells, results: await runOn(engine, cells, context) };
  }
  if (settings.format !== "sql" || engineOf(data) !== settings.dialect)
    throw new OptionError(
      `${optionName("data")} must be a file, or a database of the dialect that is exported.`,
      "data",
    );
  const { database, table } = await openTable(data, settings.table, { signal });
  return runSqlOnTable(database, tableSql(database.dialect, table), card, settings).finally(database.close);
}

import { memorySource, type Source } from "@scorecard/card";
import { layoutFields, type ReadPlan } from "@scorecard/io";
import { type Given, shape } from "@scorecard/runtime";
import { labelRows, type Roles, unlabelledRows } from "@scorecard/table";
import type { Session } from "./command";
import { isDatabaseUrl, type labelledFields, readData } from "./data";
import { flagName } from "./flags";
import { interruptible } from "./interrupt";
import { printable } from "./text";

export const SOURCE_HELP =
  "A table as CSV, xlsx, Parquet or JSON, - for standard input, or a database URL with --table.";

export const databaseFields = {
  table: shape.optional(shape.text("The table or view to read, when the data is a database URL.")),
};

export type SourceOptions = Given<typeof labelledFields & typeof databaseFields>;

export interface SourcePlan extends Pick<ReadPlan, "inputs" | "columns"> {
  /** Weights to use if the options name none and the table has their column. */
  readonly likelyWeights?: Pick<Roles, "weight" | "frequency">;
}

function withWeights(
  options: SourceOptions,
  names: readonly string[],
  { likelyWeights = {} }: SourcePlan,
  session: Session,
): SourceOptions {
  const column = likelyWeights.weight ?? likelyWeights.frequency;
  if (column === undefined || !names.includes(column) || (options.weight ?? options.frequency) !== undefined)
    return options;
  session.note(printable(`Weighting rows by ${column}, as the model's own rows were.`));
  return { ...options, ...likelyWeights };
}

export async function fileSource(
  path: string,
  given: SourceOptions,
  session: Session,
  plan: SourcePlan,
): Promise<Source> {
  const { inputs, columns, likelyWeights } = plan;
  const roles = [given.target, given.weight, given.frequency, ...Object.values(likelyWeights ?? {})];
  const wanted = columns && [...columns, ...roles.filter((name) => name !== undefined)];
  const table = await readData(path, given, session, { ...(inputs && { inputs }), ...(wanted && { columns: wanted }) });
  const options = withWeights(
    given,
    table.columns.map((column) => column.name),
    plan,
    session,
  );
  const { target } = options;
  return memorySource(
    target === undefined ? unlabelledRows(table, options) : labelRows(table, { ...options, target }),
    session,
  );
}

/**
 * Opens a file or a database table as a source for as long as `use` takes. Without a target, the rows are unlabelled.
 * Ctrl-C cancels a running query.
 */
export async function withSource<T>(
  data: string,
  options: SourceOptions,
  session: Session,
  use: (source: Source) => Promise<T>,
  plan: SourcePlan = {},
): Promise<T> {
  if (!isDatabaseUrl(data)) return use(await fileSource(data, options, session, plan));
  const [{ columnNames, sqlSource }, { openTable }] = await Promise.all([
    import("@scorecard/sql"),
    import("@scorecard/sql/node"),
  ]);
  const unused = Object.keys(layoutFields).filter((key) => session.given.has(key));
  if (unused.length > 0) session.note(`A database is read without ${unused.map(flagName).join(", ")}.`);
  return interruptible(async (signal) => {
    const threads = session.given.has("threads") ? session.pool.threads : undefined;
    const { database, table } = await openTable(data, options.table, { signal, threads });
    try {
      const weighted = withWeights(options, await columnNames(database, table), plan, session);
      const source = await sqlSource(database, table, { ...weighted, inputs: plan.inputs, columns: plan.columns });
      for (const note of source.notes) session.note(printable(note));
      return await use(source);
    } finally {
      await database.close();
    }
  });
}

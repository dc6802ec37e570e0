import { type ReadOptions, type ReadTable, tableOf } from "@scorecard/io";
import type { Context } from "@scorecard/numerics";
import type { Source } from "@scorecard/sample";
import type { Database, SqlSource } from "@scorecard/sql";
import type { Sample, Table } from "@scorecard/table";

/** A file, which a job reads as its options and its model say. */
export interface TableFile {
  read(options: ReadOptions, context: Context): Promise<ReadTable>;
  /** Its bytes, for a job whose file may be no table. A file of more than `limit` is refused. */
  whole?(limit: number): Promise<{ name: string; bytes: Uint8Array }>;
}

/** A table or view, whose connection lasts for as long as `use` takes. */
export interface DatabaseTable {
  open<T>(use: (database: Database, table: string) => Promise<T>): Promise<T>;
}

/** An array for each column, or an object for each row. Text is typed as a file's is. */
export type PlainData = Readonly<Record<string, ArrayLike<unknown>>> | readonly object[];

/** The rows of a job. A `Sample` or a `Source` has its outcome and weights already. */
export type Data = PlainData | Table | Sample | TableFile | DatabaseTable | Source;

export interface JobContext extends Context {
  /** Called with what was passed over or chosen while the data was read. */
  readonly onNote?: (note: string) => void;
}

const hasMethod = (data: Data, method: string): boolean => typeof Reflect.get(data, method) === "function";

export const isFile = (data: Data): data is TableFile => hasMethod(data, "read");
export const isDatabase = (data: Data): data is DatabaseTable => hasMethod(data, "open");
export const isSource = (data: Data): data is Source => hasMethod(data, "describe");
export const isSqlSource = (data: Data): data is SqlSource => hasMethod(data, "hasGroups");
export const isTable = (data: Data): data is Table => typeof Reflect.get(data, "rows") === "number";
export const isSample = (data: Data): data is Sample => isTable(data) && "bad" in data;

/** Any rows in memory as a file. A table's columns keep their types. */
export function asFile(data: PlainData | Table | TableFile): TableFile {
  if (isFile(data)) return data;
  return {
    read: async (options) => (isTable(data) ? { ...data, notes: [], doubts: new Map() } : tableOf(data, options)),
  };
}

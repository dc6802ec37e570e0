import { previewFormula } from "@scorecard/card/workbench";
import { type ReadOptions, readFields } from "@scorecard/io";
import { range } from "@scorecard/numerics";
import { type InputError, pickOptions } from "@scorecard/runtime";
import { profileColumns } from "@scorecard/sample";
import { type Column, outcomeKey, valueAt } from "@scorecard/table";
import type { FitConfig } from "../choices/config";
import { faultOf } from "../choices/faults";
import type { Role, Upload } from "../choices/files";
import { tableFile } from "./tables";

/** A column with more values than this is not offered as an outcome. */
const MOST_OUTCOMES = 24;

interface Reading {
  readonly upload: Upload;
  readonly role: Role;
  readonly config?: ReadOptions & Pick<FitConfig, "target" | "derive" | "detectCodes" | "variables">;
}

function tableOf({ upload, role, config = {} }: Reading) {
  const { target, derive = {}, special } = config;
  const expected = target === undefined || Object.hasOwn(derive, target) ? [] : [target];
  const [file, options] = [
    tableFile(upload, role),
    { ...pickOptions(readFields, config), special, lenient: true as const },
  ];
  return file.read({ ...options, expected }, {}).catch(() => file.read(options, {}));
}

/** Fails for a file that is no table. One that an option could mend passes, and its error is shown beside that option. */
export async function check(reading: Reading): Promise<void> {
  await tableOf(reading).catch((error: InputError) => {
    if (faultOf(error).path.length === 0) throw error;
  });
}

export const columnNames = async (reading: Reading): Promise<string[]> =>
  (await tableOf(reading)).columns.map(({ name }) => name);

function outcomesOf(column: Column, rows: number): string[] {
  const values = new Set<string | number | null>();
  for (let row = 0; row < rows; row++) values.add(valueAt(column, row));
  return [...new Set([...values].flatMap((value) => (value === null ? [] : [outcomeKey(value)])))].sort();
}

export async function overview(reading: Reading) {
  const table = await tableOf(reading);
  const columns = profileColumns(table).map((profile, j) => ({
    ...profile,
    outcomes: profile.distinct <= MOST_OUTCOMES ? outcomesOf(table.columns[j], table.rows) : [],
  }));
  return { rows: table.rows, columns, notes: table.notes };
}

function shownCell(column: Column, row: number): string | number | null {
  const value = valueAt(column, row);
  if (typeof value !== "number") return value;
  return column.type === "date" ? new Date(value).toISOString().slice(0, 10) : Number(value.toPrecision(6));
}

/** A derived column beside the columns that it reads, on the first rows, and its profile on all. */
export async function preview({ name, ...reading }: Reading & { readonly name: string }) {
  const { head, profile } = previewFormula(await tableOf(reading), name, reading.config as FitConfig);
  return {
    names: head.columns.map((column) => column.name),
    cells: range(head.rows).map((row) => head.columns.map((column) => shownCell(column, row))),
    profile,
  };
}

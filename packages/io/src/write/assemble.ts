import { InputError } from "@scorecard/runtime";
import { join, utf8 } from "../input/bytes";
import { type Cell, csvText } from "./csv";
import { type Encoded, joinColumn } from "./encode";
import type { Format, Heading } from "./formats";
import { checkSheetSize, writeWorkbook } from "./workbook";

/** About what a cell takes while a workbook is being built. */
const SHEET_CELL_BYTES = 64;

/** A number that a sheet can hold without losing a digit or a leading zero. */
const isPlain = (cell: Cell): boolean =>
  typeof cell !== "string" || /^\s*(-?(?=[\d.]{1,15}\s*$)(0|[1-9]\d*)(\.\d+)?\s*)?$/.test(cell);

async function workbook(
  windows: AsyncIterable<Encoded[]>,
  headings: readonly Heading[],
  heap: number,
  name: string,
): Promise<Uint8Array> {
  const rows: Cell[][] = [];
  for await (const window of windows) {
    const columns = headings.map((_, j) => joinColumn(window, j));
    for (const i of columns[0].keys()) rows.push(columns.map((cells) => cells[i]));
    checkSheetSize(rows.length + 1, headings.length);
    if (rows.length * headings.length * SHEET_CELL_BYTES > heap) {
      throw new InputError("There is not enough memory to build a workbook this large. Write CSV or Parquet instead.");
    }
  }
  for (const [j, { type }] of headings.entries()) {
    if (type || !rows.every((row) => isPlain(row[j]))) continue;
    for (const row of rows) if (typeof row[j] === "string") row[j] = row[j].trim() === "" ? null : Number(row[j]);
  }
  return writeWorkbook([{ name, rows: [headings.map((heading) => heading.name), ...rows] }]);
}

/** The header waits for the first rows, so that a file which fails at once writes nothing. */
async function* text(windows: AsyncIterable<Encoded[]>, open: string, close: string): AsyncGenerator<Uint8Array> {
  let opened = false;
  for await (const window of windows) {
    const bytes = join(window as Uint8Array[]);
    if (bytes.length === 0) continue;
    yield opened ? bytes : join([utf8(open), bytes.subarray(open === "[" ? 1 : 0)]);
    opened = true;
  }
  yield utf8(opened ? close : open + close);
}

/** Puts encoded windows of rows together as the bytes of one file. */
export async function* assemble(
  windows: AsyncIterable<Encoded[]>,
  format: Format,
  headings: readonly Heading[],
  heap = Infinity,
  sheet = "scores",
): AsyncGenerator<Uint8Array> {
  if (format === "csv") yield* text(windows, csvText([headings.map((heading) => heading.name)]), "");
  else if (format === "jsonl") yield* text(windows, "", "");
  else if (format === "json") yield* text(windows, "[", "\n]\n");
  else if (format === "xlsx") yield await workbook(windows, headings, heap, sheet);
  else yield* (await import("./parquet")).parquetBytes(windows, headings);
}

import { type Column, type Table, valueAt } from "@scorecard/table";
import { assemble } from "./assemble";
import type { Cell } from "./csv";
import { type Encoded, encoderOf } from "./encode";
import type { Format, Heading } from "./formats";
import { tableCsv } from "./table-csv";

const WINDOW_CELLS = 2 ** 20;
const TYPES = { number: "number", category: "text", date: undefined } as const;

function cellAt(column: Column, row: number): Cell {
  const value = valueAt(column, row);
  return column.type === "date" && value !== null ? new Date(value) : value;
}

async function* windowsOf({ rows, columns }: Table, format: Format): AsyncGenerator<Encoded[]> {
  const names = columns.map(({ name }) => name);
  const encoder = encoderOf(format, names, names.length);
  const size = Math.ceil(WINDOW_CELLS / columns.length);
  for (let start = 0; start < rows; start += size) {
    for (let row = start; row < Math.min(rows, start + size); row++)
      for (const [j, column] of columns.entries()) encoder.add(j, cellAt(column, row));
    yield [encoder.take()];
  }
}

/** A table as a file in any format that scores are written in. A workbook that needs more than `heap` bytes is refused. */
export function tableBytes(table: Table, format: Format, heap?: number): AsyncGenerator<Uint8Array> {
  if (format === "csv") return tableCsv(table);
  const headings = table.columns.map(({ name, type }): Heading => ({ name, type: TYPES[type] }));
  return assemble(windowsOf(table, format), format, headings, heap, "table");
}

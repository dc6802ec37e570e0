import { readCategory } from "@scorecard/runtime";
import { type Cell, csvCell } from "../write/csv";
import type { Format } from "./options";

/** Rows as bytes of a text format, or as cells for a format that is put together later. */
export type Encoded = Uint8Array | Cell[][];

export interface Encoder {
  /** Takes a row, whose array the caller may then use again. */
  add(cells: readonly Cell[]): void;
  take(): Encoded;
}

/** A card gives few distinct scores and probabilities, and printing a double is the dearest step of a row. */
const printed = new Map<number, string>();
const MOST_PRINTED = 4096;

function numberText(value: number): string {
  let text = printed.get(value);
  if (text === undefined) {
    text = csvCell(value);
    if (printed.size < MOST_PRINTED) printed.set(value, text);
  }
  return text;
}

function csvLine(cells: readonly Cell[]): string {
  let line = "";
  for (let j = 0; j < cells.length; j++) {
    const cell = cells[j];
    if (j > 0) line += ",";
    if (cell !== null && cell !== undefined) line += typeof cell === "number" ? numberText(cell) : csvCell(cell);
  }
  return line;
}

function jsonCell(cell: Cell): string {
  const isText = cell instanceof Date || cell === Infinity || cell === -Infinity;
  return JSON.stringify(isText ? readCategory(cell) : (cell ?? null));
}

function textEncoder(line: (cells: readonly Cell[]) => string): Encoder {
  let text = "";
  return {
    add(cells) {
      text += line(cells);
    },
    take: () => new TextEncoder().encode(text),
  };
}

/** In a JSON array every row follows a comma, and the writer takes away the first. */
export function encoderOf(format: Format, header: readonly string[]): Encoder {
  if (format === "csv") return textEncoder((cells) => `${csvLine(cells)}\n`);
  if (format === "xlsx" || format === "parquet") {
    const rows: Cell[][] = [];
    return { add: (cells) => void rows.push([...cells]), take: () => rows };
  }
  const keys = header.map((name) => `${JSON.stringify(name)}:`);
  const object = (cells: readonly Cell[]): string => `{${cells.map((cell, j) => keys[j] + jsonCell(cell))}}`;
  return textEncoder((cells) => (format === "json" ? `,\n${object(cells)}` : `${object(cells)}\n`));
}

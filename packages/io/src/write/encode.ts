import { readCategory } from "@scorecard/runtime";
import { utf8 } from "../input/bytes";
import { type Cell, csvCell } from "./csv";
import type { Format } from "./formats";

/** Rows as bytes of a text format, or as columns of cells for a format that is put together later. */
export type Encoded = Uint8Array | Cell[][];

export interface Encoder {
  /** Takes the next cell of a row, which is in the given column. */
  add(column: number, cell: Cell): void;
  /** Gives the rows since the last call. */
  take(): Encoded;
}

const MOST_REMEMBERED = 4096;

function jsonCell(cell: Cell): string {
  const isText = cell instanceof Date || cell === Infinity || cell === -Infinity;
  return JSON.stringify(isText ? readCategory(cell) : (cell ?? null));
}

/** The columns after the `kept` ones hold few distinct scores, bins and reasons, so each of those is printed once. */
function textEncoder(before: readonly string[], print: (cell: Cell) => string, end: string, kept: number): Encoder {
  const printed = before.map(() => new Map<Cell, string>());
  const pieces: string[] = [];
  return {
    add(column, cell) {
      let text = column < kept ? undefined : printed[column].get(cell);
      if (text === undefined) {
        text = before[column] + print(cell) + (column === before.length - 1 ? end : "");
        if (column >= kept && printed[column].size < MOST_REMEMBERED) printed[column].set(cell, text);
      }
      pieces.push(text);
    },
    take: () => utf8(pieces.splice(0).join("")),
  };
}

function columnEncoder(width: number): Encoder {
  const columns = Array.from({ length: width }, (): Cell[] => []);
  return {
    add: (column, cell) => void columns[column].push(cell),
    take: () => columns.map((cells) => cells.splice(0)),
  };
}

/** In a JSON array every row follows a comma, and the writer takes away the first. */
export function encoderOf(format: Format, header: readonly string[], kept: number): Encoder {
  if (format === "xlsx" || format === "parquet") return columnEncoder(header.length);
  const commas = header.map((_, j) => (j > 0 ? "," : ""));
  if (format === "csv") return textEncoder(commas, csvCell, "\n", kept);
  const [open, close] = format === "json" ? [",\n{", "}"] : ["{", "}\n"];
  const keys = header.map((name, j) => `${commas[j] || open}${JSON.stringify(name)}:`);
  return textEncoder(keys, jsonCell, close, kept);
}

/** One column of a run of parts that were encoded as cells. */
export const joinColumn = (parts: readonly Encoded[], column: number): Cell[] =>
  ([] as Cell[]).concat(...parts.map((columns) => columns[column] as Cell[]));

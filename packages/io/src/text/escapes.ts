// The backslash escapes of PostgreSQL's text COPY, and of MySQL's batch output.
import type { Block, Dialect } from "../input/raw-table";

const ESCAPED: Readonly<Record<string, string>> = { "\\": "\\", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
const ESCAPE = /\\([\\bfnrtv])/g;
const NULL = "\\N";
export const BACKSLASH = 92;

/** Whether every backslash of a cell is part of an escape, which is seldom so of a path such as C:\data. */
const isEscaped = (cell: string): boolean => !cell.replace(ESCAPE, "").includes("\\");

/**
 * The cells of tab-separated text that hold escapes, as its first cells show. A null shows that all do, and a stray
 * backslash that none does. With neither, only a doubled backslash tells an escaped cell from one such as C:\temp.
 */
export function detectEscapes(cells: readonly string[]): Dialect["escapes"] {
  if (!cells.every((cell) => cell.trim() === NULL || isEscaped(cell))) return undefined;
  return cells.some((cell) => cell.trim() === NULL) ? "all" : "doubled";
}

/** A block whose escapes are undone. */
export function unescapedBlock(block: Block, escapes: Dialect["escapes"]): Block {
  const mark = escapes === "all" ? "\\" : "\\\\";
  const undone = (cells: ArrayLike<unknown>): string[] =>
    Array.from(cells as ArrayLike<string>, (cell) =>
      cell.includes(mark) && isEscaped(cell) ? cell.replace(ESCAPE, (_, letter) => ESCAPED[letter]) : cell,
    );
  return {
    ...block,
    column: (position) => undone(block.column(position)),
    distinct(position) {
      const found = block.distinct?.(position);
      return found && { ...found, cells: undone(found.cells) };
    },
  };
}

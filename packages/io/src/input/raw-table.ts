import { clipped, quote } from "@scorecard/runtime";
import { unknownColumn, type Where } from "@scorecard/table";
import type { NumberStyle } from "../parse/numbers";
import type { Problem } from "../parse/problem";
import type { DiskFile } from "./disk";

/** What a thread needs to turn any part of a file into cells. */
export interface Layout extends Where {
  /** The name of each column. An empty one marks a column that the header leaves unnamed. */
  readonly names: readonly string[];
  readonly skipLines: readonly number[];
  /** Whether a row of nothing but missing values counts, as it does in scoring. */
  readonly keepEmpty: boolean;
  readonly dialect?: Dialect;
}

export interface Dialect {
  readonly delimiter: string;
  readonly newline: "\n" | "\r";
  /** The cells in each row. It differs from the number of names when only one of the two ends in a delimiter. */
  readonly width: number;
  readonly padRows: boolean;
  /** The cells whose backslash escapes are undone: all, or those with a doubled backslash. */
  readonly escapes?: "all" | "doubled";
  readonly keepHeadings?: boolean;
}

/** Whole lines of UTF-8: delimited text if the layout has a dialect, or else JSON Lines. */
export interface TextPart {
  readonly bytes: Uint8Array;
  readonly firstLine: number;
  /** Its lines, which is the most rows that it can hold. */
  readonly size: number;
}

/** Such lines where they lie in a file, so that a long text is never held whole. */
export interface StoredPart extends Omit<TextPart, "bytes"> {
  readonly file: DiskFile;
  readonly start: number;
  readonly length: number;
}

/** Cells that a library has already read. */
export interface CellPart {
  readonly columns: readonly (ArrayLike<unknown> | DistinctCells)[];
  readonly lines: ArrayLike<number>;
  readonly size: number;
  /** Whether it is the whole table, in arrays from `allocate` that the table may keep. */
  readonly isWhole?: boolean;
}

/** A run of rows that can be read without the rest. */
export type Part = TextPart | StoredPart | CellPart;

/** A column as a list of cells, few of them repeated, in the order of their first rows, and each row's place in it. */
export interface DistinctCells {
  readonly cells: readonly unknown[];
  readonly indices: Int32Array;
}

/** Each row's cell. */
export function cellsIn<T>({ cells, indices }: { cells: readonly T[]; indices: Int32Array }): T[] {
  const rows = new Array<T>(indices.length);
  for (let row = 0; row < rows.length; row++) rows[row] = cells[indices[row]];
  return rows;
}

/** The cells of a part. */
export interface Block {
  /** The line on which each row starts. */
  readonly lines: ArrayLike<number>;
  column(position: number): ArrayLike<unknown>;
  /** A faster way to what `scanNumbers` gives, if the block has one. */
  scan?(position: number, style: NumberStyle, values: Float64Array, offset: number): number;
  /** A faster way to a column of categories, if the block has one. The indices last until its next call. */
  distinct?(position: number): DistinctCells | undefined;
  /** What was passed over. */
  readonly notes?: readonly string[];
  /** Why a row could not be split into cells, for each such row in order. */
  readonly problems: ReadonlyMap<number, Problem>;
}

/** A table in any format, opened but not yet typed. */
export interface RawTable {
  readonly layout: Layout;
  /** Its parts in order, a few megabytes at a time. */
  readonly windows: AsyncIterable<Part[]> | Iterable<Part[]>;
  /** What was passed over or chosen on the way, for the user to see. */
  readonly notes: string[];
  /** What the file says that its columns hold, by name. */
  readonly descriptions?: ReadonlyMap<string, string>;
}

/** Finds columns by name. `option` is the key of the option that asks for one; without it, a model does. */
export function columnFinder(
  layout: Layout,
  inputs: readonly { readonly name: string }[],
): (column: string, option?: string) => number {
  const names = namesOf(layout);
  const positions = new Map(names.map((name, position) => [name, position]));
  return (column, option) => {
    const position = positions.get(column);
    if (position !== undefined) return position;
    const error = unknownColumn(column, names, option ? { option } : `the model in ${layout.name}`);
    const others = inputs.flatMap(({ name }) => (option || name === column || positions.has(name) ? [] : quote(name)));
    if (others.length > 0)
      error.message += ` It also lacks the model's ${clipped([...new Set(others)].join(", "), 600)}.`;
    throw error;
  };
}

/** The name of a column that the header leaves unnamed. */
export const nameAt = (position: number): string => `column${position + 1}`;

export const namesOf = ({ names }: Pick<Layout, "names">): string[] => names.map((name, j) => name || nameAt(j));

export const isBlank = (cell: unknown): boolean =>
  cell === null || cell === undefined || (typeof cell === "string" && cell.trim() === "");

/** Below this much text, starting a worker takes longer than it saves. */
export const THREADED_BYTES = 3 * 2 ** 20;

/** The bytes of text that parts hold in memory. */
export const heldBytes = (parts: readonly Part[]): number =>
  parts.reduce((sum, part) => sum + ("bytes" in part ? part.bytes.length : 0), 0);

export const textBytes = (parts: readonly Part[]): number =>
  parts.reduce((sum, part) => sum + ("file" in part ? part.length : 0), heldBytes(parts));

export function rowNumbers(rows: number, first = 1): Int32Array {
  const numbers = new Int32Array(rows);
  for (let row = 0; row < rows; row++) numbers[row] = first + row;
  return numbers;
}

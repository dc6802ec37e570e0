import { InputError, quote } from "./errors";
import type { Value } from "./rule";

export type ValueType = "number" | "category";

export interface CellFormat {
  /** The decimal mark of numbers that come as text. */
  readonly decimal?: "." | ",";
}

/** A cell as a number, with NaN for a gap. */
export function readNumber(cell: unknown, _format: CellFormat = {}): number {
  if (typeof cell === "number") return cell;
  if (cell === null) return Number.NaN;
  const text = String(cell).trim();
  if (text === "") return Number.NaN;
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) throw new InputError(`${quote(cell)} is not a number`);
  return Number(text);
}

/** A cell as a category, with `null` for a gap. */
export function readCategory(cell: unknown): string | null {
  if (cell === null || Number.isNaN(cell)) return null;
  return String(cell).trim() || null;
}

/** A cell by the type that a model gives its column. The error's message is a clause without the place. */
export function readCell(cell: unknown, type: ValueType, format?: CellFormat): Value {
  return type === "number" ? readNumber(cell, format) : readCategory(cell);
}

import { valueAt } from "@scorecard/table";
import { readTable } from "../src";

export const bytesOf = (data) => (typeof data === "string" ? new TextEncoder().encode(data) : data);

/** A table as an array for each column, with dates as ISO text. */
export function plain({ rows, columns }) {
  const cell = (column, row) => {
    const value = valueAt(column, row);
    return column.type === "date" && value !== null ? new Date(value).toISOString() : value;
  };
  return Object.fromEntries(
    columns.map((column) => [column.name, Array.from({ length: rows }, (_, row) => cell(column, row))]),
  );
}

export const read = async (data, options = {}) => plain(await readTable(bytesOf(data), { name: "f", ...options }));

export const lines = (count, make) => Array.from({ length: count }, (_, i) => `${make(i)}\n`).join("");

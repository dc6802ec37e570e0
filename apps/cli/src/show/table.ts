import { cellParts, type DataTable, formatNumber, waterfallTable } from "@scorecard/report/parts";
import type { WaterfallStep } from "@scorecard/sample";
import { printable, textTable } from "../text";

/** One of the report's tables as text. A group's heading goes before the header of its first column. */
export function tableText({ title, columns, rows }: Omit<DataTable, "title"> & { title?: string }): string {
  const header = columns.map(({ header, group }, j) =>
    group && group !== columns[j - 1]?.group ? `${group}: ${header}` : header,
  );
  const lines = rows.map((row) =>
    columns.map((column, j) => {
      const { value, note, format, digits } = { ...column, ...cellParts(row[j]) };
      const text = typeof value === "number" ? formatNumber(value, format, digits).replace("−", "-") : (value ?? "");
      return note ? `${note} ${text}` : text;
    }),
  );
  const table = textTable(
    header,
    lines,
    columns.map(({ format = "text" }) => (format === "text" ? "l" : "r")).join(""),
  );
  return title ? `${printable(title)}\n${table}` : table;
}

/** The table, and then how to read it. */
export const notedText = (table: DataTable): string => `${tableText(table)}\n${printable(table.note ?? "")}`;

/** Nothing, if no step took a row out. */
export const waterfallText = (title: string, steps: readonly WaterfallStep[]): string =>
  steps.length > 1 ? tableText(waterfallTable(title, steps)) : "";

import type { Dialect } from "@scorecard/sql";
import { asDouble, asText } from "@scorecard/sql/parts";
import type { RawCell, Rows } from "../cases/cases";

function constantSql(dialect: Dialect, column: readonly RawCell[]): (cell: RawCell) => string {
  const filled = column.filter((cell) => cell !== null);
  if (filled.length > 0 && filled.every((cell) => typeof cell === "boolean"))
    return (cell) => String(cell !== null && dialect.lacksBooleans ? Number(cell) : cell).toUpperCase();
  if (filled.some((cell) => typeof cell !== "number")) {
    const textSql = (text: string): string => (/^[\w .,:-]*$/.test(text) ? dialect.text : dialect.encodedText)(text);
    return (cell) => (cell === null ? asText(dialect, "NULL") : textSql(String(cell)));
  }
  return (cell) => {
    if (cell === null || Number.isFinite(cell)) return asDouble(dialect, cell === null ? "NULL" : `'${cell}'`);
    return dialect.nonFinite?.(cell as number) ?? asDouble(dialect, `'${cell}'`);
  };
}

/** Rows as a subquery. A column of numbers or of booleans has that type in the engine, and any other is text. */
export function rowsSql(dialect: Dialect, names: readonly string[], rows: Rows): string {
  const printers = names.map((_, i) =>
    constantSql(
      dialect,
      rows.map((row) => row[i]),
    ),
  );
  return dialect.rows(
    names,
    rows.map((row) => row.map((cell, i) => printers[i](cell))),
  );
}

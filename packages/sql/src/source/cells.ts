// The SQL that reads a column whose type is known.
import { categoryKey } from "@scorecard/runtime";
import { asDouble, caseSql, columnSql, trimmedSql } from "../expressions/cell";
import { cellSql } from "../expressions/rule";
import { checkReadable, missingMarkers, type TypedColumn, ZERO_DATES } from "./columns";
import type { Engine } from "./engine";

/** Trimmed text, or NULL for a missing value. */
function categorySql(engine: Engine, cell: string, markers: readonly string[] = []): string {
  const text = trimmedSql(engine, cell);
  const listed = markers.map((marker) => engine.text(categoryKey(marker))).join(", ");
  return listed ? caseSql([[`lower(${text}) IN (${listed})`, "NULL"]], text) : text;
}

/** ISO text as an instant, or NULL for a missing value. A month alone stands for its first day. */
function dateTextSql(engine: Engine, cell: string): string {
  const text = `upper(${trimmedSql(engine, cell)})`;
  const whole = caseSql(
    [
      [`lower(${text}) IN (${missingMarkers(engine)}, ${ZERO_DATES.map(engine.text).join(", ")})`, "NULL"],
      [`length(${text}) = 7`, `${text} || '-01'`],
      // DuckDB and Spark take an offset only after seconds.
      [`substring(${text}, 17, 1) IN ('Z', '+', '-')`, `substring(${text}, 1, 16) || ':00' || substring(${text}, 17)`],
    ],
    text,
  );
  return `CAST(${whole} AS ${engine.instantType})`;
}

/** A column of dates as timestamps in UTC. Infinity, or any year outside 1 to 9999, is a missing value. */
export function timestampSql(engine: Engine, column: TypedColumn): string {
  checkReadable(column);
  const cell = columnSql(engine, column.name);
  if (column.storage === "text") return `CAST(${dateTextSql(engine, cell)} AS TIMESTAMP)`;
  return caseSql([
    [`CAST(${cell} AS DATE) BETWEEN DATE '0001-01-01' AND DATE '9999-12-31'`, `CAST(${cell} AS TIMESTAMP)`],
  ]);
}

/** A column's cell once read, with a date as milliseconds. A known type spares the tests that an export must make. */
export function readSql(engine: Engine, column: TypedColumn): string {
  checkReadable(column);
  const { name, storage, type, missingValues, spelled } = column;
  const cell = columnSql(engine, name);
  if (type === "date") return asDouble(engine, engine.milliseconds(timestampSql(engine, column)));
  if (type === "number" && storage === "exact") return engine.withoutNaN(asDouble(engine, cell));
  if (type === "number" && storage === "money") return asDouble(engine, `CAST(${cell} AS numeric)`);
  if (type === "category" && storage === "text") return categorySql(engine, cell, missingValues);
  if (type === "category" && storage === "boolean") return trimmedSql(engine, cell);
  return cellSql(engine, { name, type, spelled });
}

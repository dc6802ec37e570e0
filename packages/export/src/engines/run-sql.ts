import { type Card, cardInputs } from "@scorecard/runtime";
import type { Database, SqlRow } from "@scorecard/sql";
import { asText, columnSql, freePrefix, layeredSelect } from "@scorecard/sql/parts";
import type { RawCell, Rows } from "../cases/cases";
import { storedTypes } from "../cases/spellings";
import { outputNames, type ResultRow } from "../logic/columns";
import { rowsSql } from "../sql/rows";
import { cardSql } from "../sql/select";

/** Rows that go into one statement. */
const BATCH = 2000;

function resultsOf(card: Card, reasons: number, found: readonly SqlRow[]): ResultRow[] {
  const names = outputNames(card, reasons);
  return found.map((row) => Object.fromEntries(names.map((name, i) => [name, row.at(i - names.length)])) as ResultRow);
}

/** Runs the export with the rows in place of the table, so it needs no right to write. */
export async function runSql(
  database: Database,
  card: Card,
  reasons: number,
  rows: Rows,
  onRows?: (done: number) => void,
): Promise<ResultRow[]> {
  const { dialect } = database;
  const inputs = cardInputs(card).map((input) => input.name);
  const key = freePrefix("position", inputs);
  const found: SqlRow[] = [];
  for (let start = 0; start < rows.length; start += BATCH) {
    const numbered = rows.slice(start, start + BATCH).map((cells, position) => [position, ...cells]);
    const from = rowsSql(dialect, [key, ...inputs], numbered);
    found.push(...(await database.query(`${cardSql(card, dialect, from, { keep: [key], reasons })}ORDER BY 1`)));
    onRows?.(found.length);
  }
  return resultsOf(card, reasons, found);
}

/** A cell from the driver's value and the engine's text of it. A 4-byte float is its digits, as it is in a file. */
function storedCell(value: unknown, text: string | null): RawCell {
  if (typeof value === "number")
    return Math.fround(Number(text)) === value && !Number.isInteger(value) ? Number(text) : value;
  // A BIT(1) is a raw byte.
  if (value instanceof Uint8Array && value.length === 1) return value[0];
  return typeof value === "boolean" ? value : (text?.replace(/(:\d\d(\.\d+)?)\+00$/, "$1") ?? null);
}

/** Runs the export on the first rows of a table as they are stored. One query gives both the cells and the results. */
export async function runSqlOnTable(
  database: Database,
  table: string,
  card: Card,
  { reasons, rows }: { reasons: number; rows: number },
) {
  const { dialect } = database;
  const inputs = cardInputs(card).map((input) => input.name);
  const prefix = freePrefix("stored", inputs);
  const columns = inputs.map((name) => columnSql(dialect, name));
  const copies = columns.flatMap((column) => [column, asText(dialect, column)]);
  const keep = copies.map((_, i) => prefix + i);
  const from = layeredSelect(dialect, table, [[...columns, ...copies.map((copy, i) => `${copy} AS ${keep[i]}`)]]);
  const found = await database.query(cardSql(card, dialect, `(${from} LIMIT ${rows})`, { keep, reasons }));
  const isBoolean = storedTypes(card).map((type) => type === "boolean" && dialect.lacksBooleans);
  const cells = found.map((row) =>
    inputs.map((_, i) => {
      const cell = storedCell(row[2 * i], row[2 * i + 1] as string | null);
      return isBoolean[i] && (cell === 0 || cell === 1) ? cell === 1 : cell;
    }),
  );
  return { cells, results: resultsOf(card, reasons, found) };
}

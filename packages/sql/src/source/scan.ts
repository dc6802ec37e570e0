import { range } from "@scorecard/numerics";
import type { ValueType } from "@scorecard/runtime";
import { cellCount, type Fold, type Key, type Lookup } from "@scorecard/sample";
import type { WeightKind } from "@scorecard/table";
import type { Database, SqlRow } from "../drivers/database";
import { slotSql } from "../expressions/rule";
import { layeredSelect } from "../expressions/select";
import type { TypedColumn } from "./columns";
import type { Engine } from "./engine";

/** Labelled rows in a table. Its expressions are over the source t. */
export interface Relation {
  readonly database: Database;
  readonly engine: Engine;
  readonly from: string;
  /** A column's cell once read. It refuses a column that is absent or is not of that type. */
  cell(column: string, type: ValueType): string;
  typeOf(column: string): ValueType;
  column(name: string): TypedColumn;
  /** A double: 1 for bad, 0 for good, and NULL for a row that is left out. */
  readonly bad: string;
  readonly weight?: { readonly kind: WeightKind; readonly sql: string };
  readonly folds: readonly Fold[];
  /** A name that no column has, and that it has not given before. */
  freshName(): string;
}

/** One read of the table. Cells are named as they are asked for, so only those columns are read. */
export interface Scan {
  readonly engine: Engine;
  cell(column: string, type: ValueType): string;
  /** A term's value for a row, as a double. */
  term(term: Lookup): string;
  /** Runs layers over rows that have the cells, the outcome `y` and the weight `w`. `tail` ends the query. */
  run(layers: readonly (readonly string[])[], tail?: string): Promise<SqlRow[]>;
}

/** What each layer passes on for the last to sum. */
export const OUTCOME = ["y", "w"];

/** A term's value for a row, as a double. */
export function termSql(engine: Engine, cell: Relation["cell"], { key, values }: Lookup): string {
  const valueSql = ([rule, ...rest]: Key, offset: number): string =>
    rule === undefined
      ? engine.double(values[offset])
      : slotSql(engine, rule, cell(rule.column, rule.type), (slot) => valueSql(rest, offset + slot * cellCount(rest)));
  return valueSql(key, 0);
}

export function startScan(relation: Relation): Scan {
  const { database, engine, from, bad, weight, folds } = relation;
  const names = new Map<string, string>();
  const cell: Scan["cell"] = (column, type) => {
    const sql = relation.cell(column, type);
    if (!names.has(sql)) names.set(sql, `x${names.size}`);
    return names.get(sql) as string;
  };
  const term: Scan["term"] = (lookup) => termSql(engine, cell, lookup);

  function inFold({ terms, least = [], folds: count, keep }: Fold): string {
    // DuckDB would work out the remainder again for each item of an IN.
    const kept = range(count).map((remainder) => String(Number(keep.includes(remainder))));
    const sums = least.map((more) => sumSql(engine, more.map(term)));
    const added = sums.length > 0 ? [`LEAST(${sums.join(", ")})`] : [];
    const remainder = `CAST(${sumSql(engine, [...terms.map(term), ...added])} AS BIGINT) % ${count}`;
    return `${engine.itemAt(kept, `CAST(${remainder} AS INT) + 1`)} = 1`;
  }
  return {
    engine,
    cell,
    term,
    run(layers, tail = "") {
      const tests = ["y IS NOT NULL", "w > 0", ...folds.map(inFold)];
      const cells = [...names].map(([sql, name]) => `${sql} AS ${name}`);
      const read = layeredSelect(engine, from, [
        [...cells, `${bad} AS y`, `${weight?.sql ?? engine.double(1)} AS w`],
        ["t.*"],
      ]);
      return database.query(`${layeredSelect(engine, `(${read} WHERE ${tests.join(" AND ")})`, layers)} ${tail}`);
    },
  };
}

/** Scans for a result for each column, in as few batches as suit the engine. With no columns it reads nothing. */
export async function inBatches<C, R>(
  { engine }: Relation,
  columns: readonly C[],
  scanFor: (batch: readonly C[]) => Promise<R[]>,
): Promise<R[]> {
  const found: R[][] = [];
  for (let from = 0; from < columns.length; from += engine.maxUnpivoted) {
    found.push(await scanFor(columns.slice(from, from + engine.maxUnpivoted)));
  }
  return found.flat();
}

/** The index of each item, which tells unpivoted columns apart. */
export const positions = (list: readonly unknown[]): string[] => list.map((_, j) => String(j));

/** A sum as a balanced tree, since engines limit the depth of an expression. */
export function sumSql(engine: Engine, terms: readonly string[]): string {
  if (terms.length <= 1) return terms[0] ?? engine.double(0);
  const half = terms.length >> 1;
  return `(${sumSql(engine, terms.slice(0, half))} + ${sumSql(engine, terms.slice(half))})`;
}

/** Gives each item of a SELECT its own name: prefix0, prefix1 and so on. */
export const named = (prefix: string, items: readonly string[]): string[] =>
  items.map((item, i) => `${item} AS ${prefix}${i}`);

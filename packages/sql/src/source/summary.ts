import { hashText, hexOf } from "@scorecard/runtime";
import { type ColumnSummary, unusableFrom } from "@scorecard/table";
import { sumsOf } from "@scorecard/woe/parts";
import type { SqlRow } from "../drivers/database";
import type { TypedColumn } from "./columns";
import { inBatches, named, OUTCOME, positions, type Relation, startScan } from "./scan";
import { tallyIn, tallySql } from "./tally";

/** Hashes are cut down to this, so that a sum of billions of them fits in 64 bits. */
const HASH_RANGE = 2 ** 31 - 1;

/** The same aggregates of the value v for each of some columns of one type. */
export function aggregateEach(
  relation: Relation,
  columns: readonly string[],
  aggregates: readonly string[],
): Promise<SqlRow[]> {
  return inBatches(relation, columns, async (batch) => {
    const scan = startScan(relation);
    const lists = { part: positions(batch), v: batch.map((name) => scan.cell(name, relation.typeOf(name))) };
    const rows = await scan.run([[scan.engine.unpivot(lists)], ["part", ...named("sum", aggregates)]], "GROUP BY part");
    const byPart = new Map(rows.map(([part, ...values]) => [Number(part), values]));
    return batch.map((_, j) => byPart.get(j) ?? []);
  });
}

/** The totals, and a fingerprint that is the same for the same rows in any order on one engine. */
export async function totalsOf(relation: Relation, columns: readonly string[]) {
  const scan = startScan(relation);
  const cells = columns.toSorted().map((name) => scan.cell(name, relation.typeOf(name)));
  const hash = `${scan.engine.hash([...cells, ...OUTCOME])} % ${HASH_RANGE}`;
  const sums = ["COUNT(*) AS n", `CAST(SUM(${hash}) AS ${scan.engine.textType}) AS fingerprint`, ...tallySql(relation)];
  const [row] = await scan.run([sums]);
  return {
    rows: Number(row[0]),
    total: sumsOf(tallyIn(relation, [row])),
    dataHash: hexOf(hashText(`${row[0]} ${row[1]}`)),
  };
}

/** Whether a column's distinct values decide if it is usable. Counting them is costly, and few numeric columns need it. */
function needsDistinct(summary: ColumnSummary): boolean {
  const filled = summary.rows - summary.missing;
  return unusableFrom({ ...summary, distinct: filled }) !== unusableFrom({ ...summary, distinct: 2 });
}

/** Summarises columns, reading each at most twice. The distinct numbers are 2 unless they matter. */
export async function summariesOf(
  relation: Relation,
  columns: readonly TypedColumn[],
  rows: number,
): Promise<Map<string, ColumnSummary>> {
  const summaries = new Map<string, ColumnSummary>();
  const namesOf = (some: readonly { name: string }[]): string[] => some.map(({ name }) => name);

  const texts = columns.filter(({ type }) => type === "category");
  const levels = await aggregateEach(relation, namesOf(texts), ["COUNT(v)", "COUNT(DISTINCT v)"]);
  for (const [j, [filled = 0, distinct = 0]] of levels.entries()) {
    const { name, type } = texts[j];
    summaries.set(name, { name, type, rows, missing: rows - Number(filled), distinct: Number(distinct) });
  }

  const numbers = columns.filter(({ type }) => type !== "category");
  const fractions = `MAX(CASE WHEN abs(v) < ${relation.engine.double(2 ** 53)} AND v <> floor(v) THEN 1 ELSE 0 END)`;
  const found = await aggregateEach(relation, namesOf(numbers), ["COUNT(v)", "MIN(v)", "MAX(v)", fractions]);
  const ranges = numbers.map(({ name, type }, j): ColumnSummary => {
    const [filled = 0, min, max, fractional] = found[j].map(Number);
    const whole = fractional === 0 && Number.isFinite(min) && Number.isFinite(max);
    return { name, type, rows, missing: rows - filled, distinct: 2, min, max, whole };
  });
  const undecided = ranges.filter(needsDistinct);
  const counted = await aggregateEach(relation, namesOf(undecided), ["COUNT(DISTINCT v)"]);
  for (const range of ranges) summaries.set(range.name, range);
  for (const [j, range] of undecided.entries())
    summaries.set(range.name, { ...range, distinct: Number(counted[j][0]) });
  return summaries;
}

import {
  type Cells,
  type CountPlan,
  type Counts,
  categoryCounts,
  GRID,
  MAX_SUBGRIDS,
  planSubgrids,
  spliceSubgrids,
} from "@scorecard/binning/parts";
import { InputError, optionName, quote } from "@scorecard/runtime";
import type { ColumnSummary } from "@scorecard/table";
import type { SqlRow } from "../drivers/database";
import { caseSql } from "../expressions/cell";
import type { Engine } from "./engine";
import { inBatches, OUTCOME, positions, type Relation, type Scan, startScan } from "./scan";
import { aggregateEach } from "./summary";
import { tallyIn, tallySql } from "./tally";

/** The most distinct values of one column that may be counted one by one, and so leave the database. */
export const MAX_DISTINCT = 100_000;

interface Request {
  readonly column: string;
  readonly plan: CountPlan;
}

/** Parts rows by the position in their first cell. */
function byPosition(rows: readonly SqlRow[], size: number, positionOf: (part: unknown) => number = Number): SqlRow[][] {
  const parts = Array.from({ length: size }, (): SqlRow[] => []);
  for (const row of rows) parts[positionOf(row[0])].push(row);
  return parts;
}

const stacked = (scan: Scan, parts: readonly string[], values: readonly string[]): string[] => [
  scan.engine.unpivot({ part: parts, v: values }),
  ...OUTCOME,
];

/** The decimal grid of @scorecard/binning, for the value v. */
function gridKeySql(engine: Engine): string {
  const { lowestDecade, decades, scales, nudge, outerKey } = GRID;
  const power = (exponent: number): string => engine.double(Number(`1e${exponent}`));
  // A logarithm may round across a power of ten. The key is the same on both sides, but the list must not be overrun.
  const decade = `LEAST(GREATEST(CAST(floor(log10(abs(v))) AS INT) + ${-lowestDecade}, 0), ${decades - 1})`;
  const digits = `floor(v * ${engine.itemAt(scales.map(engine.double), `${decade} + 1`)} + ${engine.double(nudge)})`;
  return caseSql([
    [`abs(v) < ${power(lowestDecade)}`, "sign(v)"],
    [`abs(v) < ${power(lowestDecade + decades)}`, `sign(v) * 900 * ${decade} + ${digits}`],
    [`abs(v) <= ${engine.double(Number.MAX_VALUE)}`, `sign(v) * ${outerKey - 1}`],
    ["v IS NOT NULL", `sign(v) * ${outerKey}`],
  ]);
}

/** Rows of a part, the least and the greatest value, and a tally, for each part and key. */
function countByKey(relation: Relation, scan: Scan, parts: string[], values: string[], key: string): Promise<SqlRow[]> {
  const keyed = ["part", `${key} AS k`, "v", ...OUTCOME];
  const sums = ["part", "MIN(v) AS low", "MAX(v) AS high", ...tallySql(relation)];
  return scan.run([stacked(scan, parts, values), keyed, sums], "WHERE part IS NOT NULL GROUP BY part, k");
}

function cellsIn(relation: Relation, found: readonly SqlRow[]): Cells {
  const rows = found.filter((row) => row[1] !== null).sort((a, b) => Number(a[1]) - Number(b[1]));
  const [low, high] = [1, 2].map((i) => Float64Array.from(rows, (row) => Number(row[i]) + 0));
  return { low, high, tally: tallyIn(relation, rows) };
}

/** Counts the crowded cells of every column again, in one scan. Without any, it reads nothing. */
async function subgridIn(
  relation: Relation,
  columns: readonly string[],
  cells: readonly Cells[],
): Promise<Cells[] | undefined> {
  const plans = cells.map((each) => planSubgrids(each).subgrids);
  const owners = plans.flatMap((subgrids, j) => subgrids.map(() => j));
  if (owners.length === 0) return undefined;
  const scan = startScan(relation);
  const { double, itemAt } = scan.engine;
  const crowded = [...new Set(owners)];
  const values = crowded.map((j) => scan.cell(columns[j], "number"));
  let next = 0;
  const parts = crowded.map((j, i) =>
    caseSql(
      plans[j].map(({ low, high }) => [`${values[i]} BETWEEN ${double(low)} AND ${double(high)}`, String(next++)]),
    ),
  );
  const scales = plans.flat().map((subgrid) => double(subgrid.scale));
  const key = `floor(v * ${itemAt(scales, "part + 1")} + ${double(GRID.nudge)})`;
  const rows = await countByKey(relation, scan, parts, values, key);
  const found = byPosition(rows, cells.length, (part) => owners[Number(part)]);
  return cells.map((each, j) => spliceSubgrids(each, plans[j], cellsIn(relation, found[j])));
}

/** No value leaves the database from a column that has too many. */
function checkDistinctValues(column: string, distinct: number, advice = ""): void {
  if (distinct <= MAX_DISTINCT) return;
  const limit = `A database is asked for at most ${MAX_DISTINCT} one by one`;
  throw new InputError(`Column ${quote(column)} has ${distinct} distinct values. ${limit}${advice}.`);
}

async function countNumbers(relation: Relation, requests: readonly Request[], exact: boolean): Promise<Counts[]> {
  const columns = requests.map((request) => request.column);
  const advice = `, which ${optionName("by")} and exact ChiMerge need. Use another column or ${optionName("method")}`;
  const counted = await aggregateEach(relation, exact ? columns : [], ["COUNT(DISTINCT v)"]);
  for (const [j, [distinct]] of counted.entries()) checkDistinctValues(columns[j], Number(distinct), advice);
  const scan = startScan(relation);
  const values = columns.map((column) => scan.cell(column, "number"));
  // A column's parts are its position plus multiples of the width: below a mark, on it, above it and so on.
  const width = requests.length;
  const parts = requests.map(({ plan: { marks = [] } }, j) => {
    const edges = marks
      .toSorted((a, b) => a - b)
      .flatMap((mark) => ["<", "<="].map((sign) => `${values[j]} ${sign} ${scan.engine.double(mark)}`));
    return caseSql(
      edges.map((test, i) => [test, String(j + (i + 1) * width)]),
      String(j),
    );
  });
  const rows = await countByKey(relation, scan, parts, values, exact ? "v" : gridKeySql(scan.engine));
  const found = byPosition(rows, width, (part) => Number(part) % width);
  let cells = found.map((each) => cellsIn(relation, each));
  for (let round = 0; round < MAX_SUBGRIDS; round++) {
    const finer = await subgridIn(relation, columns, cells);
    if (!finer) break;
    cells = finer;
  }
  return cells.map((each, j) => ({
    type: "number",
    ...each,
    missing: tallyIn(relation, [found[j].find((row) => row[1] === null)]),
  }));
}

async function countCategories(relation: Relation, requests: readonly Request[]): Promise<Counts[]> {
  const scan = startScan(relation);
  const values = requests.map(({ column }) => scan.cell(column, "category"));
  const rows = await scan.run(
    [stacked(scan, positions(values), values), ["part", "v", ...tallySql(relation)]],
    "GROUP BY part, v",
  );
  return byPosition(rows, requests.length).map((found) => {
    const known = found.filter((row) => row[1] !== null).sort((a, b) => (String(a[1]) < String(b[1]) ? -1 : 1));
    const missing = tallyIn(relation, [found.find((row) => row[1] === null)]);
    return categoryCounts({ levels: known.map((row) => String(row[1])), tally: tallyIn(relation, known), missing });
  });
}

/** Counts any number of columns: a scan for the text columns, one for the numbers, and one for each round of subgrids. */
export async function countColumns(
  relation: Relation,
  requests: readonly Request[],
  summaries: ReadonlyMap<string, ColumnSummary>,
): Promise<Counts[]> {
  for (const { column } of requests) {
    const summary = summaries.get(column);
    if (summary?.type === "category") checkDistinctValues(column, summary.distinct ?? 0);
  }
  const kindOf = ({ column, plan }: Request): string =>
    relation.typeOf(column) === "category" ? "text" : plan.exact ? "exact" : "grid";
  const counts = new Map<Request, Counts>();
  for (const kind of new Set(requests.map(kindOf))) {
    const asked = requests.filter((request) => kindOf(request) === kind);
    const found = await inBatches(relation, asked, (batch) =>
      kind === "text" ? countCategories(relation, batch) : countNumbers(relation, batch, kind === "exact"),
    );
    for (const [j, request] of asked.entries()) counts.set(request, found[j]);
  }
  return requests.map((request) => counts.get(request) as Counts);
}

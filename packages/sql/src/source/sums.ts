import { type Additive, cellCount, type Key, type Lookup, type Residuals, type Source } from "@scorecard/sample";
import type { Tally } from "@scorecard/woe/parts";
import { slotSql } from "../expressions/rule";
import type { Engine } from "./engine";
import { named, OUTCOME, type Relation, type Scan, startScan, sumSql } from "./scan";
import { tallyIn, tallySql } from "./tally";

/** PostgreSQL takes an overflow or an underflow for an error. Log-odds this far out are certainty anyway. */
const WIDEST_LOG_ODDS = 100;

/** The probability of bad at the log-odds z. */
export function probabilitySql({ double }: Engine, z = "z"): string {
  return `1 / (1 + exp(-LEAST(GREATEST(${z}, ${double(-WIDEST_LOG_ODDS)}), ${double(WIDEST_LOG_ODDS)})))`;
}

/** What is worked out for each row before the rows are summed by cell. */
interface Measures {
  /** Layers, of which the first may use cells. */
  readonly layers: readonly (readonly string[])[];
  /** The names in the last layer. */
  readonly names: readonly string[];
  readonly sums: readonly string[];
}

/** Sums over the cells of every key in one scan. Each rule is applied once, however many keys share it. */
async function sumByCell(scan: Scan, keys: readonly Key[], { layers, names, sums }: Measures) {
  if (keys.length === 0) return [];
  const rules = new Map([...new Set(keys.flat())].map((rule, i) => [rule, `slot${i}`]));
  const slots = [...rules].map(
    ([rule, name]) => `${slotSql(scan.engine, rule, scan.cell(rule.column, rule.type))} AS ${name}`,
  );
  const starts = [0];
  for (const key of keys) starts.push(starts[starts.length - 1] + cellCount(key));
  const cells = keys.map((key, j) =>
    [starts[j], ...key.map((rule, r) => `${rules.get(rule)} * ${cellCount(key.slice(r + 1))}`)].join(" + "),
  );
  const rows = await scan.run(
    [
      ...layers.map((layer, depth) => [...layer, ...(depth === 0 ? slots : rules.values())]),
      [scan.engine.unpivot({ cell: cells }), ...names],
      ["cell", ...sums],
    ],
    "GROUP BY cell",
  );
  const byCell = new Map(rows.map((row) => [Number(row[0]), row]));
  return keys.map((key, j) => Array.from({ length: cellCount(key) }, (_, cell) => byCell.get(starts[j] + cell)));
}

export async function sumTallies(relation: Relation, keys: readonly Key[]): Promise<Tally[]> {
  const measures = { layers: [OUTCOME], names: OUTCOME, sums: tallySql(relation) };
  return (await sumByCell(startScan(relation), keys, measures)).map((rows) => tallyIn(relation, rows));
}

export async function sumResiduals(relation: Relation, keys: readonly Key[], model: Additive): Promise<Residuals[]> {
  const scan = startScan(relation);
  const { engine } = scan;
  const layers = [
    [`${sumSql(engine, [engine.double(model.intercept), ...model.terms.map(scan.term)])} AS z`, ...OUTCOME],
    [`${probabilitySql(engine)} AS p`, ...OUTCOME],
    ["w * (y - p) AS r", "w * p * (1 - p) AS h"],
  ];
  const found = await sumByCell(scan, keys, { layers, names: ["r", "h"], sums: named("sum", ["SUM(r)", "SUM(h)"]) });
  return found.map((rows) => {
    const [gradient, curvature] = [1, 2].map((i) => Float64Array.from(rows, (row) => Number(row?.[i] ?? 0)));
    return { gradient, curvature };
  });
}

export async function sumTotals(relation: Relation, terms: readonly Lookup[]): ReturnType<Source["totals"]> {
  const scan = startScan(relation);
  const layers = [
    [`${sumSql(scan.engine, terms.map(scan.term))} AS total`, ...OUTCOME],
    ["total", ...tallySql(relation)],
  ];
  const rows = (await scan.run(layers, "GROUP BY total")).sort((a, b) => Number(a[0]) - Number(b[0]));
  return { sums: Float64Array.from(rows, (row) => Number(row[0]) + 0), tally: tallyIn(relation, rows) };
}

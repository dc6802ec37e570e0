// Fits a card through DuckDB on synthetic Parquet files: node bench/sql.mjs [MILLIONS OF ROWS ...]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fitCard } from "../packages/card/dist/index.js";
import { sqlSource } from "../packages/sql/dist/index.js";
import { connect, openTable } from "../packages/sql/dist/node.js";

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 3, 10];
const HEAP_LIMIT_MB = 500;
/** Time counts as linear if a row costs at most this much more at the largest size than at the smallest. */
const SLACK = 1.25;

const uniform = (salt) => `((hash(range, ${salt}) % 1000003 + 0.5) / 1000003)`;
const bell = (salt) => `(0.55 * ln(${uniform(salt)} / (1 - ${uniform(salt)})))`;

/** Twelve columns, of which eight predict: amounts, counts, gaps and a category. */
const COLUMNS = [
  [`round(30000 * exp(0.5 * ${bell(0)}))`, "-0.8 * ln(x0 / 30000)"],
  [`18 + floor(55 * ${uniform(1)})::int`, "-0.02 * (x1 - 45)"],
  [`round(${uniform(2)}, 3)`, "1.2 * (x2 - 0.5)"],
  [`CASE WHEN ${uniform(13)} > 0.1 THEN round(${bell(3)}, 4) END`, "coalesce(0.3 * x3, 0.5)"],
  [`floor(-2 * ln(${uniform(4)}))::int`, "0.12 * x4"],
  [`['rent', 'own', 'mortgage', 'family'][1 + floor(4 * ${uniform(5)})::int]`, "0.4 * (x5 = 'rent')::int"],
  [bell(6), "0.15 * abs(x6)"],
  [bell(7), "0.1 * x7"],
  ...[8, 9, 10, 11].map((salt) => [`round(${bell(salt)}, 3)`, "0"]),
];

async function writeTable(path, rows) {
  const database = await connect("duckdb:");
  const cells = COLUMNS.map(([cell], j) => `${cell} AS x${j}`);
  const logOdds = `-2.8 + ${COLUMNS.map(([, effect]) => effect).join(" + ")}`;
  const select = `SELECT * EXCLUDE (u), (u < 1 / (1 + exp(-(${logOdds}))))::int AS bad`;
  await database.query(`COPY (${select} FROM (SELECT ${cells}, ${uniform(12)} AS u FROM range(${rows}))) TO '${path}'`);
  await database.close();
}

async function measure(path) {
  const found = { scans: 0, values: 0, heap: 0 };
  const watch = () => {
    const { heapTotal, arrayBuffers } = process.memoryUsage();
    found.heap = Math.max(found.heap, (heapTotal + arrayBuffers) / 2 ** 20);
  };
  const watcher = setInterval(watch, 20);
  const start = performance.now();
  const { database, table } = await openTable(`duckdb:${path}`);
  async function query(sql) {
    const rows = await database.query(sql);
    if (sql.startsWith("SELECT")) found.scans++;
    found.values += rows.length * (rows[0]?.length ?? 0);
    watch();
    return rows;
  }
  const { card } = await fitCard(await sqlSource({ ...database, query }, table, { target: "bad" }));
  await database.close();
  clearInterval(watcher);
  return { ...found, variables: card.variables.length, seconds: (performance.now() - start) / 1000 };
}

const folder = mkdtempSync(join(tmpdir(), "scorecard-bench-"));
const results = [];
try {
  console.log(
    "| rows | seconds | seconds a million | scans | values returned | variables | Node's heap, MB | process, MB |",
  );
  for (const millions of SIZES) {
    const path = join(folder, `${millions}.parquet`);
    await writeTable(path, millions * 1e6);
    const { seconds, scans, values, variables, heap } = await measure(path);
    results.push({ pace: seconds / millions, heap });
    const whole = process.resourceUsage().maxRSS / 1024;
    const cells = [
      `${millions}M`,
      seconds.toFixed(1),
      (seconds / millions).toFixed(2),
      scans,
      values,
      variables,
      heap.toFixed(0),
      whole.toFixed(0),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
const verdict = (met) => (met ? "met" : "missed");
console.log(`Node's heap under ${HEAP_LIMIT_MB} MB: ${verdict(results.every(({ heap }) => heap < HEAP_LIMIT_MB))}`);
if (results.length > 1) console.log(`Linear time: ${verdict(results.at(-1).pace <= SLACK * results[0].pace)}`);

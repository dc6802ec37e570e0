// Regressions and ranking measures on synthetic arrays, on one thread, against statsmodels and scikit-learn.
// usage: node bench/regression.mjs [ROWS]...
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { auc, averagePrecision, countRisks, ks, roc, rocColumns } from "../packages/metrics/dist/index.js";
import { addScaled, createRandom } from "../packages/numerics/dist/index.js";
import { fitLogit, fitOls } from "../packages/ols/dist/index.js";
import { peer, report, seconds } from "./measure.mjs";

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [200_000, 1_000_000];
const COLUMNS = 20;

/** Each gives one figure, which must agree with the peer's. A fit has its whole summary, and a VIF comes with one. */
const JOBS = {
  fitOls: ({ x, bad }) => fitOls(x, bad).terms[1].estimate,
  fitLogit: ({ x, bad }) => fitLogit(x, bad).terms[1].estimate,
  VIF: ({ x, bad }) => fitOls(x, bad).terms[1].vif,
  auc: (data) => auc(countRisks(data.risks, data)),
  roc: (data) => roc(countRisks(data.risks, data)).length,
  rocColumns: (data) => rocColumns(countRisks(data.risks, data)).risk.length,
  ks: (data) => ks(countRisks(data.risks, data)),
  averagePrecision: (data) => averagePrecision(countRisks(data.risks, data)),
};

function draw(rows) {
  const { normal, uniform } = createRandom(1);
  const common = new Float64Array(rows).map(normal);
  const columns = Array.from({ length: COLUMNS }, () => common.map((shared) => 0.5 * shared + normal()));
  const logOdds = new Float64Array(rows).fill(-2.2);
  for (const [j, column] of columns.entries()) addScaled(logOdds, 0.5 / (j + 1), column);
  const risks = logOdds.map((value) => 1 / (1 + Math.exp(-value)));
  const bad = new Uint8Array(rows).map((_, row) => uniform() < risks[row]);
  return { x: Object.fromEntries(columns.map((column, j) => [`x${j}`, column])), risks, bad };
}

function timePeers({ x, risks, bad }) {
  const folder = mkdtempSync(join(tmpdir(), "scorecard-bench-"));
  try {
    const path = join(folder, "columns");
    for (const column of [new Float64Array(bad), risks, ...Object.values(x)]) appendFileSync(path, column);
    return peer("regression.py", path, bad.length);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const rows of SIZES) {
  const data = draw(rows);
  const peers = timePeers(data);
  for (const [name, job] of Object.entries(JOBS)) {
    const figure = job(data);
    const ours = await seconds(() => job(data));
    for (const [peerName, theirs] of Object.entries(peers[name.replace("Columns", "")])) {
      if (!(Math.abs(figure / theirs.figure - 1) < 1e-3)) {
        throw new Error(`${name} gave ${figure}, but ${peerName} gave ${theirs.figure}.`);
      }
      report(`${name}, ${rows.toLocaleString("en")} rows`, ours, peerName, theirs.seconds, 2);
    }
  }
}

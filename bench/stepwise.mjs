// Stepwise selection on `wide` (10,000 × 1,000), in memory, against statsmodels with a refit for each candidate.
// usage: node bench/stepwise.mjs [--no-peer]
import { readTableFile } from "../packages/io/dist/node.js";
import { selectVariables } from "../packages/stepwise/dist/index.js";
import { createPool } from "../packages/stepwise/dist/node.js";
import { peer, report, seconds, tablePath, timeCli } from "./measure.mjs";

const JOBS = [
  ["forward OLS by BIC", { direction: "forward" }, 300],
  ["backward OLS by BIC", { direction: "backward" }, 30],
  ["forward logistic by BIC", { direction: "forward", model: "logit" }, 10],
];

const path = tablePath("wide");
const theirs = process.argv.includes("--no-peer") ? undefined : peer("stepwise.py", path);
const table = await readTableFile(path, {});
const pool = createPool();

for (const [job, options, target] of JOBS) {
  let result;
  const run = (context) => async () => {
    result = await selectVariables(table, { target: "bad", ...options }, context);
  };
  const first = await seconds(run({ pool }), 1);
  const ours = await seconds(run({ pool }));
  const alone = await seconds(run({}), 3);
  if (theirs && target === 300 && result.selected.join() !== theirs.selected.join()) {
    throw new Error(`statsmodels selected ${theirs.selected}, but Scorecard selected ${result.selected}.`);
  }
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  const whole = await timeCli(["stepwise", path, "--target", "bad", ...flags], 1);
  const note = `${result.selected.length} variables; first call ${first.toPrecision(3)}, one thread ${alone.toPrecision(3)}, whole process ${whole.seconds.toPrecision(3)}`;
  report(
    `stepwise: ${job} on wide`,
    ours,
    "statsmodels forward OLS",
    theirs?.seconds ?? Number.NaN,
    theirs && target,
    note,
  );
}

// This one takes long enough to be run once.
const backward = await seconds(() => selectVariables(table, { target: "bad", model: "logit" }, { pool }), 1);
report(
  "stepwise: backward logistic by BIC on wide",
  backward,
  "statsmodels forward OLS",
  theirs?.seconds ?? Number.NaN,
);
await pool.close();

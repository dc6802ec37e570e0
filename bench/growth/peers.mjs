import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { peer, seconds } from "../measure.mjs";

const python = (name, job) => ({ name, script: "jobs.py", job });
const r = (job, name = "R scorecard") => ({ name, script: "jobs.R", job });

/** The nearest job of a peer, for each command and function that has one. */
const PEERS = {
  profile: python("pandas", "profile"),
  bin: r("bin"),
  "bin, ChiMerge": r("chimerge"),
  "fit --no-report": r("fit"),
  score: r("score"),
  validate: r("validate"),
  regress: python("statsmodels", "logit"),
  stepwise: r("stepwise", "R step"),
  tune: python("LightGBM", "tune"),
  "binning: fitBins, optimal": r("column"),
  "card: binTable": r("bin"),
  "card: fitCard": r("fit"),
  "card: profileTable": python("pandas", "profile"),
  "io: readTable": python("pandas", "read"),
  "metrics: auc": python("scikit-learn", "roc_auc_score"),
  "metrics: roc": python("scikit-learn", "roc_curve"),
  "metrics: averagePrecision": python("scikit-learn", "average_precision_score"),
  "metrics: brier": python("scikit-learn", "brier_score_loss"),
  "metrics: logLoss": python("scikit-learn", "log_loss"),
  "ols: fitOls": python("statsmodels", "ols"),
  "ols: fitLogit": python("statsmodels", "logit"),
  "ensemble: fitTree": python("scikit-learn", "tree"),
  "ensemble: fitForest": python("scikit-learn", "forest"),
  "ensemble: fitBoosting": python("LightGBM", "boosting"),
};

const cardOf = ({ path }) => `${path}.card.rds`;

const run = ({ script, job }, table, threads, repeats) =>
  peer(script, job, table.path, threads, repeats, cardOf(table));

async function beside(key, tables, runs, time) {
  const rival = PEERS[key];
  const ratios = [];
  for (const [i, table] of tables.entries()) {
    if (!rival || !table.rows) continue;
    if (["score", "validate"].includes(rival.job) && !existsSync(cardOf(table))) run(r("fit"), table, 1, 1);
    ratios.push(Number(((await time(rival, table)) / runs[i].seconds).toPrecision(2)));
  }
  return ratios.length > 0 ? `${rival.name}: ${ratios.join(", ")}` : "";
}

/** How many times as fast as a peer's whole process a command was, at each size. */
export const besideCommand = (name, tables, runs) =>
  beside(name, tables, runs, (rival, table) => seconds(() => run(rival, table, availableParallelism(), 1), 1));

/** The same for a function, beside a peer on one thread and on a table in memory. */
export const besideFunction = (suite, name, tables, runs) =>
  beside(`${suite}: ${name}`, tables, runs, (rival, table) => run(rival, table, 1, 5));

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { CLI, runOnce } from "../measure.mjs";
import { historyPath } from "./tables.mjs";

/** Each command's arguments. A word in capitals stands for a file, or for some options. */
export const COMMANDS = {
  profile: "profile DATA",
  history: "history HISTORY --id account --period month --status days_past_due --bad-from 60 --window 12 --out OUT",
  init: "init DATA TARGET --out OUT",
  bin: "bin DATA TARGET",
  "bin, ChiMerge": "bin DATA TARGET --method chimerge",
  "fit --no-report": "fit DATA TARGET --out CARD --no-report",
  "fit, refined and crossed": "fit DATA TARGET --out OTHER --no-report --refine --interactions 8",
  "fit, with ratios": "fit DATA TARGET --out OUT --no-report --ratios 4",
  fit: "fit DATA TARGET --out OUT",
  score: "score MODEL DATA --reasons 3",
  "score, to a workbook": "score MODEL DATA --reasons 3 --format xlsx --out OUT",
  regress: "regress DATA TARGET --model logit COMPLETE",
  stepwise: "stepwise DATA TARGET --model logit --direction both COMPLETE",
  segments: "segments DATA TARGET",
  tune: "tune DATA TARGET --model boosting --grid trees=50,100",
  compare: "compare DATA TARGET",
  validate: "validate MODEL DATA",
  monitor: "monitor MODEL DATA",
  calibrate: "calibrate MODEL DATA --out OUT",
  refit: "refit MODEL DATA --out OUT",
  diff: "diff MODEL SECOND DATA",
  export: "export MODEL --format csv --out POINTS",
  "export, verified on the rows": "export MODEL --format js --data DATA --out OUT",
  import: "import POINTS --out OUT",
  "studio, until it serves": "studio DATA --port 0 --no-open",
};

/** The command that writes each file that others read. */
const MADE_BY = { MODEL: "fit --no-report", SECOND: "fit, refined and crossed", POINTS: "export" };

async function untilServing(args) {
  const start = performance.now();
  const child = spawn("node", [CLI, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  await once(child.stdout, "data");
  const seconds = (performance.now() - start) / 1000;
  const peak = readFileSync(`/proc/${child.pid}/status`, "utf8").split("VmHWM:")[1];
  child.kill();
  return { seconds, megabytes: Number.parseInt(peak, 10) / 1024 };
}

/** One cold run of a command on a table. The names of the files that it writes start with `stem`. */
export async function runCommand(name, table, stem) {
  const words = {
    DATA: table.path,
    TARGET: ["--target", "bad"],
    COMPLETE: table.rows ? ["--exclude", "loan_id,opened,purpose,income,years_employed"] : [],
    CARD: `${stem}.card`,
    MODEL: `${stem}.card/model.json`,
    OTHER: `${stem}.other`,
    SECOND: `${stem}.other/model.json`,
    POINTS: `${stem}.points.csv`,
    OUT: `${stem}.${name}`,
  };
  const line = COMMANDS[name].split(" ");
  for (const [word, maker] of Object.entries(MADE_BY)) {
    if (name !== maker && line.includes(word) && !existsSync(words[word])) await runCommand(maker, table, stem);
  }
  if (line.includes("HISTORY")) {
    if (!table.rows) return { refused: "a table of this shape is no history" };
    words.HISTORY = historyPath(table.rows);
  }
  const args = line.flatMap((word) => words[word] ?? word);
  try {
    return args[0] === "studio" ? await untilServing(args) : runOnce(CLI, args);
  } catch (error) {
    if (error.status !== 1 || /\n\s+at /.test(error.message)) throw error;
    return { refused: error.message };
  }
}

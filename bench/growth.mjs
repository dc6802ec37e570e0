// Every command and the main function of each package at three sizes, then the commands on awkward shapes.
// usage: node bench/growth.mjs [commands|library|shapes]...
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SHAPES, shapeCsv } from "./growth/shapes.mjs";
import { CLI, inRepository, runOnce } from "./measure.mjs";

const SIZES = [2000, 20_000, 200_000];
const wanted = (part) => process.argv.length === 2 || process.argv.includes(part);
const folder = mkdtempSync(join(tmpdir(), "scorecard-"));
const at = (name) => join(folder, name);
const cell = ({ seconds, megabytes }) => `${Number(seconds.toPrecision(2))} s, ${Math.round(megabytes)} MB`;
const print = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const header = (...names) => console.log(`\n| ${names.join(" | ")} |\n|${" --- |".repeat(names.length)}`);

/** Each command's arguments. A word in capitals stands for a file or for `--target bad`. */
const COMMANDS = {
  profile: "profile DATA",
  init: "init DATA TARGET --out OUT",
  bin: "bin DATA TARGET",
  "bin, ChiMerge": "bin DATA TARGET --method chimerge",
  "fit --no-report": "fit DATA TARGET --out CARD --no-report",
  "fit, refined and crossed": "fit DATA TARGET --out OTHER --no-report --refine --interactions 8",
  fit: "fit DATA TARGET --out OUT",
  score: "score MODEL DATA --reasons 3",
  regress: "regress DATA TARGET --model logit COMPLETE",
  stepwise: "stepwise DATA TARGET --model logit --direction both COMPLETE",
  tune: "tune DATA TARGET --model boosting --grid trees=50,100",
  compare: "compare DATA TARGET",
  validate: "validate MODEL DATA",
  monitor: "monitor MODEL DATA",
  calibrate: "calibrate MODEL DATA --out OUT",
  refit: "refit MODEL DATA --out OUT",
  diff: "diff MODEL SECOND DATA",
  export: "export MODEL --format csv --out POINTS",
  import: "import POINTS --out OUT",
};
const ON_SHAPES = ["bin", "fit --no-report", "fit, refined and crossed", "fit", "score", "tune"];

function runCommand(name, data) {
  const words = {
    DATA: [data],
    TARGET: ["--target", "bad"],
    COMPLETE: ["--exclude", "loan_id,opened,purpose,income,years_employed"],
    CARD: [`${data}.card`],
    MODEL: [`${data}.card/model.json`],
    OTHER: [`${data}.other`],
    SECOND: [`${data}.other/model.json`],
    POINTS: [`${data}.points.csv`],
    OUT: [`${data}.${name}`],
  };
  return cell(
    runOnce(
      CLI,
      COMMANDS[name].split(" ").flatMap((word) => words[word] ?? word),
    ),
  );
}

const tables = SIZES.map((rows) => {
  const text = execFileSync("node", [inRepository("examples/make-synthetic-loans.mjs"), rows, 2], {
    maxBuffer: 2 ** 30,
  });
  writeFileSync(at(`${rows}.csv`), text);
  return at(`${rows}.csv`);
});
const sizes = SIZES.map((rows) => `${rows.toLocaleString("en")} rows`);

if (wanted("commands")) {
  header("command", ...sizes);
  for (const name of Object.keys(COMMANDS)) print(name, ...tables.map((data) => runCommand(name, data)));
}
if (wanted("library")) {
  header("function", ...sizes);
  const script = inRepository("bench/growth/library.mjs");
  for (const name of JSON.parse(runOnce(script, []).stdout)) {
    const runs = tables.map((data) => runOnce(script, [name, data]));
    print(name, ...runs.map((run) => cell({ ...run, seconds: Number(run.stdout) })));
  }
}
if (wanted("shapes")) {
  header("shape", ...ON_SHAPES);
  for (const [name, shape] of Object.entries(SHAPES)) {
    writeFileSync(at("shape.csv"), shapeCsv(shape));
    print(name, ...ON_SHAPES.map((command) => runCommand(command, at("shape.csv"))));
  }
}
rmSync(folder, { recursive: true });

import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Card, cardInputs, InputError, optionName } from "@scorecard/runtime";
import type { Rows } from "../cases/cases";
import { cardJavaScript } from "../code/javascript";
import { cardPython } from "../code/python";
import { outputNames, type ResultRow, resultRow } from "../logic/columns";
import { cardPmml, pmmlOutputName } from "../pmml/document";

/** Scores rows.json into results.json with the `score_all` that `load` defines. */
const script = (load: string): string => `import json, os, sys
os.chdir(sys.path[0])
${load}
with open("rows.json", encoding="utf-8") as file:
    results = score_all(json.load(file))
with open("results.json", "w") as file:
    json.dump(results, file)
`;

const LOAD_PYTHON = `from card import score
def score_all(rows):
    return [score(row) for row in rows]`;

// The run is short, so Java's optimizing compiler would cost more than it saves.
const LOAD_PMML = `os.environ.setdefault("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
try:
    from pypmml import Model
except ImportError:
    sys.exit("pypmml is not installed. Install it and Java, or name a Python that has it with ${optionName("python")}.")
model = Model.fromFile("card.pmml")
def score_all(rows):
    batches = (json.dumps(rows[at : at + 1000]) for at in range(0, len(rows), 1000))
    return [result for batch in batches for result in json.loads(model.predict(batch))]`;

function records(card: Card, rows: Rows): object[] {
  const inputs = cardInputs(card);
  return rows.map((cells) => Object.fromEntries(inputs.map(({ name }, i) => [name, cells[i]])));
}

async function runScript(python: string, files: Record<string, string>, load: string, rows: object[]) {
  const folder = await mkdtemp(join(tmpdir(), "scorecard-verify-"));
  try {
    const all = { ...files, "rows.json": JSON.stringify(rows), "run.py": script(load) };
    for (const [name, text] of Object.entries(all)) await writeFile(join(folder, name), text);
    await promisify(execFile)(python, [join(folder, "run.py")]).catch(({ code, stderr }) => {
      if (code === "ENOENT")
        throw new InputError(
          `Verifying needs Python, but ${python} was not found. Name it with ${optionName("python")}.`,
          "python",
        );
      // Java's stack trace comes after its message.
      const lines = String(stderr)
        .split("\n")
        .filter((line) => /^\S/.test(line));
      throw new InputError(`${python} could not run the export: ${lines.at(-1)}`, "python");
    });
    return JSON.parse(await readFile(join(folder, "results.json"), "utf8"));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function runJavaScript(card: Card, reasons: number, rows: Rows): Promise<ResultRow[]> {
  const source = Buffer.from(cardJavaScript(card, reasons)).toString("base64");
  const { score } = await import(/* @vite-ignore */ `data:text/javascript;base64,${source}`);
  return records(card, rows).map((row) => resultRow(score(row)));
}

export async function runPython(python: string, card: Card, reasons: number, rows: Rows): Promise<ResultRow[]> {
  const files = { "card.py": cardPython(card, reasons) };
  return (await runScript(python, files, LOAD_PYTHON, records(card, rows))).map(resultRow);
}

export async function runPmml(python: string, card: Card, reasons: number, rows: Rows): Promise<ResultRow[]> {
  const results = await runScript(python, { "card.pmml": cardPmml(card, reasons) }, LOAD_PMML, records(card, rows));
  const names = outputNames(card, reasons);
  return results.map((found: ResultRow) =>
    Object.fromEntries(names.map((name) => [name, found[pmmlOutputName(card, name)]])),
  );
}

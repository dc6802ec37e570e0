import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scorecard } from "./support/cli";

// A folder for each format version, with models fitted on synthetic loans and the scores that they gave when saved.
// Never regenerate them: a later release must open them as they are.
const FOLDER = fileURLToPath(new URL("saved-models", import.meta.url));
const models = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith(".json"));

const cellsOf = (csv) => csv.trim().split(/\r?\n|,/);
const nearly = (cell) => (/^[\d.]+$/.test(cell) ? expect.closeTo(Number(cell), 9) : cell);
const read = (cell) => (/^[\d.]+$/.test(cell) ? Number(cell) : cell);

test.each(models)("the saved model %s still opens and gives its scores", (model) => {
  const { stdout } = scorecard(["score", join(FOLDER, model), join(FOLDER, model, "../rows.csv")]);
  const saved = readFileSync(join(FOLDER, model.replace(/json$/, "scores.csv")), "utf8");
  expect(cellsOf(stdout).map(read)).toEqual(cellsOf(saved).map(nearly));
});

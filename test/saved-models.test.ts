import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { EXAMPLE, scorecard, scratch } from "./support/cli";

// A folder for each format version, with models fitted on synthetic loans and the scores that they gave when saved.
// Never regenerate them: a later release must open them as they are.
const FOLDER = fileURLToPath(new URL("saved-models", import.meta.url));
const models = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith(".json"));

const path = scratch();

const linesOf = (csv) =>
  csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
const nearly = (cell) => (/^[\d.]+$/.test(cell) ? expect.closeTo(Number(cell), 9) : cell);
const read = (cell) => (/^[\d.]+$/.test(cell) ? Number(cell) : cell);

test.each(models)("the saved model %s still opens and gives its scores", (model) => {
  const { stdout } = scorecard(["score", join(FOLDER, model), join(FOLDER, model, "../rows.csv")]);
  const saved = readFileSync(join(FOLDER, model.replace(/json$/, "scores.csv")), "utf8");
  // A later release may add columns.
  const [found, expected] = [stdout, saved].map(linesOf);
  const places = expected[0].map((name) => found[0].indexOf(name));
  expect(found.map((cells) => places.map((at) => read(cells[at])))).toEqual(expected.map((cells) => cells.map(nearly)));
});

test("a format 1 card opens in every command, and a refit shows old points beside the bins that had them", () => {
  const card = join(FOLDER, "1/card.json");
  for (const command of ["validate", "monitor"]) expect(scorecard([command, card, EXAMPLE]).status).toBe(0);
  expect(scorecard(["calibrate", card, EXAMPLE, "--out", path("calibrated")]).status).toBe(0);
  expect(scorecard(["export", card, "--format", "js", "--verify"]).status).toBe(0);

  const { stdout } = scorecard(["refit", card, EXAMPLE, "--out", path("refitted")]);
  const [{ label, points }] = JSON.parse(readFileSync(card, "utf8")).variables[0].bins;
  const cellsIn = (text) =>
    stdout
      .split("\n")
      .find((line) => line.includes(text))
      .trim()
      .split(/ {2,}/);
  expect(cellsIn(label).at(-2)).toBe(String(points));
  expect(cellsIn("(out of range)").filter((cell) => /^-?\d+$/.test(cell))).toHaveLength(1);
  expect(scorecard(["diff", card, path("refitted/model.json"), EXAMPLE]).status).toBe(0);
});

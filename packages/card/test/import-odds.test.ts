import { expect, test } from "vitest";
import { verifyExport } from "../../export/src/node";
import { createScorer } from "../../runtime/src";
import { importCard, validateCard } from "../src/validation";

const table = [
  { variable: "home", bin: "rent", points: 10 },
  { variable: "home", bin: "own", points: 30 },
];
const rows = Array.from({ length: 400 }, (_, row) => ({
  home: row < 200 ? "rent" : "own",
  bad: Number(row % (row < 200 ? 4 : 10) === 0),
}));
const probability = ({ card }) => createScorer(card).score({ home: "rent" }).probability;

test("a table that does not give its scale has no probabilities, and no check of calibration", async () => {
  const imported = await importCard(table);
  expect(probability(imported)).toBeNull();
  for (const options of [{ format: "js" }, { format: "sql", dialect: "sqlite" }, { format: "sql", dialect: "duckdb" }])
    expect((await verifyExport(imported.card, options)).differences).toEqual([]);
  const { checks, overall } = await validateCard(imported.card, rows, { target: "bad" });
  expect(checks.map(({ name }) => name).join()).not.toMatch(/calibration/i);
  expect(overall.expected).toBeCloseTo(70, 4);
});

test("options or development rows give it its odds", async () => {
  expect(probability(await importCard(table, { baseScore: 10, baseOdds: 9, pdo: 20 }))).toBeCloseTo(0.1, 12);
  expect(probability(await importCard(table, { data: rows, target: "bad" }))).toBeCloseTo(0.25, 6);
});

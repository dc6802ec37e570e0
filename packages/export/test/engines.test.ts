import { cardInputs, readCell } from "@scorecard/runtime";
import { describe, expect, test } from "vitest";
import { describeEngine, describePypmml, describePython, ENGINES, PYTHON } from "../../../test/support/engines";
import { fittedCard, portfolio, recordsOf, STYLES } from "../../../test/support/portfolio";
import { cardCases } from "../src";
import { verifyExport } from "../src/node";
import { HAND_CARDS } from "./cards";

const FITTED = await Promise.all(Object.keys(STYLES).map(async (style) => [style, await fittedCard(style)]));
const APPLICANTS = recordsOf(portfolio(150, { seed: 2 }));

test("the fitted cards are of the three styles", () => {
  const kinds = FITTED.map(([, card]) => [card.style, card.variables.some((variable) => variable.grid)]);
  expect(kinds).toEqual([
    ["classic", false],
    ["refined", false],
    ["classic", true],
  ]);
});

function scoresAsTheRuntime(options) {
  test.each(FITTED)("a fitted %s card gives the runtime's results", async (_, card) => {
    const inputs = cardInputs(card);
    const applicants = APPLICANTS.map((row) => ({
      purpose: "an applicant",
      cells: inputs.map(({ name, type }) => readCell(row[name], type)),
    }));
    const { differences } = await verifyExport(card, options, { cases: [...cardCases(card), ...applicants] });
    expect(differences.slice(0, 5)).toEqual([]);
  });

  test.each(Object.keys(HAND_CARDS))("the %s card gives the runtime's results", async (name) => {
    const { cases, differences } = await verifyExport(HAND_CARDS[name], options);
    expect(differences.slice(0, 5)).toEqual([]);
    expect(cases).toBeGreaterThan(4);
  });
}

for (const dialect of Object.keys(ENGINES)) {
  describeEngine(dialect, "SQL", () => scoresAsTheRuntime({ format: "sql", dialect, engine: ENGINES[dialect] }));
}
describe("JavaScript", () => scoresAsTheRuntime({ format: "js" }));
describePython("Python", () => scoresAsTheRuntime({ format: "python", python: PYTHON }));
describePypmml("PMML", () => scoresAsTheRuntime({ format: "pmml", python: PYTHON }));

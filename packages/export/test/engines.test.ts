import { describe, expect, test } from "vitest";
import { describeEngine, describePypmml, describePython, ENGINES, PYTHON } from "../../../test/support/engines";
import { verifyExport } from "../src/node";
import { HAND_CARDS } from "./cards";

function scoresAsTheRuntime(options) {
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

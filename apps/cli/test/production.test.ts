import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { saveModel } from "@scorecard/runtime";
import sqlite from "node-sqlite3-wasm";
import { beforeAll, describe, expect, test } from "vitest";
import { smallCard } from "../../../test/support/cards";
import { EXAMPLE, scorecard, scorecardJson, scratch } from "../../../test/support/cli";

const path = scratch();
const model = path("out/model.json");
const read = (file) => readFileSync(file, "utf8");
const [header, ...lines] = read(EXAMPLE).trimEnd().split("\n");
const names = header.split(",");
const cellsOf = (line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/);

beforeAll(() => {
  scorecardJson(["fit", EXAMPLE, "--target", "bad", "--out", path("out"), "--no-report"]);
  writeFileSync(path("small.json"), saveModel(smallCard()));
});

describe("export", () => {
  test("gives SQL whose rows are those of score, on a table loaded as text", () => {
    const database = new sqlite.Database();
    database.exec(`CREATE TABLE "new loans" (${names})`);
    for (const line of lines.slice(0, 500))
      database.run(
        `INSERT INTO "new loans" VALUES (${names.map(() => "?")})`,
        cellsOf(line).map((cell) => cell.replaceAll('"', "")),
      );
    const shared = ["--keep", "loan_id", "--reasons", "2"];
    const { stdout } = scorecard([
      "export",
      model,
      "--format",
      "sql",
      "--dialect",
      "sqlite",
      "--table",
      "new loans",
      ...shared,
    ]);
    const found = database.all(stdout);
    database.close();
    const [columns, ...rows] = scorecard(["score", model, EXAMPLE, ...shared]).stdout.split("\n", 501);
    const withoutProbability = (cells) => cells.toSpliced(2, 1).join();
    expect(Object.keys(found[0]).join()).toBe(columns);
    expect(found.map((row) => withoutProbability(Object.values(row)))).toEqual(
      rows.map((row) => withoutProbability(row.split(","))),
    );
  });

  test.each(["csv", "xlsx", "json"])("writes cases as %s that score --reconcile agrees with", (format) => {
    for (const card of [model, path("small.json")]) {
      const { cases } = scorecardJson(["export", card, "--cases", path(`cases.${format}`)]);
      const { status, stderr } = scorecard(["score", card, path(`cases.${format}`), "--reconcile", "expected_score"]);
      expect([status, stderr]).toEqual([0, expect.stringContaining(`on ${cases} rows of ${cases}`)]);
    }
  });

  test("takes the format from --out, verifies, and writes declarations beside JavaScript", () => {
    const { verified, files } = scorecardJson(["export", model, "--out", path("card.mjs"), "--verify"]);
    expect(verified).toMatchObject({ engine: "Node", differences: [] });
    expect(files).toEqual([path("card.mjs"), path("card.d.mts")]);
  });

  test.each([
    [["--format", "sql"], 2, "Give --engine postgresql://"],
    [["--format", "python", "--python", "no-such-python"], 1, "no-such-python was not found"],
    [["--format", "csv"], 2, "no engine runs"],
  ])("writes nothing when %j cannot be verified", (flags, code, message) => {
    const { status, stderr } = scorecard(["export", model, ...flags, "--verify", "--out", path("unproven")]);
    expect([status, stderr]).toEqual([code, expect.stringContaining(message)]);
    expect(existsSync(path("unproven"))).toBe(false);
  });
});

describe("monitor", () => {
  test("passes --strict on the rows that built the card", () => {
    expect(scorecardJson(["monitor", model, EXAMPLE, "--strict"])).toMatchObject({
      psi: expect.closeTo(0, 9),
      warnings: [],
    });
  });

  test("needs no outcome, writes its page, and fails --strict naming the variable that drifted", () => {
    const at = names.indexOf("income");
    const poorer = lines
      .map((line) => cellsOf(line).slice(0, -1))
      .map((cells) => cells.with(at, cells[at] && cells[at] / 2));
    writeFileSync(path("new.csv"), [names.slice(0, -1), ...poorer].join("\n"));
    const flags = ["--by", "opened", "--every", "quarter", "--out", path("drift"), "--strict", "--json"];
    const { status, stdout, stderr } = scorecard(["monitor", model, path("new.csv"), ...flags]);
    expect([status, stderr]).toEqual([3, expect.stringContaining('"income" has shifted')]);
    const { variables, meanShift, periods } = JSON.parse(stdout);
    expect(variables[0]).toMatchObject({ name: "income", pointsShift: expect.closeTo(meanShift, 9) });
    expect(read(path("drift/monitor.html"))).toContain(periods[0].period);
    expect(scorecardJson(["monitor", model, EXAMPLE, "--baseline", path("new.csv")]).meanShift).toBeCloseTo(
      -meanShift,
      9,
    );
  });

  test("weights rows as the model's own were, when the column is there", () => {
    writeFileSync(
      path("sampled.csv"),
      [`${header},w`, ...lines.map((line) => `${line},${line.endsWith("1") ? 1 : 9}`)].join("\n"),
    );
    scorecardJson([
      "fit",
      path("sampled.csv"),
      "--target",
      "bad",
      "--weight",
      "w",
      "--out",
      path("sampled"),
      "--no-report",
    ]);
    expect(scorecardJson(["monitor", path("sampled/model.json"), path("sampled.csv")]).meanShift).toBeCloseTo(0, 9);
    expect(scorecardJson(["monitor", path("sampled/model.json"), EXAMPLE]).meanShift).toBeLessThan(-1);
  });
});

describe.each(["calibrate", "refit"])("%s", (command) => {
  test("takes the outcome from the model, and records it as the parent", () => {
    const { id } = scorecardJson([command, model, EXAMPLE, "--out", path(command)]);
    expect(JSON.parse(read(path(command, "model.json")))).toMatchObject({ id, parent: JSON.parse(read(model)).id });
  });

  test("will not write over the parent", () => {
    const before = read(model);
    expect(scorecard([command, model, EXAMPLE, "--out", path("out")]).status).toBe(1);
    expect(read(model)).toBe(before);
  });
});

import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { EXAMPLE, scorecard, scorecardJson, scratch } from "../../../test/support/cli";
import { describeShared, sharedPath } from "../../../test/support/needs";

const at = scratch();
const linesOf = (path) => readFileSync(path, "utf8").trim().split(/\r?\n/);
function columnsOf(path) {
  const [names, ...rows] = linesOf(path).map((line) => line.split(","));
  return Object.fromEntries(names.map((name, j) => [name, rows.map((cells) => cells[j])]));
}
const bin = (data, ...args) => scorecardJson(["bin", data, "--target", "bad", ...args]);
const raw = columnsOf(EXAMPLE);

describe("the WOE table", () => {
  const { variables } = bin(
    EXAMPLE,
    "--holdout",
    "0.3",
    "--keep",
    "loan_id",
    "--out",
    at("woe.csv"),
    "--save",
    at("bins.json"),
  );
  const [training, test] = [columnsOf(at("woe.csv")), columnsOf(at("woe-test.csv"))];

  it("has each bin's WOE on as many rows as the bin has, and every row in one file", () => {
    expect(Object.keys(training)).toEqual(["loan_id", ...variables.map(({ name }) => name), "bad"]);
    for (const { name, bins } of variables)
      for (const { woe, count } of bins)
        expect(training[name].filter((cell) => Number(cell) === woe)).toHaveLength(count);
    expect([...training.loan_id, ...test.loan_id].sort()).toEqual(raw.loan_id);
  });

  it("encodes test rows as the saved bins encode rows with no outcome", () => {
    writeFileSync(
      at("new.csv"),
      linesOf(EXAMPLE)
        .map((line) => line.replace(/,[^,]*$/, ""))
        .join("\n"),
    );
    scorecardJson(["bin", at("new.csv"), "--bins", at("bins.json"), "--out", at("applied.csv")]);
    const applied = columnsOf(at("applied.csv"));
    const rows = test.loan_id.map((id) => Number(id.slice(1)) - 1);
    for (const { name } of variables) expect(rows.map((row) => applied[name][row])).toEqual(test[name]);
  });

  it("leads on to stepwise and tune", () => {
    const { selected } = scorecardJson(["stepwise", at("woe.csv"), "--target", "bad", "--exclude", "loan_id"]);
    expect(selected).toContain("card_utilisation");
    expect(scorecard(["tune", at("woe.csv"), "--target", "bad", "--grid", "trees=5", "--folds", "2"]).status).toBe(0);
  });

  it.each(["parquet", "xlsx", "json", "jsonl"])("is the same table as %s", (format) => {
    const path = at(`applied.${format}`);
    const apply = (out) =>
      scorecardJson(["bin", EXAMPLE, "--bins", at("bins.json"), "--keep", "loan_id", "--out", out]);
    for (const out of [path, at("all.csv")]) apply(out);
    const [ours, theirs] = [path, at("all.csv")].map((file) => scorecardJson(["profile", file]).columns);
    expect(ours).toHaveLength(variables.length + 2);
    expect(ours).toEqual(theirs);
  });

  it("keeps the analyst's merges out of fold", () => {
    // Code -9 is all good and missing values are all bad, so only their merge leaves the column with nothing to say.
    const lines = Array.from({ length: 600 }, (_, row) => `${["-9", "", "5", "5"][row % 4]},${row % 2}`);
    writeFileSync(at("merged.csv"), ["x,bad", ...lines].join("\n"));
    const x = { special: [-9], merge: [{ from: -9, into: "missing" }] };
    writeFileSync(at("merge.json"), JSON.stringify({ variables: { x } }));
    const found = bin(at("merged.csv"), "--config", at("merge.json"), "--out-of-fold", "--out", at("merged-woe.csv"));
    expect(Math.abs(found.variables[0].crossValidatedIv)).toBeLessThan(0.05);
    expect(Math.max(...columnsOf(at("merged-woe.csv")).x.map(Math.abs))).toBeLessThan(0.2);
  });

  it("gives the bins on request", () => {
    const [{ name, bins }] = bin(EXAMPLE, "--encode", "bin", "--out", at("labels.csv")).variables;
    const cells = linesOf(at("labels.csv")).map((line) => line.split(",")[0]);
    expect(new Set(cells)).toEqual(new Set([name, ...bins.map(({ label }) => label)]));
  });

  it("carries nothing of a row's own outcome when it is out of fold", () => {
    const noise = (row) => Math.imul(row + 1, 0x9e3779b9) >>> 12;
    writeFileSync(
      at("noise.csv"),
      [
        "x,bad",
        ...linesOf(EXAMPLE)
          .slice(1)
          .map((line, row) => `${noise(row)},${line.at(-1)}`),
      ].join("\n"),
    );
    const separation = (...args) => {
      const { warnings } = bin(at("noise.csv"), "--method", "chimerge", "--out", at("noise-woe.csv"), ...args);
      expect(warnings).toEqual(args.length > 0 ? [] : [expect.stringContaining("--out-of-fold")]);
      const { x, bad } = columnsOf(at("noise-woe.csv"));
      const [goods, bads] = ["0", "1"].map((outcome) => x.filter((_, row) => bad[row] === outcome).map(Number));
      const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
      return mean(bads) - mean(goods);
    };
    const [inSample, outOfFold] = [separation(), separation("--out-of-fold")];
    expect(inSample).toBeGreaterThan(0.5);
    expect(Math.abs(outOfFold)).toBeLessThan(inSample / 5);
  });

  it("comes from a card too", () => {
    const card = scorecardJson(["fit", EXAMPLE, "--target", "bad", "--no-report", "--out", at("card")]);
    scorecardJson(["score", at("card", "model.json"), EXAMPLE, "--woe", "--keep", "bad", "--out", at("scored.csv")]);
    const scored = columnsOf(at("scored.csv"));
    expect(Object.keys(scored)).toEqual(["bad", ...card.variables.map(({ name }) => name)]);
    for (const { name, bins } of card.variables)
      expect(new Set(scored[name].map(Number))).toEqual(new Set(bins.flatMap(({ count, woe }) => (count ? woe : []))));
  });

  it.each([
    [["--out-of-fold"], /--out-of-fold is for the encoded table/],
    [["--out", at("x.tsv")], /cannot be a .tsv/],
    [["--bins", at("bins.json"), "--max-bins", "3", "--out", at("x.csv")], /--max-bins is for finding bins/],
  ])("refuses %j", (args, message) => {
    expect(scorecard(["bin", EXAMPLE, "--target", "bad", ...args]).stderr).toMatch(message);
  });
});

describeShared("the WOE table of the published analysis", () => {
  it("is that of ChiMerge, to its four decimal places", () => {
    bin(sharedPath("data/loans.csv"), "--method", "chimerge", "--no-cross-validate", "--out", at("loans.csv"));
    const ours = columnsOf(at("loans.csv"));
    for (const [name, cells] of Object.entries(columnsOf(sharedPath("data/loans_woe.csv"))))
      expect(Math.max(...cells.map((cell, row) => Math.abs(cell - ours[name][row]))), name).toBeLessThan(5.1e-5);
  });
});

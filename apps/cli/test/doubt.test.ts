import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { scorecard, scorecardJson, scratch } from "../../../test/support/cli";
import { drawColumns } from "../../../test/support/draw";

const at = scratch();
const drawn = drawColumns(4000, ({ normal, uniform, below }) => {
  const [util, wealth, home, phone, debt] = [uniform(), normal(), below(3), below(2), normal()];
  const [income, debts] = [Math.exp(10.5 + wealth / 2), Math.exp(9 + debt / 2)].map(Math.round);
  const logOdds = -3 + 2.5 * util + 0.6 * home - phone + 0.7 * (debt - wealth);
  return { util: `${Math.round(100 * util)}%`, home: ["own", "family", "rent"][home], phone, income, debts, logOdds };
});
const rows = drawn.bad.map((_, row) =>
  Object.fromEntries(Object.entries(drawn).map(([key, cells]) => [key, cells[row]])),
);
const csv = (lines) => [Object.keys(lines[0]), ...lines.map(Object.values)].map((cells) => `${cells}\n`).join("");
const changed = (name, change, count = 200) =>
  rows.slice(0, count).map((row) => ({ ...row, [name]: change(row[name]) }));
const score = (lines, ...flags) => scorecard(["score", at("model.json"), "-", ...flags], { input: csv(lines) });

beforeAll(() => {
  writeFileSync(at("loans.csv"), csv(rows));
  writeFileSync(at("config.yaml"), "derive: { burden: debts / income }\nforce: [burden, income]\n");
  scorecardJson([
    "fit",
    at("loans.csv"),
    "--target",
    "bad",
    "--config",
    at("config.yaml"),
    "--out",
    at(),
    "--no-report",
  ]);
});

test.each([
  ["util", "without its percent signs", (cell) => cell.slice(0, -1)],
  ["income", "in thousands", (cell) => cell / 1000],
  ["home", "with one code renamed", (cell) => (cell === "rent" ? "R" : cell)],
])("a batch with %s %s fails, names the column and writes nothing", (name, _, change) => {
  const { status, stdout, stderr } = score(changed(name, change));
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(`Column "${name}" seems to have changed`);
});

test("a long batch is judged as a whole, wherever its changed rows are, and leaves nothing in a pipe", () => {
  const [header, ...usual] = csv(rows).split(/(?<=\n)/);
  const renamed = csv(changed("home", (cell) => cell[0], 4000)).slice(header.length);
  const call = ["score", at("model.json"), "-", "--explain"];
  const late = scorecard(call, { input: header + usual.join("").repeat(25) + renamed.repeat(30) });
  expect(late).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining('Column "home" seems') });

  const early = scorecard(call, { input: header + renamed.repeat(25) + usual.join("").repeat(30) });
  const scored = score(rows, "--explain").stdout;
  expect([early.status, early.stdout.split("\n").length]).toEqual([0, 55 * 4000 + 2]);
  expect(early.stdout.endsWith(scored.slice(scored.indexOf("\n") + 1).repeat(30))).toBe(true);
});

test("such a batch leaves no file, and scores once the user says to go on", () => {
  const batch = changed("home", (cell) => cell[0]);
  expect([score(batch, "--out", at("scores.csv")).status, existsSync(at("scores.csv"))]).toEqual([1, false]);
  const { status, stdout, stderr } = score(batch, "--on-change", "warn");
  expect([status, stdout.trim().split("\n").length]).toEqual([0, 201]);
  expect(stderr).toContain('Column "home" seems to have changed');
});

test("such a batch is reconciled with a warning", () => {
  const batch = changed("home", (cell) => cell[0]);
  const scores = scorecardJson(["score", at("model.json"), "-", "--on-change", "warn"], { input: csv(batch) });
  const logged = batch.map((row, i) => ({ ...row, logged: scores[i].score }));
  const { status, stderr } = score(logged, "--reconcile", "logged");
  expect(status).toBe(0);
  expect(stderr).toMatch(/agrees with the model on 200 rows.*Column "home" seems to have changed/s);
});

test.each([
  ["small", changed("util", (cell) => cell.slice(0, -1), 10)],
  ["poorer", changed("income", (cell) => cell * 0.6)],
  ["all of one kind", rows.filter(({ home, income }) => home === "rent" && income < 25_000)],
])("a batch that is %s still scores", (_, batch) => {
  expect(score(batch).status).toBe(0);
});

const scored = (...changes) => {
  const input = csv(changes.map((change) => ({ ...rows[0], ...change })));
  return scorecardJson(["score", at("model.json"), "-", "--explain"], { input });
};

test("a column of 0 and 1 takes the spellings of false and true, in scoring and in validation", () => {
  const points = scored(...[0, "No", "false", 1, "Y", "TRUE"].map((phone) => ({ phone }))).map(
    (row) => row.phone_points,
  );
  expect(points).toEqual([0, 0, 0, 3, 3, 3].map((first) => points[first]));
  expect(points[3]).toBeGreaterThan(points[0]);
  const validate = (lines) => scorecardJson(["validate", at("model.json"), "-"], { input: csv(lines) }).auc;
  expect(validate(changed("phone", (cell) => ["no", "yes"][cell], 1000))).toBe(validate(rows.slice(0, 1000)));
});

test("an absurd input puts a derived column out of range, where it would have looked safest", () => {
  const [usual, ...absurd] = scored({ debts: 100 }, { debts: -999 }, { income: 9_999_999 });
  for (const { burden_bin, burden_points } of absurd) {
    expect(burden_bin).toBe("(out of range)");
    expect(burden_points).toBeLessThan(usual.burden_points);
  }
});

test.each([
  ["a policy rule", "refer", { burden_bin: null, referral: "Debts (not ruled out, since income is out of range)" }],
  ["an exclusion", "exclusions", { burden_bin: "(out of range)" }],
])("it gains nothing where %s reads that column too", (name, key, expected) => {
  const rule = `${key}: [{ reason: Debts, when: [{ column: burden, above: 2 }] }]`;
  writeFileSync(at("ruled.yaml"), `derive: { burden: debts / income }\nforce: [burden]\n${rule}\n`);
  const model = at(name, "model.json");
  const fit = (config) =>
    scorecardJson(["fit", at("loans.csv"), "--target", "bad", "--config", config, "--out", at(name), "--no-report"]);
  const { id, waterfall } = fit(at("ruled.yaml"));
  const input = csv([{ debts: 100 }, { income: 9_999_999 }].map((change) => ({ ...rows[0], ...change })));
  const [usual, absurd] = scorecardJson(["score", model, "-", "--explain"], { input });
  expect(absurd).toMatchObject(expected);
  expect(absurd.burden_points ?? -Infinity).toBeLessThan(usual.burden_points);
  expect(scorecardJson(["validate", model, at("loans.csv")]).waterfall).toEqual(waterfall);
  writeFileSync(at("odd.csv"), input);
  expect(scorecard(["export", model, "--format", "js", "--verify", "--data", at("odd.csv")]).status).toBe(0);
  writeFileSync(at("again.json"), readFileSync(model));
  expect(fit(at("again.json")).id).toBe(id);
});

test("a column that has gone blank fails a batch where that would upgrade it", () => {
  const gaps = rows.map((row, i) => ({ ...row, util: i % (row.bad ? 20 : 5) === 0 ? "" : row.util }));
  writeFileSync(at("gaps.csv"), csv(gaps));
  scorecardJson(["fit", at("gaps.csv"), "--target", "bad", "--out", at("gaps"), "--no-report"]);
  const run = (lines) => scorecard(["score", at("gaps", "model.json"), "-"], { input: csv(lines) });
  expect(run(changed("util", () => ""))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"util".*all of its values are missing/),
  });
  const passing = [changed("util", () => "", 10), changed("home", () => "")];
  expect(passing.map((lines) => run(lines).status)).toEqual([0, 0]);
});

test("a column of zeros and large amounts passes as it was in development, and fails in cents", () => {
  const owing = (unit) =>
    rows.map(({ bad }, i) => ({ bad, owed: i % (bad ? 2 : 5) === 0 ? unit * (40 + ((i * 37) % 5000)) : 0 }));
  writeFileSync(at("owed.csv"), csv(owing(1)));
  scorecardJson(["fit", at("owed.csv"), "--target", "bad", "--max-bins", "2", "--out", at("owed"), "--no-report"]);
  const statusOf = (unit) => scorecard(["score", at("owed", "model.json"), "-"], { input: csv(owing(unit)) }).status;
  expect([statusOf(1), statusOf(100)]).toEqual([0, 1]);
});

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createRandom } from "../../../packages/numerics/src";
import { scorecard, scorecardJson, scratch } from "../../../test/support/cli";

const path = scratch();
const { below } = createRandom(3);
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug"];
// Synthetic loans, whose risk depends on every column.
const loans = Array.from({ length: 1500 }, () => {
  const [util, loanAge, sex, age, customer, month] = [100, 60, 2, 50, 300, 8].map((size) => below(size));
  const bad = Number(below(500) < 2 * util + loanAge + 80 * sex + age + 10 * month - 100);
  return {
    ...{ util, loan_age: loanAge, SEX: sex + 1, AGE: 20 + age, customer_id: 100_003 + 977 * customer },
    ...{ opened: 45_292 + 31 * month + below(20), issue_d: `${MONTHS[month]}-24` },
    ...{ days_late: bad === Number(below(100) < 96) ? 30 + below(150) : 0, bad },
  };
});
function saved(name, rows) {
  writeFileSync(path(name), [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n"));
  return path(name);
}
const DATA = [saved("loans.csv", loans), "--target", "bad"];
const UNSAFE = ["SEX", "AGE", "customer_id", "opened", "issue_d", "days_late"];
const names = (list) => list.map(({ name }) => name);
const fit = (...args) => scorecardJson(["fit", ...DATA, "--no-report", "--out", path("card"), ...args]);

test("a default card has no ID, date, protected attribute or leak, and says what it took as bad", () => {
  const { variables, dropped, outcome, allowed } = fit();
  expect([names(variables).sort(), names(dropped), allowed]).toEqual([["loan_age", "util"], UNSAFE, undefined]);
  const badRows = loans.filter(({ bad }) => bad).length;
  expect(outcome).toEqual({ target: "bad", bad: ["1"], rows: 1500, badRows, badRate: badRows / 1500 });
  const { stdout } = scorecard(["fit", ...DATA, "--no-report", "--out", path("card")]);
  expect(stdout).toMatch(/SEX.*protected attribute.*--allow or --allow-protected/);
  expect(stdout).toMatch(/days_late.*leak.*Gini of 0\.9/);
  expect(stdout).toMatch(/bad where "bad" is "1".*bad rate of/);
});

test("what is allowed enters, and the model, its refit and the report record it", () => {
  const allow = ["--allow-protected", "--allow", "opened"];
  const { variables } = scorecardJson(["fit", ...DATA, ...allow, "--out", path("allowed")]);
  expect(names(variables)).toEqual(expect.arrayContaining(["SEX", "opened"]));
  expect(readFileSync(path("allowed", "report.html"), "utf8")).toMatch(/analyst allowed \S*SEX/);
  expect(readFileSync(path("allowed", "report.html"), "utf8")).toMatch(/The groups of [^.]*SEX[^.]* were not compared/);
  scorecardJson(["refit", path("allowed", "model.json"), DATA[0], "--out", path("refitted")]);
  for (const folder of ["allowed", "refitted"]) {
    const model = JSON.parse(readFileSync(path(folder, "model.json"), "utf8"));
    expect([names(model.allowed), names(model.variables)]).toEqual([["SEX", "AGE", "opened"], names(variables)]);
    expect(model.allowed.map(({ attribute }: { attribute?: string }) => attribute)).toEqual(["sex", "age", undefined]);
  }
});

test("to force a column allows it, with a warning if it is protected", () => {
  const { allowed, warnings } = fit("--force", "SEX");
  expect([names(allowed), warnings]).toEqual([["SEX"], [expect.stringMatching(/"SEX" is a protected/)]]);
});

test("a column derived from a barred one is barred", () => {
  writeFileSync(path("derive.yaml"), "derive:\n  scaled: util / AGE\n");
  const config = ["--config", path("derive.yaml")];
  expect(fit(...config).dropped).toContainEqual({ name: "scaled", reason: expect.stringMatching(/from "AGE"/) });
  expect(names(fit(...config, "--allow", "AGE", "--elderly", "ignore").allowed)).toEqual(["AGE", "scaled"]);
});

test("compare and tune use the card's columns, and the commands that only look mark them", () => {
  expect(names(scorecardJson(["compare", ...DATA, "--models", "card,logit"]).leftOut)).toEqual(UNSAFE);
  const tuned = scorecardJson(["tune", ...DATA, "--model", "tree", "--allow-protected", "--allow", "customer_id"]);
  expect(names(tuned.leftOut)).toEqual(UNSAFE.slice(3));
  const binned = scorecardJson(["bin", ...DATA]);
  expect([names(binned.marked), names(binned.variables)]).toEqual([
    UNSAFE,
    expect.arrayContaining(UNSAFE.toSpliced(4, 1)),
  ]);
  for (const command of ["regress", "stepwise"])
    expect(names(scorecardJson([command, ...DATA]).marked)).toEqual(UNSAFE);
  expect(names(scorecardJson(["profile", ...DATA]).columns.filter(({ unusable }) => unusable))).toEqual(UNSAFE);
  expect(scorecard(["init", ...DATA, "--out", "-"]).stdout).toMatch(/"days_late".*left out as a likely leak/);
});

test.each(["opened", "issue_d"])("%s serves as the date of a split", (date) => {
  const late = loans.filter(({ issue_d }) => /Jul|Aug/.test(issue_d)).length;
  expect(fit("--date", date, "--out-of-time-from", "2024-07-01").outOfTime.rows).toBe(late);
});

test("a target named as good needs --bad", () => {
  const rows = loans.map(({ util, bad }) => ({ util, good: 1 - bad }));
  const call = ["fit", saved("good.csv", rows), "--target", "good", "--no-report", "--out", path("good")];
  expect(scorecard(call)).toMatchObject({ status: 1, stderr: expect.stringMatching(/means good.*--bad/) });
  expect(scorecardJson([...call, "--bad", "0"]).outcome.bad).toEqual(["0"]);
});

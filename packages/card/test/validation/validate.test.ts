import { describe, expect, test } from "vitest";
import { drawColumns } from "../../../../test/support/draw";
import { sealCard } from "../../../runtime/src";
import { groupsOf, testSource } from "../../../sample/src";
import { tableFrom } from "../../../table/src";
import { compareWith, validateCard } from "../../../validation/src";
import { fitCard, memorySource } from "../../src";
import { readLater } from "../../src/data/later";
import { withDevelopment } from "../../src/import-counts";
import { card, loans, sampleOf } from "./portfolio";
import reference from "./reference.json";

const validate = (arrays, options = {}, model = card, roles = {}) =>
  validateCard(model, memorySource(sampleOf(arrays, roles)), options);
const verdicts = ({ checks }) => Object.fromEntries(checks.map(({ name, verdict }) => [name, verdict]));

/** Matches the same structure with every number right to nine digits. */
function near(value) {
  if (typeof value === "number") return expect.toSatisfy((found) => Math.abs(found - value) <= 1e-9 * Math.abs(value));
  return Array.isArray(value)
    ? value.map(near)
    : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, near(item)]));
}

describe("beside scikit-learn, scipy, statsmodels and pROC", () => {
  const arrays = loans(3000, 7, 0.2);

  test("ranking, calibration, concentration, cut-offs and segments agree", async () => {
    const found = await validate(arrays, { by: "region", profitPerGood: 1, lossPerBad: 5 });
    const { auc, aucInterval, ks, overall, grades } = reference;
    expect(found).toMatchObject(near({ auc, aucInterval, ks, overall, grades }));
    expect(found.grades.map((grade) => grade.adjustedPValue)).toEqual(near(reference.holm));
    expect(found.variables[0].bins.slice(0, 4)).toMatchObject(near(reference.debtBins));
    expect(found.concentration.herfindahl).toEqual(near(reference.herfindahl));
    expect(found.cutoffs.find((row) => row.cutoff === 530)).toMatchObject(near(reference.cutoff));
    expect(found.split.groups).toMatchObject(near(reference.regions));
  });

  test("a weighted AUC agrees", async () => {
    const found = await validate({ ...arrays, w: arrays.debt.map((debt) => 1 + debt) }, {}, card, { weight: "w" });
    expect(found.auc).toEqual(near(reference.weightedAuc));
  });

  test("the paired test agrees, whichever way the other score runs", () => {
    const sample = sampleOf({ ...arrays, risk: arrays.old.map((score) => -score) });
    expect(compareWith(card, sample, "old")).toMatchObject({ ...near(reference.against), higherIs: "safer" });
    expect(compareWith(card, sample, "risk")).toMatchObject({ ...near(reference.against), higherIs: "riskier" });
  });
});

test("rows that lack the other score are counted and left out of the pair", () => {
  const arrays = loans(500, 1);
  const found = compareWith(
    card,
    sampleOf({ ...arrays, old: arrays.old.map((score, row) => (row < 40 ? null : score)) }),
    "old",
  );
  expect(found).toMatchObject({ rows: 460, leftOut: 40 });
});

test("a true card is seldom red, with or without sampling weights", async () => {
  const reds = [0, 0];
  for (let seed = 0; seed < 60; seed++) {
    const arrays = loans(2000, seed);
    const kept = [...arrays.bad.keys()].filter((row) => arrays.bad[row] || row % 4 === 0);
    const sampled = Object.fromEntries(
      Object.entries(arrays).map(([name, cells]) => [name, kept.map((row) => cells[row])]),
    );
    const w = sampled.bad.map((bad) => (bad ? 1000 : 4000));
    const both = [await validate(arrays), await validate({ ...sampled, w }, {}, card, { weight: "w" })];
    for (const [i, found] of both.entries()) reds[i] += Number(found.verdict === "red");
  }
  expect(Math.max(...reds)).toBeLessThanOrEqual(4);
});

test("a customer's repeated rows are no more evidence than one of them", async () => {
  const once = { ...loans(600, 1, 0.2), customer: Array.from({ length: 600 }, (_, i) => i) };
  const repeated = sampleOf(
    Object.fromEntries(Object.entries(once).map(([name, cells]) => [name, Array(5).fill(cells).flat()])),
  );
  const { aucInterval, overall } = await validate(once);
  const groups = groupsOf(repeated, { definition: { group: "customer" }, barred: [] });
  const found = await validateCard(card, testSource(repeated, groups));
  expect(found).toMatchObject(near({ aucInterval, overall: { pValue: overall.pValue, rows: 3000 } }));
  expect(compareWith(card, repeated, "old", groups).interval[0]).toBeCloseTo(
    compareWith(card, sampleOf(once), "old").interval[0],
    2,
  );
});

test("too many bads are red and too few are amber", async () => {
  const worse = await validate(loans(5000, 1, 0.6));
  expect(verdicts(worse)).toMatchObject({
    gini: "green",
    calibration: "red",
    gradeCalibration: "red",
    binCalibration: "red",
  });
  expect(worse.warnings).toHaveLength(3);
  expect(await validate(loans(5000, 1, -0.6))).toMatchObject({ verdict: "amber", warnings: [] });
});

test("a slight miss on very many rows is not red", async () => {
  const arrays = loans(20_000, 2, 0.06);
  const many = { ...arrays, n: arrays.bad.map(() => 100) };
  expect(verdicts(await validate(many, {}, card, { frequency: "n" })).calibration).toBe("amber");
  expect(verdicts(await validate(many, { tolerance: 0 }, card, { frequency: "n" })).calibration).toBe("red");
});

test("a fall in Gini is red only beyond sampling error, and limits can be changed", async () => {
  for (const [rows, verdict] of [
    [150, "amber"],
    [8000, "red"],
  ]) {
    const developmentGini = (await validate(loans(rows, 4))).gini / 0.75;
    expect(verdicts(await validate(loans(rows, 4), { developmentGini })).giniFall).toBe(verdict);
  }
  const limits = { giniFall: { amber: 0.5, red: 0.6 } };
  expect(verdicts(await validate(loans(8000, 3), { developmentGini: 0.65, limits })).giniFall).toBe("green");
  await expect(validate(loans(99, 3), { limits: { gini: { red: 0.9 } } })).rejects.toThrow(/limits.gini, red/);
});

test("a fall in Gini is measured from what new rows should give, not from the training Gini", async () => {
  const draw = (rows, seed) =>
    drawColumns(
      rows,
      ({ normal }) => {
        const values = Array.from({ length: 6 }, normal);
        return { ...values, logOdds: values.reduce((total, value) => total + 0.35 * value, -1.5) };
      },
      seed,
    );
  const later = draw(8000, 99);
  let [optimism, error] = [0, 0];
  for (let seed = 1; seed <= 8; seed++) {
    const fitted = (await fitCard(draw(900, seed), { target: "bad" })).card;
    const { gini, developmentGini } = await validate(later, {}, fitted);
    optimism += (2 * fitted.development.auc - 1 - gini) / 8;
    error += (developmentGini - gini) / 8;
  }
  expect(optimism).toBeGreaterThan(0.05);
  expect(Math.abs(error)).toBeLessThan(optimism - 0.02);
});

test("approval ratios are a check for segments, never for periods, and amber at an assumed cut-off", async () => {
  const arrays = loans(6000, 4);
  expect(verdicts(await validate(arrays, { by: "home" })).approvalRatio).toBe("red");
  expect(verdicts(await validate(arrays, { by: "home" }, sealCard({ ...card, policy: undefined }))).approvalRatio).toBe(
    "amber",
  );
  const periods = await validate(arrays, { by: "opened", every: "quarter" });
  expect(periods.split.groups.map((group) => group.name)).toEqual(["2024-Q1", "2024-Q2", "2024-Q3", "2024-Q4"]);
  expect(verdicts(periods)).not.toHaveProperty("approvalRatio");
});

test("a bin that outscores a safer neighbour is marked, and drift is found", async () => {
  const arrays = loans(6000, 5);
  const { card: developed } = await withDevelopment(card, memorySource(sampleOf(arrays)));
  const debt = arrays.debt.map((each) => (each < 0.25 ? 0.3 : each < 0.5 ? 0.1 : each));
  const found = await validate({ ...arrays, debt, home: arrays.home.map(() => "rent") }, {}, developed);
  expect(found.variables[0].bins.map((bin) => bin.reversal)).toEqual([
    { of: "[0.25, 0.5)", significant: true },
    ...Array(4).fill(undefined),
  ]);
  expect(verdicts(found).variablePsi).toBe("red");
});

test("later rows follow the model's own rules unless the options set others", async () => {
  const rule = (column) => ({ reason: column, when: [{ column, below: 0.1 }] });
  const model = sealCard({ ...card, definition: { target: "bad", exclusions: [rule("debt"), rule("gone")] } });
  const arrays = loans(400, 6);
  const later = (options) => readLater(tableFrom(arrays), options, {}, { card: model });
  const { training: sample, notes } = await later({});
  expect(sample.rows).toBe(arrays.debt.filter((debt) => debt >= 0.1).length);
  expect(notes).toEqual([expect.stringContaining('no column "gone"')]);
  expect((await later({ exclusions: [] })).training.rows).toBe(400);
});

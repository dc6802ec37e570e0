import fc from "fast-check";
import { expect, test } from "vitest";
import { describeShared } from "../../../test/support/needs";
import { sharedJson, sharedSample } from "../../../test/support/tables";
import {
  auc,
  aucDifference,
  aucInterval,
  averagePrecision,
  brier,
  classify,
  countRisks,
  ks,
  logLoss,
  psi,
  roc,
} from "../src";

const rowsOf = fc
  .array(fc.record({ risk: fc.nat(6), other: fc.nat(6), bad: fc.nat(1), n: fc.integer({ min: 1, max: 4 }) }), {
    minLength: 4,
  })
  .filter((rows) => [0, 1].every((bad) => rows.filter((row) => row.bad === bad).length > 1));
const pluck = (rows, key) => rows.map((row) => row[key]);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const variance = (values) => (mean(values.map((v) => (v - mean(values)) ** 2)) * values.length) / (values.length - 1);

/** The mean of `compare` over every pair of a bad and a good, and its variance by DeLong's definition. */
function overPairs(rows, compare) {
  const [goods, bads] = [0, 1].map((bad) => rows.filter((row) => row.bad === bad));
  const ofBads = bads.map((bad) => mean(goods.map((good) => compare(bad, good))));
  const ofGoods = goods.map((good) => mean(bads.map((bad) => compare(bad, good))));
  return { value: mean(ofBads), variance: variance(ofBads) / bads.length + variance(ofGoods) / goods.length };
}
const wins = (key) => (bad, good) => (Math.sign(bad[key] - good[key]) + 1) / 2;

test("weighted AUCs and their variances equal a count over all pairs of the repeated rows", () => {
  fc.assert(
    fc.property(rowsOf, (rows) => {
      const labels = { bad: pluck(rows, "bad"), weights: { kind: "frequency", values: pluck(rows, "n") } };
      const repeated = rows.flatMap((row) => Array(row.n).fill(row));
      const cases = [
        [aucInterval(countRisks(pluck(rows, "risk"), labels)), wins("risk")],
        [
          aucDifference(pluck(rows, "risk"), pluck(rows, "other"), labels),
          (b, g) => wins("risk")(b, g) - wins("other")(b, g),
        ],
      ];
      for (const [estimate, compare] of cases) {
        const expected = overPairs(repeated, compare);
        expect(estimate.value).toBeCloseTo(expected.value, 12);
        expect(estimate.stdError ** 2).toBeCloseTo(expected.variance, 12);
      }
    }),
    { seed: 1 },
  );
});

test("sampling goods one in ten does not narrow the interval", () => {
  const [risks, bad] = [
    [1, 2, 3, 4, 5, 6],
    [0, 1, 0, 0, 1, 1],
  ];
  const weights = { kind: "sampling", values: bad.map((isBad) => (isBad ? 1 : 10)) };
  expect(aucInterval(countRisks(risks, { bad, weights })).stdError).toBeCloseTo(
    aucInterval(countRisks(risks, { bad })).stdError,
    12,
  );
});

test("losses and the ROC curve have their textbook values", () => {
  const counts = countRisks([0.2, 0.2, 0.9], { bad: [0, 1, 1] });
  expect(logLoss(counts)).toBeCloseTo(-Math.log(0.8 * 0.2 * 0.9) / 3, 12);
  expect(brier(counts)).toBeCloseTo((0.04 + 0.64 + 0.01) / 3, 12);
  expect(roc(counts)).toEqual([
    { risk: 0.9, goodShare: 0, badShare: 0.5 },
    { risk: 0.2, goodShare: 1, badShare: 1 },
  ]);
});

test("one class, a gap or a stray label is refused", () => {
  expect(() => auc(countRisks([1, 2], { bad: [0, 0] }))).toThrow("no bads");
  expect(() => countRisks([1, Number.NaN], { bad: [0, 1] })).toThrow("Row 2 has no prediction");
  expect(() => countRisks([1, 2], { bad: [1, 2] })).toThrow("must be 0 or 1");
});

test("PSI counts an empty bin as half a row and names it", () => {
  expect(psi([50, 50], [25, 75]).psi).toBeCloseTo(0.25 * Math.log(2) + 0.25 * Math.log(1.5), 12);
  const { parts, empty } = psi([50, 50, 0], [100, 0, 0]);
  expect(parts[1]).toBeCloseTo(0.495 * Math.log(100), 12);
  expect([parts[2], empty]).toEqual([0, [1]]);
});

describeShared("against scikit-learn", () => {
  test("every measure agrees on heavily tied risks", async () => {
    const taiwan = await sharedSample("taiwan");
    for (const expected of sharedJson("reference/metrics_taiwan.json")) {
      const counts = countRisks(taiwan.columns.find(({ name }) => name === expected.risk).values, taiwan);
      const { confusion, ...rates } = classify(counts, expected.badAtOrAbove);
      expect(confusion).toEqual(expected.confusion);
      const found = { ...rates, auc: auc(counts), ks: ks(counts), averagePrecision: averagePrecision(counts) };
      for (const [name, value] of Object.entries(found)) expect(value, name).toBeCloseTo(expected[name], 12);
    }
  });
});

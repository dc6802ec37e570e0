import { expect, test } from "vitest";
import { drawColumns } from "../../../../test/support/draw";
import { countScores, riskCounts } from "../../../fit/src";
import { fitOn, sourceFrom } from "../../../fit/test/support";
import { auc, giniOf } from "../../../metrics/src";
import { createRandom } from "../../../numerics/src";
import { saveModel } from "../../../runtime/src";
import { tableFrom, takeSample } from "../../../table/src";
import { crossValidate } from "../../../validation/src/folds/cross-validate";
import { memoryFolds } from "../../../validation/src/folds/folds";
import { createPool } from "../../dist/node.js";
import { memorySource } from "../../src";
import { compareModels } from "../../src/compare";
import { buildCard, buildPack, planOnSource, planOnTable } from "../../src/validation";
import { loans, sampleOf } from "./portfolio";

/** Options under which noise gets into a card. */
const CREDULOUS = { falseDiscoveryRate: 1, minIv: 0, pValueEnter: 0.5 };

function noise(rows, columns, seed) {
  const random = createRandom(seed);
  const column = (draw) => Array.from({ length: rows }, draw);
  const predictors = Array.from({ length: columns }, (_, j) => [`x${j}`, column(() => random.below(12))]);
  return { ...Object.fromEntries(predictors), bad: column(() => Number(random.uniform() < 0.3)) };
}

const { debt, home, bad } = loans(3000, 1);
const arrays = { debt, home, ...noise(3000, 3, 1), bad };
const plan = (options = {}, data = arrays) => planOnTable(tableFrom(data), { target: "bad", ...options });
const pack = (options, data, more) => buildPack(plan(options, data), more);

async function folded(data, options, { folds = 5, rejects } = {}) {
  const sample = sampleOf(data);
  const source = memorySource(sample);
  return crossValidate(source, await memoryFolds(sample, source, { folds, seed: 1 }), options, {}, { rejects });
}

test("on noise the interval covers 0 about 95 times in 100, though training Gini is far above it", async () => {
  const runs = [];
  for (let seed = 0; seed < 100; seed++)
    runs.push(await folded(noise(400, 4, seed), { force: ["x0", "x1", "x2", "x3"], trend: "none" }));
  const covered = runs.filter(({ gini }) => gini.low <= 0 && gini.high >= 0).length;
  expect(covered).toBeGreaterThanOrEqual(90);
  const spread = Math.sqrt(
    runs.reduce((total, { gini }) => total + (gini.value / gini.stdError) ** 2, 0) / runs.length,
  );
  expect(spread).toBeGreaterThan(0.75);
  expect(runs.filter(({ folds }) => folds[0].trainingGini > 0.1).length).toBeGreaterThan(80);
}, 60_000);

test("a fold where nothing predicts is a constant score, with an interval as wide as chance", async () => {
  const { gini, folds, notes, scores } = await folded(noise(500, 2, 3), { falseDiscoveryRate: 1e-9 });
  expect(folds.map((fold) => [fold.gini, fold.variables])).toEqual(Array(5).fill([0, 0]));
  expect(gini.high).toBeGreaterThan(0.1);
  expect(notes).toEqual([expect.stringContaining("5 of 5 folds")]);
  expect(scores.scores.every(Number.isFinite)).toBe(true);
});

test("with nothing held back the headline is cross-validated, and says how often each column was chosen", async () => {
  const { evidence, measures } = await pack();
  expect(evidence.headline.kind).toBe("crossValidated");
  expect(evidence.headline.overall.rows).toBe(3000);
  expect(measures.crossValidated.gini).toBeLessThan(measures.training.gini);
  expect(evidence.crossValidation.chosen.slice(0, 2)).toEqual([
    { name: "debt", folds: 5 },
    { name: "home", folds: 5 },
  ]);
});

test("the folds do not depend on the order of rows", async () => {
  const reversed = Object.fromEntries(Object.entries(arrays).map(([name, cells]) => [name, cells.toReversed()]));
  expect((await folded(reversed)).gini).toEqual((await folded(arrays)).gini);
});

test("a held-back sample is the headline, and the card is the same without the evidence", async () => {
  const { evidence, fit } = await pack({ holdout: 0.3 });
  expect(evidence.samples.map(({ kind }) => kind)).toEqual(["training", "test"]);
  expect(fit.card.development.rows + evidence.headline.overall.rows).toBe(3000);
  expect(saveModel((await buildCard(plan({ holdout: 0.3 }))).fit.card)).toBe(saveModel(fit.card));
});

test("a customer's rows share a fold: by themselves if they are copies, and otherwise by --group", async () => {
  const customers = { ...noise(300, 6, 5), customer: Array.from({ length: 300 }, (_, i) => `c${i}`) };
  const repeated = Object.fromEntries(
    Object.entries(customers).map(([name, cells]) => [name, Array(8).fill(cells).flat()]),
  );
  const varied = { ...repeated, visit: noise(2400, 1, 6).x0.map((value, row) => value + row / 2400) };
  const credulous = { ...CREDULOUS, force: ["x0", "x1", "x2", "x3", "x4", "x5"], trend: "none" };
  const copies = await pack({ ...credulous, exclude: ["customer"] }, repeated);
  const leaky = await pack({ ...credulous, exclude: ["customer"] }, varied);
  const grouped = await pack({ ...credulous, group: "customer" }, varied);
  expect(copies.evidence.headline.giniInterval[0]).toBeLessThan(0);
  expect(leaky.evidence.headline.gini).toBeGreaterThan(0.2);
  expect(grouped.evidence.headline.giniInterval[0]).toBeLessThan(0);
});

test("manual bins that hold on all rows do not fail a fold, and manual points count in it", async () => {
  const cuts = [0.25, 0.5, 0.75];
  const share =
    Math.min(...[0, ...cuts].map((from) => debt.filter((each) => each >= from && each < from + 0.25).length)) / 3000;
  const own = { cuts, trend: "ascending", minShare: share };
  const kept = await pack({ variables: { debt: own } });
  expect(kept.evidence.crossValidation.notes).toEqual([]);
  const spoilt = await pack({ variables: { debt: { ...own, points: { "[0.75, inf)": 999 } } } });
  const fall = (kind) => kept.measures[kind].gini - spoilt.measures[kind].gini;
  expect(fall("training")).toBeGreaterThan(0.3);
  expect(fall("crossValidated")).toBeCloseTo(fall("training"), 1);
});

test("a card moved to a population's bad rate is still calibrated, and its cut-offs show that rate", async () => {
  const { headline } = (await pack({ populationBadRate: 0.02, holdout: 0.3 })).evidence;
  expect(headline.overall.expected / headline.overall.bad).toBeCloseTo(1, 0.7);
  expect(headline.cutoffs[0].badRate).toBeCloseTo(0.02, 3);
});

test("a source that only gives sums is cross-validated too, and refuses what needs rows", async () => {
  const source = memorySource(sampleOf(arrays));
  const { headline } = (await buildPack(planOnSource(source, { target: "bad" }))).evidence;
  expect(headline.overall.rows).toBe(3000);
  expect(headline.gini).toBeCloseTo((await folded(arrays)).gini.value, 1);
  expect(() => planOnSource(source, { target: "bad", holdout: 0.3 })).toThrow(/`holdout` needs a table/);
});

test("rejects follow the exclusions, and a fold may choose a column that they lack", async () => {
  const twin = debt.map((each, row) => (row % 50 === 0 ? 1 - each : each));
  const rejects = tableFrom({ debt: debt.slice(0, 500), home: home.slice(0, 500) });
  const exclusions = [{ reason: "Low", when: [{ column: "debt", below: 0.1 }] }];
  const data = tableFrom({ debt, home, twin, bad });
  const { fit, rejectWaterfall } = await buildPack(
    planOnTable(data, { target: "bad", exclusions, exclude: ["twin"] }, {}, { rejects }),
  );
  expect(fit.card.settings.inferredRejects).toBe(debt.slice(0, 500).filter((each) => each >= 0.1).length);
  expect(rejectWaterfall.at(-1).left).toBe(fit.card.settings.inferredRejects);
  const { notes, gini } = await folded({ twin, home, bad }, {}, { folds: 3, rejects });
  expect([notes[0], gini.low > 0]).toEqual([expect.stringContaining("without the rejects"), true]);
});

test("the folds give each column's cross-validated IV: near its training IV if real, and near 0 for noise", async () => {
  const [real, , ...rest] = (await pack()).fit.columns.map(({ binning }) => binning);
  expect(real.crossValidatedIv / real.iv).toBeGreaterThan(0.85);
  expect(real.crossValidatedIv).toBeLessThan(real.iv);
  for (const { crossValidatedIv } of rest) expect(Math.abs(crossValidatedIv)).toBeLessThan(0.03);
  const { ivs } = await folded(noise(500, 2, 3), { falseDiscoveryRate: 1e-9 });
  expect([...ivs.keys()]).toEqual(["x0", "x1"]);
});

test("folds in place count as copies of their rows would, split frequencies included", async () => {
  const sample = sampleOf({ debt, home, bad, times: debt.map((_, row) => row % 4) }, { frequency: "times" });
  const { each, rows } = await memoryFolds(sample, memorySource(sample), { folds: 3, seed: 1 });
  const requests = ["debt", "home"].map((column) => ({ column, plan: {} }));
  for (const [i, { training, test }] of each.entries()) {
    const { kept, weights } = rows.parts[i][0];
    const copy = memorySource(takeSample({ ...sample, weights }, kept));
    expect(await training.counts(requests)).toEqual(await copy.counts(requests));
    const [{ total: learnt }, { total: held }] = [await training.describe(), await test.describe()];
    expect(learnt.good + learnt.bad + held.good + held.bad).toBe(4500);
    expect(Math.abs(held.good + held.bad - 1500)).toBeLessThanOrEqual(2);
  }
});

test("with weak signal the interval covers the true Gini of the final card at least 93 times in 100", async () => {
  const draw = (rows, seed) =>
    drawColumns(
      rows,
      ({ normal }) => {
        const [a, b, c, d] = [0, 0, 0, 0].map(() => Math.round(2 * normal()) / 2);
        return { a, b, c, d, logOdds: -1.3 + 0.35 * a + 0.25 * b + 0.2 * c };
      },
      seed,
    );
  const fresh = sourceFrom(draw(50_000, 0));
  const covers = [];
  for (let seed = 1; covers.length < 100; seed++) {
    const data = draw(500, seed);
    const fit = await fitOn(data).catch(() => undefined);
    if (!fit) continue;
    const truth = giniOf(auc(riskCounts(await countScores(fresh, fit.card))));
    const { low, high } = (await folded(data)).gini;
    covers.push(low <= truth && truth <= high);
  }
  expect(covers.filter(Boolean).length).toBeGreaterThanOrEqual(93);
}, 120_000);

test("folds that run side by side on threads give what they give in turn", async ({ onTestFinished }) => {
  const threads = createPool(2);
  onTestFinished(() => threads.close());
  const tasks = new Set();
  const pool = { ...threads, map: (task, ...rest) => tasks.add(task.name) && threads.map(task, ...rest) };
  const { debt, home, bad } = loans(50_000, 2);
  const table = tableFrom({ debt, home, ...noise(50_000, 18, 2), bad });
  const packOn = (context) => buildPack(planOnTable(table, { target: "bad" }, context), {}, context);
  const [shared, alone] = [await packOn({ pool }), await packOn({})];
  expect(tasks).toContain("validation/testFoldTask");
  expect(shared.evidence.crossValidation).toEqual(alone.evidence.crossValidation);
  const ivsOf = ({ fit }) => fit.columns.map(({ binning }) => binning.crossValidatedIv);
  expect(ivsOf(shared)).toEqual(ivsOf(alone));
}, 60_000);

test.each([
  ["plain rows", {}, arrays],
  ["weights", { weight: "w" }, { ...arrays, w: bad.map((_, row) => row % 4) }],
  ["frequencies", { frequency: "w" }, { ...arrays, w: bad.map((_, row) => row % 4) }],
  ["groups", { group: "w" }, { ...arrays, w: bad.map((isBad, row) => `${isBad} ${row % 500}`) }],
])("compare gives the card the cross-validated figures of fit, on %s", async (_, options, data) => {
  const { auc, ks } = (await pack(options, data)).measures.crossValidated;
  const { models } = await compareModels(data, { target: "bad", ...options, models: ["card"] });
  expect(models[0]).toMatchObject({ auc: expect.closeTo(auc, 10), ks: expect.closeTo(ks, 10) });
});

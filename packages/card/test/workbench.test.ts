import { createRandom } from "@scorecard/numerics";
import { createScorer, slotLookup } from "@scorecard/runtime";
import { labelRows } from "@scorecard/table";
import { expect, test } from "vitest";
import { memoryFolds } from "../../validation/src/folds/folds";
import { fitCard, memorySource } from "../src";
import {
  addCut,
  automaticBins,
  categoriesOf,
  editEffects,
  mergeBins,
  moveCategory,
  moveCut,
  onScaleOf,
  placeExtra,
  planFor,
  pointsLost,
  previewBins,
  previewFormula,
  ratesOverTime,
  rulerOf,
  splitBin,
  stopsFor,
  withLimits,
} from "../src/workbench";

const ROWS = 6000;
const { uniform } = createRandom(7);
const draw = (value) => Float64Array.from({ length: ROWS }, (_, row) => value(row));
const amount = draw(() => (uniform() < 0.05 ? Number.NaN : uniform() < 0.05 ? -9 : 1000 * uniform()));
const other = draw(uniform);
const kind = Int32Array.from(draw((row) => (row < 3 ? 4 : Math.floor(4 * uniform()))));
const bad = draw((row) =>
  Number(uniform() < 0.05 + 0.3 * Number(amount[row] >= 600) + 0.1 * other[row] + 0.2 * Number(kind[row] >= 2)),
);
const numbers = (name, values) => ({ name, type: "number", values });
const columns = [
  numbers("amount", amount),
  numbers("other", other),
  { name: "kind", type: "category", codes: kind, levels: ["a", "b", "c", "d", "rare"] },
  numbers("bad", bad),
];
const sample = labelRows({ rows: ROWS, columns }, { target: "bad" });
const source = memorySource(sample);
const options = { special: [-9] };

async function open(name, choices = {}) {
  const [counts] = await source.counts([{ column: name, plan: planFor(options, name, choices) }]);
  const binning = previewBins(name, counts, options, choices);
  return { counts, binning, rule: binning.rule, choices };
}

test("at every stop, a preview from the counts at hand equals the bins of a recount", async () => {
  const editing = await open("amount", { cuts: [500] });
  const stops = stopsFor(rulerOf(editing.counts, editing.rule), [500], 0);
  expect(stops.length).toBeGreaterThan(100);
  for (const { cut } of stops) {
    const choices = moveCut(editing, 0, cut);
    const { bins } = previewBins("amount", editing.counts, options, choices);
    expect(bins[0].rows).toBe(amount.filter((value) => value >= 0 && value < cut).length);
    expect(bins).toEqual((await open("amount", choices)).binning.bins);
  }
});

test("a preview has the bins that the fit gives", async () => {
  const variables = { amount: { cuts: [123.456, 600], merge: [{ from: -9, into: 0 }] }, kind: { maxBins: 2 } };
  const fit = await fitCard(source, { ...options, variables });
  for (const { name, binning } of fit.columns)
    expect((await open(name, variables[name])).binning.bins).toEqual(binning.bins.map(({ badRows: _, ...bin }) => bin));
});

test("a cut cannot pass its neighbours", async () => {
  const editing = await open("amount", { cuts: [200, 500, 800] });
  expect(
    stopsFor(rulerOf(editing.counts, editing.rule), editing.rule.cuts, 1).every(({ cut }) => cut > 200 && cut < 800),
  ).toBe(true);
  expect(() => moveCut(editing, 1, 800)).toThrow("above 200 and below 800");
  expect(() => moveCut(editing, 0, Number.NaN)).toThrow("must be a number below 500");
});

test("a split finds the step in risk, and a merge takes it back", async () => {
  const whole = await open("amount", { cuts: [] });
  const split = await open("amount", splitBin(whole, whole.counts, 0));
  expect(Math.abs(split.rule.cuts[0] - 600)).toBeLessThan(15);
  expect(mergeBins(split, 0)).toEqual({ cuts: [] });
});

test("merged gaps follow their bin through moves, splits and merges", async () => {
  let editing = await open("amount", { cuts: [200, 500] });
  const after = async (choices) => {
    editing = await open("amount", choices);
    return editing.binning.bins[editing.rule.missing].label;
  };
  expect(await after(placeExtra(editing, "missing", 1))).toBe("[200, 500) | (missing)");
  expect(await after(moveCut(editing, 0, 450))).toBe("[450, 500) | (missing)");
  expect(await after(addCut(editing, 100))).toBe("[450, 500) | (missing)");
  expect(await after(mergeBins(editing, 1))).toBe("[100, 500) | (missing)");
  expect(await after(placeExtra(editing, "missing"))).toBe("(missing)");
});

test("gaps reach the first interval although a code lies where they would be named", async () => {
  const editing = await open("amount", { cuts: [-4] });
  expect((await open("amount", placeExtra(editing, "missing", 0))).rule.missing).toBe(0);
});

test("categories are split by risk and regrouped, and a rare one is not offered", async () => {
  const whole = await open("kind", { groups: [["a", "c", "b", "d"]] });
  expect(splitBin(whole, whole.counts, 0).groups).toEqual([
    ["a", "b"],
    ["c", "d"],
  ]);
  const editing = await open("kind", { groups: [["a"], ["b", "c"], ["d"]], merge: [{ from: "missing", into: "b" }] });
  const moved = await open("kind", moveCategory(editing, "b", 2));
  expect(moved.rule.groups).toEqual([["a"], ["c"], ["d", "b"]]);
  expect(moved.rule.missing).toBe(slotLookup(moved.rule)("c"));
  expect(moveCategory(editing, "a", "other").groups).toEqual([["b", "c"], ["d"]]);
  expect(moveCategory(editing, "c", "new").groups).toEqual([["a"], ["b"], ["d"], ["c"]]);
  expect(
    categoriesOf(whole.counts, [], options)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["a", "b", "c", "d"]);
});

test("a trend replaces manual cuts, and manual cuts replace a trend", async () => {
  const choices = withLimits({ cuts: [5], why: "policy" }, { trend: "ascending" });
  expect(choices).toEqual({ trend: "ascending", why: "policy" });
  expect(Object.keys(addCut(await open("amount", choices), 5)).sort()).toEqual(["cuts", "why"]);
});

test("an edit's effect is nil for the same bins, and a clear loss when the step is cut away", async () => {
  const { card } = await fitCard(source, options);
  const folds = await memoryFolds(sample, source, { folds: 5, seed: 1 });
  const { rule } = await open("amount");
  const effectOf = await editEffects(folds, card, rule);
  expect((await effectOf(rule)).change).toBeCloseTo(0, 4);
  const flat = await open("amount", {
    cuts: [],
    merge: [
      { from: -9, into: 0 },
      { from: "missing", into: 0 },
    ],
  });
  const loss = await effectOf(flat.rule);
  const without = await fitCard(memorySource({ ...sample, columns: sample.columns.slice(1) }), options);
  expect(loss.change).toBeLessThan(-5 * loss.stdError);
  expect(loss.change).toBeCloseTo(2 * (without.card.development.auc - card.development.auc), 1);
});

test("automatic bins come back with the codes and the reasons that the column had", () => {
  const kept = { special: [0], reasonCode: "R1" };
  const bins = { cuts: [5], maxBins: 3, merge: [{ from: 0, into: 1 }], points: { "(-inf, 5)": 1 } };
  expect(automaticBins({ ...kept, ...bins })).toEqual(kept);
});

test("a cut-off between two scores approves the same scores on a shifted or a reversed scale", async () => {
  const on = async (scale) => (await fitCard(sample, { ...options, ...scale })).card;
  const before = await on({});
  expect(onScaleOf({ cutoff: 520.2 }, before, await on({ baseScore: 700 })).cutoff).toBe(621);
  expect(onScaleOf({ cutoff: 520.2 }, before, await on({ higherIs: "riskier" })).cutoff).toBe(679);
});

test("bad rates over time are those of each bin's rows in each quarter", async () => {
  const month = (row) => row % 24;
  const opened = { name: "opened", type: "date", values: draw((row) => Date.UTC(2023, month(row), 15)) };
  const { rule } = await open("other", { cuts: [0.5] });
  const dated = memorySource({ ...sample, columns: [...sample.columns, opened] });
  const { periods, bins } = await ratesOverTime(dated, rule, "opened");
  const last = bad.filter((_, row) => month(row) >= 21 && other[row] >= 0.5);
  expect([periods.length, periods.at(-1), bins.length]).toEqual([8, "2024-Q4", 2]);
  expect(bins[1].values.at(-1)).toBeCloseTo(last.filter(Boolean).length / last.length, 12);
});

test("a formula's preview takes a column's own special codes for missing values, as a fit does", () => {
  const table = { rows: 3, columns: [{ name: "x", type: "number", values: Float64Array.of(1, 4, 7) }] };
  const options = { derive: { twice: "2 * x" }, variables: { x: { special: [4] } } };
  const { head, profile } = previewFormula(table, "twice", options);
  expect(head.columns.map(({ values }) => [...values])).toEqual([
    [1, 4, 7],
    [2, Number.NaN, 14],
  ]);
  expect(profile.gaps).toBe(1);
});

test.each(["safer", "riskier"])("only a bin below its mean loses points, where higher is %s", async (higherIs) => {
  const bad = other.map((value, row) => Number((row * 0.618034) % 1 < value / 2));
  const { card } = await fitCard({ other, bad }, { target: "bad", higherIs });
  const lostAt = (value) => pointsLost(card, createScorer(card, { explain: true }).score({ other: value }));
  const { score } = createScorer(card).score({ other: 0.99 });
  expect(lostAt(0.99).get("other")).toBeCloseTo(Math.abs(card.variables[0].meanPoints - score));
  expect(lostAt(0.01).size).toBe(0);
});

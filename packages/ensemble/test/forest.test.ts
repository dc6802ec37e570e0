import { createRandom, range, shuffle, sum } from "@scorecard/numerics";
import { RandomForestClassifier } from "ml-random-forest";
import { describe, expect, test } from "vitest";
import {
  createModelScorer,
  datasetFrom,
  fitForest,
  fitTree,
  learners,
  loadModel,
  permutationImportance,
  predictClasses,
  predictProbabilities,
  sealModel,
} from "../src";
import { forManyFits } from "../src/parts";
import { aucOf, leafDepths, loans, partings, risks } from "./support";

const train = loans(1500);
const later = loans(1500, 2);

/** Weight × impurity of some rows. */
function impurity(rows, y, weights, criterion) {
  const totals = [0, 0, 0, 0, 0];
  for (const row of rows) totals[y[row]] += weights[row];
  const all = sum(totals);
  const part = (share) => (criterion === "gini" ? share * (1 - share) : share && -share * Math.log2(share));
  return all * sum(totals.map((total) => part(total / all)));
}

describe("a tree", () => {
  test.each([
    ["gini", 2, 1],
    ["gini", 2, 25],
    ["entropy", 2, 1],
    ["gini", 3, 1],
    ["entropy", 3, 25],
    ["gini", 5, 3],
    ["entropy", 4, 1],
  ])(
    "by %s of %i classes, with leaves of %i, finds the split that trying them all finds",
    (criterion, classes, minLeaf) => {
      for (let seed = 0; seed < 25; seed++) {
        const { below } = createRandom(seed);
        // The best subset of categories is found exactly for two classes with no floor on a leaf.
        const category = () => (classes === 2 && minLeaf === 1 ? { c: [..."pqrs", null][below(5)] } : {});
        const x = Array.from({ length: 120 }, () => ({ a: below(9), b: below(5) ? below(6) : null, ...category() }));
        const y = x.map(() => below(classes));
        const weights = x.map(() => 1 + below(4));
        const rows = [...x.keys()];
        const cost = (halves) => halves.reduce((sum, half) => sum + impurity(half, y, weights, criterion), 0);
        const allowed = [...partings(x, rows)].filter((halves) => halves.every((half) => half.length >= minLeaf));
        const leaves = predictProbabilities(fitTree(x, y, { maxDepth: 1, criterion, minLeaf, weights }), x).map(String);
        const ours = [true, false].map((side) => rows.filter((row) => (leaves[row] === leaves[0]) === side));
        expect(cost(ours)).toBeCloseTo(Math.min(...allowed.map(cost)), 4);
      }
    },
  );

  test("that is grown out reproduces its rows, through splits that gain nothing", () => {
    expect(predictClasses(fitTree(train.x, train.y), train.x)).toEqual(train.y);
    const xor = [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ];
    expect(predictClasses(fitTree(xor, [0, 1, 1, 0]), xor)).toEqual([0, 1, 1, 0]);
  });

  test("keeps to each limit on its size", () => {
    const depths = (options) => leafDepths(fitTree(train.x, train.y, options).trees[0]);
    expect(Math.max(...depths({ maxDepth: 4 }))).toBe(4);
    expect(depths({ maxLeaves: 9 })).toHaveLength(9);
    expect(depths({ minSplit: 1501 })).toEqual([0]);
    expect(depths({ minSplit: 1500 })).toEqual([1, 1]);
    const smallestLeaf = (options) => {
      const sizes = new Map();
      for (const risk of risks(fitTree(train.x, train.y, options), train.x))
        sizes.set(risk, (sizes.get(risk) ?? 0) + 1);
      return Math.min(...sizes.values());
    };
    expect(smallestLeaf({ minLeaf: 60 })).toBeGreaterThanOrEqual(60);
    expect(smallestLeaf({ minLeafShare: 0.1 })).toBeGreaterThanOrEqual(150);
  });

  test("splits only when the mean impurity falls by minGain", () => {
    // A pure split of half goods and half bads takes Gini's impurity from 0.5 to 0.
    const leaves = (minGain) => fitTree([[0], [0], [1], [1]], [0, 0, 1, 1], { minGain }).trees[0].values.length;
    expect([leaves(0.5), leaves(0.501)]).toEqual([2, 1]);
  });

  test("is pruned by what a whole branch gains for each split", () => {
    // The first of these three splits gains nothing, and together they gain 0.5.
    const x = [0, 1, 2, 3].map((i) => [i >> 1, i & 1]);
    const shares = (pruning) => risks(fitTree(x, [0, 1, 1, 0], { pruning }), x);
    expect([shares(0.16), shares(0.17)]).toEqual([
      [0, 1, 1, 0],
      [0.5, 0.5, 0.5, 0.5],
    ]);
  });

  test("cuts midway between values, and sends a new missing value with the majority", () => {
    const model = fitTree([[1], [2], [3], [10]], [0, 0, 0, 1]);
    expect(predictClasses(model, [[6.4], [6.5], [null]])).toEqual([0, 1, 0]);
  });

  test("weighs classes as asked", () => {
    const share = (classWeight) => risks(fitTree([[1], [1], [1], [1]], [0, 0, 0, 1], { classWeight }), [[1]])[0];
    expect(["none", "balanced", 9, { 0: 3 }].map(share).map((p) => p.toFixed(6))).toEqual([
      "0.250000",
      "0.500000",
      "0.750000",
      "0.100000",
    ]);
    expect(() => share({ 2: 1 })).toThrow(/"2", which is not a class/);
  });
});

describe("a forest", () => {
  const forest = fitForest(train.x, train.y, { trees: 120, minLeaf: 5, outOfBag: true });

  test("starts with the trees of any smaller forest, and changes with its seed", () => {
    expect(fitForest(train.x, train.y, { trees: 21, minLeaf: 5 }).trees).toEqual(forest.trees.slice(0, 21));
    expect(fitForest(train.x, train.y, { trees: 1, minLeaf: 5, seed: 2 }).trees[0]).not.toEqual(forest.trees[0]);
  });

  test("draws its candidates afresh at each node", () => {
    const { trees } = fitForest(train.x, train.y, { trees: 60, maxFeatures: 1 });
    expect(new Set(trees.map((tree) => tree.splits[0])).size).toBe(6);
    expect(new Set(trees[0].splits.filter((_, i) => i % 4 === 0)).size).toBe(6);
  });

  test("foretells its test AUC out of bag, where its training AUC is optimistic", () => {
    expect(forest.outOfBag.rows).toBe(1500);
    expect(Math.abs(forest.outOfBag.auc - aucOf(forest, later))).toBeLessThan(0.03);
    expect(aucOf(forest, train)).toBeGreaterThan(forest.outOfBag.auc + 0.1);
  });

  test("leaves about 1/e of the rows out of a bag, and more with a smaller share", () => {
    const unseen = (rowShare) =>
      fitForest(train.x, train.y, { trees: 1, outOfBag: true, rowShare }).outOfBag.rows / 1500;
    expect(unseen(1)).toBeCloseTo(Math.exp(-1), 1);
    expect(unseen(0.25)).toBeCloseTo(Math.exp(-0.25), 1);
  });

  test("finds what matters by impurity and by permutation", () => {
    expect(forest.importance[0].name).toBe("income");
    expect(forest.importance.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 12);
    const permuted = permutationImportance(forest, later.x, later.y, { repeats: 2 });
    expect(permuted[0].name).toBe("income");
    expect(permuted[0].loss).toBeGreaterThan(0.05);
    expect(Math.abs(permuted.find(({ name }) => name === "noise").loss)).toBeLessThan(0.01);
  });

  test("is the same when it starts from the trees of an earlier trial", async () => {
    const data = forManyFits(datasetFrom(train.x, train.y));
    const trial = await learners.forest.fit(data, { trees: 21, minLeaf: 9, outOfBag: true });
    await learners.forest.fit(data, { trees: 21, minLeaf: 3, outOfBag: true });
    const whole = await learners.forest.fit(data, { trees: 50, minLeaf: 9 });
    expect(whole.trees[20]).toBe(trial.trees[20]);
    expect(whole).toEqual(fitForest(train.x, train.y, { trees: 50, minLeaf: 9 }));
  });

  test("loses by permutation what it loses on a table with that column shuffled", () => {
    const order = shuffle(range(later.y.length), createRandom(1, 0));
    const area = (x) => aucOf(forest, { x, y: later.y });
    for (const { name, loss } of permutationImportance(forest, later.x, later.y, { repeats: 1 })) {
      const shuffled = later.x.map((row, i) => ({ ...row, [name]: later.x[order[i]][name] }));
      expect(loss).toBeCloseTo(area(later.x) - area(shuffled), 12);
    }
  });

  test("tells five classes apart, and scores the one that is called bad", () => {
    const grade = ({ income }) => "VWXYZ"[Math.min(4, Math.floor(Math.abs(income) * 2.5))];
    const model = fitForest(train.x, train.x.map(grade), { trees: 30, maxFeatures: 0.5, bad: "V" });
    const right = predictClasses(model, later.x).filter((called, i) => called === grade(later.x[i]));
    expect(right.length / 1500).toBeGreaterThan(0.95);
    const [shares] = predictProbabilities(model, later.x);
    expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 12);
    expect(createModelScorer(loadModel(sealModel(model))).score(later.x[0]).probability).toBe(shares[0]);
    expect(() => createModelScorer(fitTree(train.x, train.x.map(grade)))).toThrow(/which of its classes is bad/);
  });
});

describe("the ml-random-forest engine", () => {
  const coarse = ({ x, y }) => ({ x: x.map((row) => [Math.round(row.income * 2), row.age >> 3, row.arrears]), y });
  const [small, fresh] = [coarse(loans(300)), coarse(later)];
  const options = { trees: 20, maxDepth: 3, maxFeatures: "all" };

  test("ranks about as well as the native one, and saves in the same form", async () => {
    const theirs = await learners.forest.fit(datasetFrom(small.x, small.y), { ...options, engine: "ml-random-forest" });
    const ours = fitForest(small.x, small.y, options);
    expect(Math.abs(aucOf(loadModel(sealModel(theirs)), fresh) - aucOf(ours, fresh))).toBeLessThan(0.025);
    expect(aucOf(theirs, fresh)).toBeGreaterThan(0.65);
  });

  test("grows the native tree when nothing is left to chance", async () => {
    const alone = { trees: 1, bootstrap: false, maxDepth: 1, maxFeatures: "all" };
    const steps = { x: small.x.map((_, i) => [i % 200, i % 7]), y: small.y.map((bad, i) => (i % 200 > 120 ? 1 : bad)) };
    const direct = new RandomForestClassifier({
      nEstimators: 1,
      useSampleBagging: false,
      replacement: false,
      treeOptions: { maxDepth: 1 },
    });
    direct.train(steps.x, steps.y);
    const ours = fitForest(steps.x, steps.y, alone);
    expect(predictClasses(ours, steps.x)).toEqual(direct.predict(steps.x));
    const wrapped = await learners.forest.fit(datasetFrom(steps.x, steps.y), { ...alone, engine: "ml-random-forest" });
    expect(predictClasses(wrapped, steps.x)).toEqual(direct.predict(steps.x));
  });

  test("refuses what it would ignore", async () => {
    const weighted = datasetFrom(small.x, small.y, { weights: small.y.map((bad) => 1 + bad) });
    await expect(learners.forest.fit(weighted, { engine: "ml-random-forest" })).rejects.toThrow(/does not support row/);
    expect(() => fitForest(small.x, small.y, { engine: "ml-random-forest" })).toThrow(/asynchronous/);
  });
});

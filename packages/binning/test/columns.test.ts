import fc from "fast-check";
import { expect, test } from "vitest";
import { drawColumns as draw } from "../../../test/support/draw";
import { binCounts, chiMergeCuts, countColumn, crossValidatedIv, fitBins } from "../src";
import { shortestBetween } from "../src/shortest-cut";

const binOf = ({ x, bad }, options) => fitBins(x, bad, options);
const countsOf = ({ x, bad }, plan) =>
  countColumn({ name: "x", type: "number", values: Float64Array.from(x) }, { bad }, plan);
const labels = ({ bins }) => bins.filter((bin) => bin.rows > 0).map((bin) => bin.label);

test("a cut is the shortest number between its neighbours", () => {
  expect(
    [
      [1234, 1301],
      [0.1201, 0.13],
      [-5, 3],
      [-1.27, -1.15],
      [8.9, 9.96],
      [7, Infinity],
    ].map((pair) => shortestBetween(...pair)),
  ).toEqual([1300, 0.13, 0, -1.2, 9, 10]);
  const pairs = fc
    .tuple(fc.double({ noNaN: true }), fc.double({ noNaN: true, max: 1e300 }))
    .filter(([a, b]) => a < b && b > -1e300);
  fc.assert(
    fc.property(pairs, ([a, b]) => shortestBetween(a, b) > a && shortestBetween(a, b) <= b),
    { seed: 3, numRuns: 2000 },
  );
});

test("cells of the grid never overlap and lose no row, and a mark has a cell to itself", () => {
  const value = fc.oneof(
    fc.double(),
    fc.integer({ min: -1100, max: 1100 }).map((n) => n / 100),
    fc.nat(99).map((n) => 1e9 + n / 8),
  );
  fc.assert(
    fc.property(fc.array(value, { maxLength: 200, size: "max" }), (x) => {
      const mark = x.find(Number.isFinite) ?? 0;
      const { low, high, tally, missing } = countsOf({ x, bad: x.map(() => 0) }, { marks: [mark] });
      expect(low.every((least, cell) => cell === 0 || high[cell - 1] < least)).toBe(true);
      expect([...tally.good]).toEqual(
        [...low].map((least, cell) => x.filter((each) => each >= least && each <= high[cell]).length),
      );
      expect(tally.good.reduce((a, b) => a + b, missing.good[0])).toBe(x.length);
      expect(low.some((least, cell) => least <= mark && mark <= high[cell] && least < high[cell])).toBe(false);
    }),
    { seed: 6, numRuns: 200 },
  );
});

test("a column whose values differ only in late digits is still cut where its risk changes", () => {
  const columns = draw(4000, ({ uniform }) => {
    const x = 1_000_000 + uniform();
    return { x, logOdds: x < 1_000_000.5 ? -3 : 1 };
  });
  expect(binOf(columns, { maxBins: 2, constrained: true }).rule.cuts).toEqual([1_000_000.5]);
});

test("a column that is 99.5% zeros keeps a bin for the rest", () => {
  const columns = draw(20_000, ({ uniform }) =>
    uniform() < 0.995 ? { x: 0, logOdds: -3 } : { x: 1 + 99 * uniform(), logOdds: 1 },
  );
  expect(binOf(columns).bins[0].count).toBe(columns.x.filter((x) => x === 0).length);
});

test.each([
  ["-1 among counts", ({ below }) => below(60), -1, [-1]],
  ["99999 above incomes", ({ normal }) => Math.round(Math.exp(8 + normal() / 2)), 99_999, [99_999]],
  ["99999 among incomes", ({ normal }) => Math.round(Math.exp(11 + normal())), 99_999, [99_999]],
  ["0 below bureau scores", ({ below }) => 350 + below(500), 0, [0]],
  ["-1 on a short scale", ({ below }) => below(6), -1, []],
  ["0 among amounts", ({ normal }) => Math.round(Math.exp(6 + normal())), 0, []],
  ["99 among percentages", ({ below }) => below(99), 99, []],
])("evident codes: %s", (_, ordinary, code, found) => {
  const columns = draw(3000, (random) => ({ x: random.uniform() < 0.04 ? code : ordinary(random), logOdds: -1 }));
  expect(binOf(columns, { detectCodes: true }).evidentCodes).toEqual(found);
});

test("a postcode with no effect is pooled, and one with a real effect is grouped", () => {
  const postcodes = (effect) =>
    draw(6000, ({ below }) => {
      const code = below(150);
      return { x: `P${code}`, logOdds: -1.5 + effect * (code % 2) };
    });
  expect(labels(binOf(postcodes(0)))).toEqual(["(other)"]);
  expect(binOf(postcodes(1.5)).iv).toBeGreaterThan(0.4);
});

test("noise has a training IV but no cross-validated IV, and valid p-values", () => {
  const noise = Array.from({ length: 100 }, (_, seed) =>
    countsOf(draw(1000, ({ normal }) => ({ x: normal(), logOdds: -1.5 }), seed)),
  );
  const fits = noise.map((counts) => binCounts("x", counts));
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  expect(mean(fits.map((fit) => fit.iv))).toBeGreaterThan(0.025);
  expect(Math.abs(mean(noise.slice(0, 40).map((counts, j) => crossValidatedIv(`x${j}`, counts))))).toBeLessThan(0.012);
  expect(fits.filter((fit) => fit.pValue < 0.1).length).toBeLessThanOrEqual(16);
  const real = countsOf(draw(8000, ({ normal }) => ((x) => ({ x, logOdds: x - 1.5 }))(normal())));
  expect(crossValidatedIv("x", real) / binCounts("x", real).iv).toBeGreaterThan(0.9);
});

test("the cross-validated IV finds a step in a tail, a turn and a code, and is not raised by uneven weights", () => {
  const patterns = [(x) => 2.5 * Number(x > 2), (x) => 0.4 * x * x, (x) => 1.5 * Number(x === -9)];
  for (const [i, effect] of patterns.entries()) {
    const rows = draw(6000, ({ normal, uniform }) => {
      const x = i === 2 && uniform() < 0.1 ? -9 : normal();
      return { x, logOdds: effect(x) - 2 };
    });
    const [counts, options] = [countsOf(rows, { exact: true }), { special: [-9] }];
    const share = crossValidatedIv("x", counts, options) / binCounts("x", counts, options).iv;
    expect(share).toBeGreaterThan(0.75);
    expect(share).toBeLessThan(1.02);
  }
  let total = 0;
  for (let seed = 0; seed < 40; seed++) {
    const { x, bad, weight } = draw(
      1000,
      ({ normal }) => ({ x: normal(), weight: Math.exp(normal()), logOdds: -1.5 }),
      seed,
    );
    const labels = { bad, weights: { kind: "sampling", values: Float64Array.from(weight) } };
    const column = { name: "x", type: "number", values: Float64Array.from(x) };
    total += crossValidatedIv(`x${seed}`, countColumn(column, labels, { exact: true }));
  }
  expect(total / 40).toBeLessThan(0.015);
});

const bent = draw(3000, ({ uniform, below }) => {
  const x = uniform() < 0.1 ? (uniform() < 0.5 ? null : -9) : below(100);
  return {
    x,
    size: ["S", "M", "L", "XL"][Math.floor((x ?? 0) / 25)] ?? "S",
    logOdds: Math.abs((x ?? 50) - 50) / 20 - 2,
  };
});

test("manual cuts are kept, with the missing values and a code merged where they are told", () => {
  const merge = [
    { from: "missing", into: 40 },
    { from: -9, into: 99 },
  ];
  expect(labels(binOf(bent, { cuts: [30, 70.5], special: [-9], merge }))).toEqual([
    "(-inf, 30)",
    "[30, 70.5) | (missing)",
    "[70.5, inf) | code -9",
  ]);
});

test("ordered categories are grouped only with their neighbours", () => {
  const sizes = { x: bent.size, bad: bent.bad };
  expect(binOf(sizes, { maxBins: 2 }).rule.groups).toEqual([
    ["L", "M"],
    ["S", "XL"],
  ]);
  expect(binOf(sizes, { maxBins: 3, order: ["S", "M", "L", "XL"] }).rule.groups).toEqual([["S"], ["M", "L"], ["XL"]]);
});

test.each([
  [
    "x",
    { cuts: [30, 70], trend: "descending" },
    /conflict with its descending trend: WOE goes from .* in \[30, 70\) to .* in \[70, inf\)/,
  ],
  ["x", { cuts: [30, 31], minShare: 0.05 }, /minimum share: \[30, 31\) has \d+ rows/],
  ["x", { cuts: [70, 30] }, /must ascend, but 30 follows 70/],
  ["x", { groups: [["a"]] }, /is numeric, so it takes cuts/],
  ["x", { merge: [{ from: -8, into: 0 }] }, /-8 is not a special code/],
  ["size", { groups: [["S", "XXL"]] }, /has no category "XXL"/],
  ["size", { groups: [["S"], ["S"]] }, /listed twice/],
  ["size", { order: ["S", "M"] }, /leaves out/],
])("an impossible choice for %s names its conflict: %j", (name, options, message) => {
  expect(() => binOf({ x: bent[name], bad: bent.bad }, options)).toThrow(message);
});

/** ChiMerge as it is defined: every pair again at every merge. */
function slowChiMerge(values, classes, threshold, maxBins) {
  const names = [...new Set(classes)].sort();
  const bins = [...new Set(values)]
    .sort((a, b) => a - b)
    .map((first) => ({
      first,
      counts: names.map((name) => values.filter((value, i) => value === first && classes[i] === name).length),
    }));
  const total = (cells) => cells.reduce((a, b) => a + b, 0);
  const statistic = (pair) => {
    const table = pair.map((bin) => bin.counts.map((count) => count + 1));
    return total(
      table.flatMap((row) =>
        row.map((seen, c) => {
          const expected = (total(row) * (table[0][c] + table[1][c])) / total(table.flat());
          return ((seen - expected) * (seen - expected)) / expected;
        }),
      ),
    );
  };
  while (bins.length > 1) {
    const statistics = bins.slice(1).map((bin, i) => statistic([bins[i], bin]));
    const at = statistics.indexOf(Math.min(...statistics));
    if (statistics[at] >= threshold && bins.length <= maxBins) break;
    const [right] = bins.splice(at + 1, 1);
    bins[at].counts = bins[at].counts.map((count, c) => count + right.counts[c]);
  }
  return bins.slice(1).map((bin) => bin.first);
}

test("ChiMerge equals its definition for two to four classes", () => {
  const rows = fc.array(fc.tuple(fc.nat(40), fc.nat(3)), { minLength: 10, maxLength: 150, size: "max" });
  fc.assert(
    fc.property(
      rows,
      fc.constantFrom(2, 3, 4),
      fc.constantFrom(0.5, 2, 4),
      fc.constantFrom(3, 200),
      (pairs, size, threshold, maxBins) => {
        const [values, classes] = [pairs.map(([value]) => value), pairs.map(([, name]) => name % size)];
        fc.pre(new Set(classes).size > 1);
        expect(chiMergeCuts(values, classes, { threshold, maxBins })).toEqual(
          slowChiMerge(values, classes, threshold, maxBins),
        );
      },
    ),
    { seed: 7, numRuns: 150 },
  );
});

test.each([{ cuts: [3, 2] }, { groups: [[1]] }, { order: [1] }])(
  "the refusal of %j names its column as data",
  (choice) => {
    expect(() => fitBins([1, 2, 3, 4], [0, 1, 0, 1], choice)).toThrow(
      expect.objectContaining({ option: Object.keys(choice)[0], about: "x" }),
    );
  },
);

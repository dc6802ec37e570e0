import { createRandom } from "@scorecard/numerics";
import { expect, test } from "vitest";
import { addDerivatives, correlationsOf, logisticDerivatives, solveLogistic, vifOf } from "../src";

const blockOf = (x, bad, weights?) => ({
  rows: bad.length,
  columns: x.length,
  bad: Uint8Array.from(bad),
  weights: weights && Float64Array.from(weights),
  fill: (j, start, end, out) => out.set(x[j].slice(start, end)),
});
const solve = (block, start = new Float64Array(block.columns + 1)) =>
  solveLogistic(async (at) => logisticDerivatives(block, at), start);
const flat = (d) => [d.logLikelihood, ...d.gradient, ...d.hessian, ...d.meat];

test.each([1, 3, 256, 777])("the sums of %i rows equal the textbook formulas", (rows) => {
  const random = createRandom(rows);
  const draw = (value) => Array.from({ length: rows }, value);
  const x = [0, 1, 2, 3].map(() => draw(random.normal));
  const [bad, weights] = [draw(() => random.below(2)), draw(() => 0.1 + random.uniform())];
  const at = [-1, 4, 0, -0.3, 2];
  const expected = new Array(1 + 5 + 25 + 25).fill(0);
  for (let i = 0; i < rows; i++) {
    const row = [1, ...x.map((column) => column[i])];
    const eta = row.reduce((sum, value, j) => sum + value * at[j], 0);
    const p = 1 / (1 + Math.exp(-eta));
    const residual = weights[i] * (bad[i] - p);
    const outer = (scale) => row.flatMap((a) => row.map((b) => scale * a * b));
    const logLikelihood = -weights[i] * Math.log1p(Math.exp(bad[i] ? -eta : eta));
    const terms = [
      logLikelihood,
      ...row.map((a) => a * residual),
      ...outer(weights[i] * p * (1 - p)),
      ...outer(residual ** 2),
    ];
    for (const [j, term] of terms.entries()) expected[j] += term;
  }
  const found = flat(logisticDerivatives(blockOf(x, bad, weights), at, { robust: true }));
  for (const [j, value] of expected.entries()) expect(found[j]).toBeCloseTo(value, 11);
});

test("a row of weight 0 counts for nothing, even with a gap in it, and parts add up", () => {
  const sums = (...args) => logisticDerivatives(blockOf(...args), [0.5, 1], { robust: true });
  const whole = flat(sums([[1, Number.NaN, -2, Infinity]], [1, 0, 0, 1], [1, 0, 1, 0]));
  const parts = flat(addDerivatives([sums([[1]], [1]), sums([[-2]], [0])]));
  for (const [j, value] of parts.entries()) expect(whole[j]).toBeCloseTo(value, 14);
});

test("a two-by-two table gives its log odds ratio and Woolf's standard error, even from a wild start", async () => {
  const block = blockOf([[0, 0, 1, 1]], [0, 1, 0, 1], [90, 10, 60, 40]);
  for (const start of [
    [0, 0],
    [12, -30],
  ]) {
    const fit = await solve(block, Float64Array.from(start));
    expect(fit.converged).toBe(true);
    expect(fit.coefficients[1]).toBeCloseTo(Math.log(6), 10);
    expect(fit.stdErrors[1]).toBeCloseTo(Math.sqrt(1 / 90 + 1 / 10 + 1 / 60 + 1 / 40), 6);
  }
});

test.each([
  ["complete", [[1, 2, 3, 4]], [0, 0, 1, 1]],
  ["in the marked rows", [[0, 0, 1, 1]], [0, 1, 1, 1]],
  ["in the unmarked rows", [[1, 1, 0, 0]], [0, 1, 1, 1]],
])("separation is flagged: %s", async (_, x, bad) => {
  expect(await solve(blockOf(x, bad))).toMatchObject({ converged: false, separated: true });
});

test("correlations and inflation factors come from cross-products", () => {
  const x = [
    [1, 2, 3, 4],
    [1, 3, 2, 4],
    [5, 5, 5, 5],
  ];
  const { hessian } = logisticDerivatives(blockOf(x, [0, 1, 0, 1]), [0, 0, 0, 0]);
  expect([...correlationsOf(hessian, 4)]).toEqual([1, 0.8, 0, 0.8, 1, 0, 0, 0, 1].map((r) => expect.closeTo(r, 12)));
  expect([...vifOf(hessian, 4)]).toEqual([expect.closeTo(1 / 0.36, 10), expect.closeTo(1 / 0.36, 10), Infinity]);
});

test.each([3, 600])("a predictor given as codes of %i values sums as it does when filled", (count) => {
  const random = createRandom(count);
  const values = Float64Array.from({ length: count }, random.normal);
  const codes = Uint16Array.from({ length: 1027 }, () => random.below(count));
  const block = blockOf(
    [Array.from(codes, (code) => values[code])],
    Array.from(codes, () => random.below(2)),
  );
  expect(logisticDerivatives({ ...block, coded: () => ({ codes, values }) }, [1, 2])).toEqual(
    logisticDerivatives(block, [1, 2]),
  );
});

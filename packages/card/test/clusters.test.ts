import { describe, expect, test } from "vitest";
import { NothingPredicts } from "../../fit/src";
import { createRandom, range } from "../../numerics/src";
import { binTable, developCard, fitCard, refitCard } from "../src";

const target = "bad";

/** Synthetic applicants. Only `debt` bears on the outcome, by `slope`. */
function applicants(count, seed, slope = 0) {
  const random = createRandom(seed);
  return range(count).map(() => {
    const [debt, ...noise] = range(6).map(() => random.normal());
    const bad = Number(random.uniform() < 1 / (1 + Math.exp(1.5 - slope * debt)));
    return { debt, ...Object.fromEntries(noise.map((value, j) => [`noise${j}`, value])), bad };
  });
}

const repeated = (rows, times, change = () => ({})) =>
  rows.flatMap((row, i) => range(times).map((copy) => ({ ...row, ...change(row, i, copy) })));

const KINDS = {
  copies: (rows) => [repeated(rows, 4), {}],
  frequencies: (rows) => [rows.map((row) => ({ ...row, loans: 4 })), { frequency: "loans" }],
  "weighted copies": (rows) => [repeated(rows, 4, () => ({ weight: 2.5 })), { weight: "weight" }],
  customers: (rows) => [
    repeated(rows, 4, (_, i, copy) => ({ customer: `c${i}`, product: "abcd"[copy] })),
    { group: "customer" },
  ],
};

describe.each(Object.entries(KINDS))("four %s of each applicant", (_, kind) => {
  test("are the evidence of one", async () => {
    const rows = applicants(600, 1, 1);
    const [data, options] = kind(rows);
    const [once, { card, notes }] = [await fitCard(rows, { target }), await fitCard(data, { target, ...options })];
    expect(once.card.development.designEffect).toBeUndefined();
    expect(card.development.designEffect).toBe(4);
    expect(card.variables.map(({ name }) => name)).toEqual(["debt"]);
    expect(card.variables[0].stdError / once.card.variables[0].stdError).toBeCloseTo(1, 0.7);
    expect(notes[0]).toMatch(/count 4 rows as one/);
    const refitted = await refitCard(card, data);
    expect(refitted.card.variables[0].stdError).toBeCloseTo(card.variables[0].stdError, 6);
  });

  test("let noise into a card no more often than the false discovery rate", async () => {
    let cards = 0;
    for (const seed of range(20)) {
      const [data, options] = kind(applicants(250, seed));
      const found = await fitCard(data, { target, ...options }).catch((error) => error);
      if (found instanceof Error) expect(found).toBeInstanceOf(NothingPredicts);
      else cards++;
    }
    expect(cards).toBeLessThanOrEqual(2);
  });
});

test("the folds and the bins of copies take no noise either", async () => {
  const data = repeated(applicants(800, 2, 1), 4);
  const { evidence } = await developCard(data, { target, folds: 3 });
  expect(evidence.crossValidation.chosen).toEqual([{ name: "debt", folds: 3 }]);
  const { variables } = await binTable(data, { target });
  expect(variables.filter(({ pValue }) => pValue < 0.01).map(({ name }) => name)).toEqual(["debt"]);
});

test("independent rows that agree on a few correlated, coarse columns keep their full evidence", async () => {
  const random = createRandom(3);
  const rows = range(3000).map(() => {
    const shared = random.normal();
    const [a, b, c, d, e] = range(5).map(() => Math.max(-2, Math.min(2, Math.round(shared + random.normal()))));
    return { a, b, c, d, e, bad: Number(random.uniform() < 1 / (1 + Math.exp(2 - 0.6 * a - 0.4 * b))) };
  });
  expect((await fitCard(rows, { target })).card.development.designEffect).toBeUndefined();
});

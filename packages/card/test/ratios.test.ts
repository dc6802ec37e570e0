import { expect, test } from "vitest";
import { drawColumns, takeCells } from "../../../test/support/draw";
import { recordsOf } from "../../../test/support/portfolio";
import { auc, countRisks } from "../../metrics/src";
import { createScorer, saveModel } from "../../runtime/src";
import { labelRows, tableFrom } from "../../table/src";
import { developCard, fitCard, memorySource, optionsOf, refitCard } from "../src";

/** Risk lies in the loan against the income, which mostly move together. */
const draw = (rows, seed) =>
  drawColumns(
    rows,
    ({ normal, uniform, below }) => {
      const [wealth, stretch, score] = [normal(), normal() / 3, normal()];
      return {
        amount: Math.round(Math.exp(9 + wealth + stretch)),
        income: uniform() < 0.03 ? -9 : Math.round(Math.exp(10 + wealth)),
        score: Math.round(600 + 50 * score),
        channel: ["web", "branch"][below(2)],
        logOdds: -2 + 5 * Math.max(0, stretch) - score / 2,
      };
    },
    seed,
  );
const [loans, later] = [draw(3000, 1), draw(3000, 2)];
const options = { target: "bad", ratios: 2 };
const found = await fitCard(loans, options);
const derivedIn = ({ card }) => (card.derived ?? []).map(({ name }) => name);

function aucOn(columns, { card }) {
  const { score } = createScorer(JSON.parse(saveModel(card)));
  const risks = Float64Array.from(recordsOf(columns), (record) => score(record).probability);
  return auc(countRisks(risks, { bad: Uint8Array.from(columns.bad) }));
}

test("a ratio is found, named, and computed at scoring from the raw columns", async () => {
  expect(derivedIn(found)).toEqual(["amount / income"]);
  expect(found.card.derived[0].formula).toBe("amount / income");
  expect(found.notes.join()).toContain('held-out rows: "amount / income"');
  expect(aucOn(later, found)).toBeGreaterThan(aucOn(later, await fitCard(loans, { target: "bad" })) + 0.04);
});

test("a special code makes a ratio missing, and an absurd input never raises the score", () => {
  const { score } = createScorer(found.card, { explain: true });
  const usual = recordsOf(loans)[0];
  const { explanation } = score({ ...usual, income: -9 });
  expect(explanation.map(({ bin }) => bin)).toContain("(missing)");
  expect(score({ ...usual, amount: 1e5, income: 1e12 }).score).toBeLessThanOrEqual(
    score({ ...usual, amount: 1e5 }).score,
  );
});

test("the card is the same from its own options, in another order of rows, and from frequencies", async () => {
  const rows = [...loans.bad.keys()];
  expect((await fitCard(takeCells(loans, rows.toReversed()), optionsOf(found.card))).card.id).toBe(found.card.id);
  const [repeated, counted] = [
    await fitCard(takeCells(loans, [...rows, ...rows.slice(0, 500)]), options),
    await fitCard({ ...loans, n: rows.map((row) => (row < 500 ? 2 : 1)) }, { ...options, frequency: "n" }),
  ];
  const points = ({ card }) =>
    card.variables.map(({ name, bins }) => [name, bins.map((bin) => [bin.label, bin.points])]);
  expect(points(counted)).toEqual(points(repeated));
});

test("cross-validation repeats the search, and samples that are held back get the ratio", async () => {
  const folded = await developCard(loans, options);
  expect(folded.evidence.crossValidation.chosen).toContainEqual({ name: "amount / income", folds: 5 });
  const tested = await developCard(loans, { ...options, test: later });
  expect(tested.measures.test.auc).toBeCloseTo(aucOn(later, tested.fit), 3);
  expect(folded.measures.crossValidated.auc).toBeCloseTo(tested.measures.test.auc, 1);
});

test("it works beside refining, segments, rejects, manual points and a refit", async () => {
  const segments = [{ name: "web", when: [{ column: "channel", in: ["web"] }] }, { name: "rest" }];
  const { bad: _, ...rejects } = draw(500, 3);
  const variables = { "amount / income": { points: { "(missing)": 200 } } };
  for (const more of [
    { refine: true, interactions: 2 },
    { segments, holdout: 0.2 },
    { segments },
    { rejects },
    { variables },
  ])
    expect(derivedIn((await developCard(loans, { ...options, folds: 2, ...more })).fit)).toContain("amount / income");
  expect(derivedIn(await refitCard(found.card, later))).toEqual(["amount / income"]);
});

test("a ratio of unrelated columns is not tried, and one of an amount to a term is", async () => {
  const { amount, income, bad } = loans;
  const small = income.map((value) => (value < 0 ? null : value / 500));
  expect(derivedIn(await fitCard({ amount, distance: small, bad }, options))).toEqual([]);
  expect(derivedIn(await fitCard({ amount, term: small, bad }, options))).toHaveLength(1);
});

test("no formula reads a barred column", async () => {
  const { income, ...rest } = loans;
  expect(derivedIn(await fitCard(loans, { ...options, exclude: ["income"] }))).toEqual([]);
  for (const allowProtected of [false, true])
    expect(derivedIn(await fitCard({ ...rest, age: income }, { ...options, allowProtected }))).toEqual([]);
  const segments = [{ name: "web", when: [{ column: "channel", in: ["web"] }], exclude: ["income"] }, { name: "rest" }];
  expect(derivedIn(await fitCard(loans, { ...options, segments }))).toEqual([]);
});

test("a series of months is summed up, and missing values are counted", async () => {
  const months = drawColumns(5000, ({ uniform, below }) => {
    const late = [1, 2, 3, 4, 5].map((month) => [`late_${month}`, uniform() < 0.7 ? 0 : 1 + below(6)]);
    const asked = ["rent", "savings", "tenure", "cards"].map((name) => [name, uniform() < 0.3 ? null : below(50)]);
    const [worst, blanks] = [
      Math.max(...late.map(([, days]) => days)),
      asked.filter(([, cell]) => cell === null).length,
    ];
    return {
      ...Object.fromEntries([...late, ...asked]),
      logOdds: -3 + (worst >= 4 ? 1.5 : 0) + (blanks >= 2 ? 1.5 : 0),
    };
  });
  expect(derivedIn(await fitCard(months, options))).toEqual(["max of late_1 to late_5", "missing values in 4 columns"]);
});

test("a source that only gives sums is refused by name", async () => {
  const { derive: _, ...sums } = memorySource(labelRows(tableFrom(loans), { target: "bad" }));
  await expect(fitCard(sums, { ratios: 1 })).rejects.toThrow(/`ratios` needs the rows in a file/);
});

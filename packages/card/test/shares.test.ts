import { readFileSync } from "node:fs";
import { readTable } from "@scorecard/io";
import { createScorer } from "@scorecard/runtime";
import { rowsWhere, takeRows, valueAt } from "@scorecard/table";
import { describe, expect, it } from "vitest";
import { describeShared, sharedPath } from "../../../test/support/needs";
import { exportCard } from "../../export/src";
import { reportHtml } from "../../report/src";
import { calibrateCard, developCard, fitCard, refitCard } from "../src";
import { compareModels, tuneModel } from "../src/compare";
import { importCard } from "../src/import";
import { validateCard } from "../src/validation";

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const loans = Array.from({ length: 1200 }, (_, row) => {
  const [first, second, third] = [2, 3, 5].map((k) => ((row + 1) ** 2 * Math.sqrt(k)) % 1);
  const [a, b] = [Math.floor(100 * first), Math.floor(100 * second)];
  const loss = Math.round(1000 * (0.1 + 0.004 * a + 0.003 * b + 1.2 * (third - 0.5))) / 1000;
  return { a, b, w: 1 + ((row + 1) % 3), loss };
});
const share = { target: "loss", outcome: "share", clip: true };
const plain = { ...share, exclude: ["w"] };
const actual = loans.map(({ loss }) => Math.min(1, Math.max(0, loss)));
const expectedOf = (card, rows) => rows.map(createScorer(card).score).map(({ probability }) => probability);
const rSquared = (ys, ps) => {
  const centre = mean(ys);
  return 1 - mean(ys.map((y, i) => (y - ps[i]) ** 2)) / mean(ys.map((y) => (y - centre) ** 2));
};

describe("a card for a share", async () => {
  const { card } = await fitCard(loans, plain);

  // statsmodels: GLM(y, WOE, family=Binomial(), var_weights=w).fit(cov_type="HC0")
  it.each([
    [{ exclude: ["w"] }, [0.99989797, 0.10732649, 0.99877475, 0.18684493]],
    [{ weight: "w" }, [1.01346379, 0.1097528, 1.03214418, 0.17524327]],
  ])("has the coefficients and robust errors of a binomial GLM, with %o", async (options, reference) => {
    const variables = { a: { cuts: [30, 60] }, b: { cuts: [50] } };
    const fit = await fitCard(loans, { ...share, ...options, smoothing: 0, variables });
    const found = fit.card.variables.flatMap(({ coefficient, stdError }) => [coefficient, stdError]);
    expect(found).toEqual(reference.map((value) => expect.closeTo(value, 5)));
  });

  it("takes a frequency as that many rows", async () => {
    const repeated = loans.flatMap((loan) => new Array(loan.w).fill(loan));
    const [counted, listed] = [await fitCard(loans, { ...share, frequency: "w" }), await fitCard(repeated, plain)];
    const facts = ({ card }) => card.variables.map(({ stdError, bins }) => [stdError, bins.map((bin) => bin.points)]);
    expect(facts(counted)).toEqual(facts(listed));
  });

  it("is the card of goods and bads when every share is 0 or 1", async () => {
    const rows = loans.map(({ a, b, loss }) => ({ a, b, loss: Number(loss > 0.6) }));
    const [shares, binary] = [await fitCard(rows, share), await fitCard(rows, { target: "loss" })];
    expect(expectedOf(shares.card, rows)).toEqual(expectedOf(binary.card, rows));
    expect(shares.measures.training.auc).toBeCloseTo(binary.measures.training.auc, 10);
  });

  it("validates by the R² and the generalised AUC of the rows themselves, in each segment too", async () => {
    const found = await validateCard(card, loans, { by: "w" });
    const expected = expectedOf(card, loans);
    let [right, all] = [0, 0];
    for (const [i, high] of actual.entries()) {
      for (const [j, low] of actual.entries()) {
        all += Math.max(0, high - low);
        right += (Math.max(0, high - low) * (1 + Math.sign(expected[i] - expected[j]))) / 2;
      }
    }
    expect(found.auc).toBeCloseTo(right / all, 10);
    expect(found.share.rSquared).toBeCloseTo(rSquared(actual, expected), 10);
    expect(found.overall).toMatchObject({ rows: 1200, meanError: expect.closeTo(mean(actual) - mean(expected), 10) });
    const first = (values) => values.filter((_, row) => loans[row].w === 1);
    expect(found.split.groups[0].share.rSquared).toBeCloseTo(rSquared(first(actual), first(expected)), 10);
  });

  it.each([calibrateCard, refitCard])("follows lower shares through $name", async (update) => {
    const later = loans.map((loan, row) => ({ ...loan, loss: actual[row] / 2 }));
    const updated = (await update(card, later)).card;
    expect(updated.target.outcome).toBe("share");
    expect(mean(expectedOf(updated, later))).toBeCloseTo(mean(actual) / 2, 2);
  });

  it.each([
    { refine: true, interactions: 1 },
    { holdout: 0.3, weight: "w", exclude: [] },
    { segments: [{ name: "low", when: [{ column: "b", below: 50 }] }, { name: "high" }] },
  ])("has a report in its own words, with %o", async (options) => {
    const developed = await developCard(loans, { ...plain, ...options });
    expect(developed.evidence.headline.share.rSquared).toBeGreaterThan(0.07);
    const page = await reportHtml(developed);
    expect(page).toContain("Generalised AUC");
    expect(page.match(/bad rate|\bKS\b|goods to each bad|goods, bads|rejected applicants/gi)).toBeNull();
  });

  it("is compared with challengers by R²", async () => {
    const { models } = await compareModels(loans, { ...plain, models: ["card", "logit"] });
    expect(models[1].rSquared).toBeGreaterThan(0.1);
    expect(models[1].difference.value).toBeCloseTo(models[1].rSquared - models[0].rSquared, 10);
  });

  it("is told which pair a challenger owes its lead to", async () => {
    // By their names, these two have no ratio or difference that could stand for their grid.
    const crossed = loans.map(({ a, b, loss }) => ({
      loan_to_value: a,
      rooms: b,
      loss: loss / 2 + (a < 50 === b < 50 ? 0.4 : 0) + a / 500,
    }));
    const { headroom } = await compareModels(crossed, { ...share, models: ["card", "tree"], holdout: 0.4 });
    expect(headroom.aucGain).toBeGreaterThan(0.1);
    expect(headroom.additions[0]).toMatchObject({
      option: "interactions",
      columns: expect.arrayContaining(["loan_to_value", "rooms"]),
    });
  });

  it("names the columns that several variables read", async () => {
    const crossed = loans.map(({ a, b, loss }) => ({ a, b, loss: loss / 2 + (a < 50 === b < 50 ? 0.3 : 0) + a / 300 }));
    const pages = [1, 0].map(async (interactions) =>
      reportHtml(await developCard(crossed, { ...share, interactions, holdout: 0.3 })),
    );
    expect(await pages[0]).toMatch(/Several variables read \W+34;a\W/);
    expect(await pages[1]).not.toContain("Several variables read");
  });

  it("is still one after an export and an import", async () => {
    const imported = (await importCard(await exportCard(card, { format: "pmml" }))).card;
    expect((await validateCard(imported, loans)).share).toEqual((await validateCard(card, loans)).share);
  });

  it("leaves out a copy of the outcome, and finds nothing in noise", async () => {
    const leaky = loans.map((loan, row) => ({ ...loan, x: Math.round(actual[row] * (1000 + loan.b)) }));
    expect((await fitCard(leaky, plain)).setAside.map(({ name }) => name)).toContain("x");
    const shifted = loans.map((loan, row) => ({ ...loan, loss: actual[(7 * row + 3) % 1200] }));
    await expect(fitCard(shifted, plain)).rejects.toThrow(/Nothing predicts/);
  });

  it.each([
    ["outcome", () => fitCard(loans, { target: "loss" })],
    ["clip", () => fitCard(loans, { ...plain, clip: false })],
    ["outcome", () => fitCard(loans, { ...plain, bad: "1" })],
    [
      "outcome",
      () =>
        fitCard(
          loans.map((loan) => ({ ...loan, loss: 100 * loan.loss })),
          plain,
        ),
    ],
    ["rejects", () => fitCard(loans, { ...plain, rejects: loans })],
    ["populationBadRate", () => fitCard(loans, { ...plain, populationBadRate: 0.1 })],
    ["outcome", () => tuneModel(loans, plain)],
    ["outcome", () => validateCard(card, loans, { outcome: "binary" })],
  ])("refuses what cannot work, naming %s", (option, job) => expect(job()).rejects.toMatchObject({ option }));
});

describeShared("loss given default of mortgages", () => {
  it("has a test R² of at least 0.18 under the defaults", async () => {
    const table = await readTable(readFileSync(sharedPath("data/losses/mortgages.csv")), { name: "mortgages.csv" });
    const folds = [];
    for (let fold = 0; fold < 5; fold++) {
      const [training, test] = [false, true].map((isTest) =>
        takeRows(
          table,
          rowsWhere(table.rows, (row) => (row % 5 === fold) === isTest),
        ),
      );
      const { card } = await fitCard(training, { ...share, target: "lgd" });
      const rows = Array.from({ length: test.rows }, (_, row) =>
        Object.fromEntries(test.columns.map((column) => [column.name, valueAt(column, row)])),
      );
      folds.push(
        rSquared(
          rows.map(({ lgd }) => Math.min(1, lgd)),
          expectedOf(card, rows),
        ),
      );
    }
    expect(mean(folds)).toBeGreaterThanOrEqual(0.18);
  });
});

import { describe, expect, test } from "vitest";
import { drawColumns } from "../../../test/support/draw";
import { sum } from "../../numerics/src";
import { createScorer, saveModel } from "../../runtime/src";
import { drawSamples, groupsOf } from "../../sample/src";
import { tableFrom } from "../../table/src";
import { binTable, calibrateCard, developCard, fitCard, monitorCard, optionsOf, refitCard } from "../src";
import { compareModels, tuneModel } from "../src/compare";
import { validateCard } from "../src/validation";

const mapColumns = (columns, change) =>
  Object.fromEntries(Object.entries(columns).map(([name, cells]) => [name, change(cells, name)]));
const where = (columns, passes) => mapColumns(columns, (cells) => cells.filter((_, row) => passes(row)));
const pointsOf = ({ variables }) => variables.map(({ bins }) => bins.map(({ points }) => points));

const loans = drawColumns(3000, ({ uniform, below }) => {
  const [debt, fraud, purpose] = [below(1000) / 1000, Number(uniform() < 0.1), ["car", "debts", "home"][below(3)]];
  return { debt, fraud, purpose, logOdds: -3.6 + 2.5 * debt + 6 * fraud + Number(purpose === "debts") };
});
const target = "bad";
const NO_FRAUD = { target, exclusions: [{ reason: "Fraud", when: [{ column: "fraud", in: [1] }] }] };
const { card } = await fitCard(loans, NO_FRAUD);

describe("a model's exclusions", () => {
  test("leave its own rows calibrated, its points as they were, and nothing drifted", async () => {
    const { before, after } = await calibrateCard(card, loans);
    expect(after.meanProbability).toBeCloseTo(before.meanProbability, 2);
    const refitted = (await refitCard(card, loans)).card;
    expect([pointsOf(refitted), refitted.definition]).toEqual([pointsOf(card), card.definition]);
    expect((await monitorCard(card, loans)).psi).toBeCloseTo(0, 9);
  });

  test("are skipped and named where their column is absent", async () => {
    const notes = [];
    const { rows } = await monitorCard(
      card,
      { debt: loans.debt, purpose: loans.purpose },
      {},
      { onNote: (note) => notes.push(note) },
    );
    expect([rows, notes]).toEqual([3000, [expect.stringMatching(/"Fraud" was not applied.*"fraud"/)]]);
  });

  test("keep no loan from monitoring for being too young to have an outcome", async () => {
    const young = { reason: "Too young", when: [{ column: "opened", atLeast: 20241001 }] };
    const past = { ...loans, opened: loans.bad.map((_, row) => (row < 2500 ? 20240115 : 20241115)) };
    const options = { target, exclusions: [...NO_FRAUD.exclusions, young] };
    const windowed = (await fitCard(past, options)).card;
    const later = { ...loans, opened: loans.bad.map(() => 20250301) };
    const notes = [];
    const { rows } = await monitorCard(windowed, later, {}, { onNote: (note) => notes.push(note) });
    expect(rows).toBe(3000 - sum(loans.fraud));
    expect(notes).toContainEqual(expect.stringContaining('"Too young" was not applied'));
    expect((await monitorCard(windowed, later, { exclusions: options.exclusions })).rows).toBe(rows);
    await expect(calibrateCard(windowed, later)).rejects.toMatchObject({ option: "exclusions" });
  });

  test("keep no loan from monitoring for having no outcome yet", async () => {
    const withOpen = (isOpen) => ({
      ...loans,
      bad: loans.bad.map((bad, row) => (isOpen(row) ? ["open", null][row % 2] : ["good", "bad"][bad])),
    });
    const past = withOpen((row) => row < 300);
    const fit = await fitCard(past, { target, dropOutcomes: ["open"], dropUnlabelled: true });
    expect(await monitorCard(fit.card, past)).toMatchObject({ rows: 2700, psi: expect.closeTo(0, 9) });
    for (const settled of [0, 200]) {
      const notes = [];
      const recent = withOpen((row) => row >= settled);
      expect((await monitorCard(fit.card, recent, {}, { onNote: (note) => notes.push(note) })).rows).toBe(3000);
      expect(notes).toEqual([expect.stringContaining("rule on outcomes was not applied")]);
    }
  });

  test("hide the excluded rows from every challenger", async () => {
    const { models, tested } = await compareModels(loans, { ...NO_FRAUD, models: ["card", "logit"], folds: 2 });
    expect(tested.rows).toBe(3000 - sum(loans.fraud));
    expect(Math.abs(models[1].difference.value)).toBeLessThan(0.03);
  });
});

test("bins are shown on the training rows of the fit", async () => {
  const options = { target, holdout: 0.3, allow: ["fraud"] };
  const [{ variables }, { columns }] = [await binTable(loans, options), await fitCard(loans, options)];
  const totals = ({ bins }) => [sum(bins.map((bin) => bin.count)), sum(bins.map((bin) => bin.bad))];
  expect(totals(variables[0])[0]).toBe(2100);
  expect(variables.map(totals)).toEqual(columns.map(({ binning }) => totals(binning)));
});

describe("outcomes", () => {
  const status = loans.bad.map((bad, row) =>
    row % 50 === 7 ? "Current" : (bad ? ["Lost", "Late"] : ["Paid", "Paid"])[row % 2],
  );
  const draw = (options) => drawSamples(tableFrom({ debt: loans.debt, status }), { target: "status", ...options });

  test.each([
    [{ bad: ["Lost", "Late"], dropOutcomes: ["current"] }, 2940],
    [{ bad: "Lost, Late", good: "Paid,Current" }, 3000],
  ])("%j sorts them", (options, rows) => {
    const { training, warnings } = draw(options);
    expect([training.rows, sum(training.bad), warnings]).toEqual([
      rows,
      status.filter((each) => each[0] === "L").length,
      [],
    ]);
  });

  test.each([
    [{ bad: ["Lost", "Late"], good: ["Paid"] }, /Row 8, .* it has "current"\./],
    [{ bad: ["Lost", "Late"] }, /it has "current", "paid"/],
    [{ bad: ["Lost", "Late"], good: ["Paid", "Late"] }, /"late" is under both/],
    [{ bad: ["Lost", "Late", "Paid", "Current"] }, /none to be good/],
  ])("%j is refused by its cause", (options, message) => expect(() => draw(options)).toThrow(message));

  test("a listed one that never occurs is reported", () => {
    const { warnings } = draw({ bad: ["Lost", "Late", "Fraud"], dropOutcomes: ["Current", "Open"] });
    expect(warnings).toEqual([expect.stringContaining("open"), expect.stringContaining('"fraud"')]);
  });
});

describe("derived columns", () => {
  const data = drawColumns(2000, ({ below }) => {
    const [amount, income] = [1000 + below(9000), 10_000 + below(50_000)];
    return {
      amount,
      income,
      dpd: below(3),
      opened: new Date(Date.UTC(2024, 0, below(300))),
      born: new Date(Date.UTC(1960 + below(40), 1)),
      logOdds: -3 + (8 * amount) / income,
    };
  });

  test("are in the model, which scores, validates and rebuilds from the raw ones", async () => {
    const fitted = (await fitCard(data, { target, derive: { ratio: "amount / income" } })).card;
    expect(fitted.variables.map(({ name }) => name)).toContain("ratio");
    const { score } = createScorer(fitted);
    const row = { dpd: 0, income: 20_000 };
    expect(score({ ...row, amount: 1000 }).score).toBeGreaterThan(score({ ...row, amount: 9000 }).score);
    expect((await validateCard(fitted, data)).auc).toBeCloseTo(fitted.development.auc, 5);
    expect(saveModel((await fitCard(data, optionsOf(fitted))).card)).toBe(saveModel(fitted));
  });

  test("are barred if the outcome or a barred column goes into them, but for a time between dates", async () => {
    const derive = {
      leak: "bad * 2",
      second: "leak + amount",
      late: "dpd + 1",
      vintage: 'months("2020-01-01", opened)',
      tenure: "months(born, opened)",
      half: "income / 2",
    };
    const indeterminate = [{ reason: "Late", when: [{ column: "dpd", in: [2] }] }];
    const options = { target, derive, indeterminate, date: "opened", exclude: ["income"], allowProtected: true };
    const barred = (await fitCard(data, options)).setAside
      .filter(({ kind }) => kind === "derived")
      .map(({ name }) => name);
    expect(barred).toEqual(["leak", "second", "late", "vintage", "half"]);
    const { leftOut, importance, saved } = await tuneModel(data, { ...options, model: "tree", folds: 2, save: true });
    expect(leftOut.map(({ name }) => name)).toEqual(expect.arrayContaining(barred));
    expect(importance.filter(({ name }) => barred.includes(name))).toEqual([]);
    expect(saved.definition.derive).toEqual(derive);
  });
});

describe("copies of an applicant", () => {
  // The outcome is noise, which only a model that has seen another copy can predict.
  const applicants = drawColumns(300, ({ normal, below }) => ({
    a: normal(),
    b: normal(),
    shop: `s${below(40)}`,
    logOdds: -0.5,
  }));
  const copied = {
    ...mapColumns(applicants, (cells) => Array.from({ length: 1500 }, (_, row) => cells[row % 300])),
    loan_id: Array.from({ length: 1500 }, (_, row) => row),
  };
  const grid = ["trees=20", "min-leaf=1"];

  test("share a side of a holdout, and of a split in time", () => {
    const month = copied.loan_id.map((row) => (row % 300 < 200 && row < 900 ? 202401 : 202407));
    const { training, test, outOfTime } = drawSamples(tableFrom({ ...copied, month }), {
      target,
      holdout: 0.3,
      date: "month",
      outOfTimeFrom: "202407",
    });
    const seen = [training, test, outOfTime].map(({ columns }) => new Set(columns[0].values).size);
    expect([sum(seen), outOfTime.rows]).toEqual([300, 500]);
  });

  test("share a fold in compare and tune", async () => {
    const { models } = await compareModels(copied, { target, models: ["tree", "forest"], folds: 2 });
    for (const { auc } of models) expect(auc).toBeLessThan(0.6);
    expect((await tuneModel(copied, { target, grid, folds: 3, refit: false })).results[0].mean).toBeLessThan(0.6);
  });

  test("share a fold in bin and in the fit", async () => {
    for (const { iv, crossValidatedIv } of (await binTable(copied, { target, exclude: ["loan_id"] })).variables)
      expect(crossValidatedIv).toBeLessThan(Math.max(0.02, iv / 3));
    const { training, crossValidated } = (await developCard(copied, { target, force: ["a"] })).measures;
    expect(crossValidated.gini).toBeLessThan(training.gini / 2);
  });

  test("that differ a little are kept together by group", async () => {
    const jittered = {
      ...copied,
      b: copied.b.map((b, row) => b + row * 1e-9),
      customer: copied.loan_id.map((row) => `c${row % 300}`),
    };
    const aucOf = async (more) =>
      (await tuneModel(jittered, { target, grid, folds: 3, shuffle: true, refit: false, ...more })).results[0].mean;
    expect(await aucOf({ exclude: ["customer"] })).toBeGreaterThan(0.9);
    expect(await aucOf({ group: "customer" })).toBeLessThan(0.6);
  });

  test.each([2, 12, 30])(
    "are not rows that agree by chance on two columns of %i values, which split evenly",
    (values) => {
      const coarse = drawColumns(3000, ({ below }) => ({ x: below(values), y: below(values), logOdds: -1 }));
      const samples = drawSamples(tableFrom(coarse), { target, holdout: 0.3 });
      expect(groupsOf(samples.training, samples)).toBeUndefined();
      expect(Math.abs(samples.test.rows - 900)).toBeLessThanOrEqual(1);
      expect(new Set(samples.test.columns[0].values).size).toBe(values);
    },
  );
});

describe("monitoring", () => {
  test("a card that was moved to a population's bad rate is stable on that population", async () => {
    const population = drawColumns(30_000, ({ normal }) => {
      const x = normal();
      return { x, logOdds: -4.8 + 1.5 * x };
    });
    const sampled = where(population, (row) => population.bad[row] || row % 20 === 0);
    const moved = (await fitCard(sampled, { target, populationBadRate: sum(population.bad) / 30_000 })).card;
    const { psi, meanShift, status } = await monitorCard(moved, population);
    expect([status, psi < 0.01, Math.abs(meanShift) < 2]).toEqual(["stable", true, true]);
  });

  test("a segment is compared with the same segment, or gets no verdict", async () => {
    const statuses = ({ periods }) => periods.map(({ status }) => status);
    const alone = await monitorCard(card, loans, { by: "purpose", maxShift: 1 });
    expect([statuses(alone), alone.warnings]).toEqual([Array(3).fill("no baseline"), []]);
    const riskier = {
      ...loans,
      debt: loans.debt.map((debt, row) => (loans.purpose[row] === "car" ? Math.max(debt, 0.8) : debt)),
    };
    expect(statuses(await monitorCard(card, riskier, { by: "purpose", baseline: loans }))).toEqual([
      "shifted",
      "stable",
      "stable",
    ]);
  });
});

import { describe, expect, test } from "vitest";
import { drawColumns } from "../../../test/support/draw";
import { pointsRows } from "../../export/src/sheet";
import { importCard } from "../../import/src";
import { createRandom } from "../../numerics/src";
import { batchCheck, cardInputs, createScorer, sealCard, withoutGuards } from "../../runtime/src";
import { tableFrom } from "../../table/src";
import { refitCard } from "../src";
import { fitOn, sourceFrom, variableIn } from "./support";

const draw = (rows, seed) =>
  drawColumns(
    rows,
    ({ normal, uniform, below }, row) => {
      const [wealth, util, term, late, town] = [normal(), uniform(), below(2), below(4), below(60)];
      return {
        income: Math.round(Math.exp(10.5 + wealth / 2)),
        util: Math.round(util * 100) / 100,
        late,
        term: ["36 months", "60 months"][term],
        town:
          row === 7
            ? "Lone Pine"
            : town < 40
              ? ["north", "south"][town % 2]
              : `village ${"abcdefghijklmnopqrst"[town - 40]}x`,
        weight: 1 + below(3),
        logOdds:
          -3.5 -
          0.7 * wealth +
          2 * util +
          1.6 * term +
          0.3 * late +
          (town < 40 ? (town % 2) - 0.5 : 0) +
          (term === 1 && util > 0.5 ? -2 : 0) +
          (town < 40 && town % 2 === 1 && wealth > 0 ? 1.5 : 0),
      };
    },
    seed,
  );
const data = draw(8000, 1);
const rowOf = (row) => Object.fromEntries(Object.entries(data).map(([name, cells]) => [name, cells[row]]));
const plain = { exclude: ["weight"] };
const classic = await fitOn(data, {}, plain);
const crossed = await fitOn(data, { interactions: 3 }, plain);
const later = sourceFrom(draw(6000, 2), plain);
const CARDS = {
  classic: classic.card,
  refined: (await fitOn(data, { refine: true }, plain)).card,
  crossed: crossed.card,
  weighted: (await fitOn(data, {}, { weight: "weight" })).card,
  refitted: (await refitCard(classic.card, later)).card,
  "crossed and refitted": (await refitCard(crossed.card, later)).card,
};
const ABSURD = {
  income: [-1, -999, 9999999, 1e12, Infinity, -Infinity],
  util: [-0.5, -999, 10, 55, 9999999],
  late: [-1, -999, 99, 9999999],
  term: ["84 months", "36", "?!"],
  town: ["Atlantis", "0", "Lone Pine"],
};
const lowest = ({ bins }) => Math.min(...bins.map((bin) => bin.points));
const explain = (card, change, name) => {
  const { explanation, flags } = createScorer(card, { explain: true }).score({ ...rowOf(0), ...change });
  return { ...explanation.find(({ variable }) => variable === name), flags };
};

describe.each(Object.entries(CARDS))("a %s card", (_, card) => {
  test("never gives more for an unseen or absurd value, and flags it", () => {
    const [{ score }, { below }] = [createScorer(card), createRandom(5)];
    for (const [name, values] of Object.entries(ABSURD)) {
      for (let i = 0; i < 200; i++) {
        const row = rowOf(below(8000));
        const scored = score({ ...row, [name]: values[below(values.length)] });
        expect(scored.score).toBeLessThanOrEqual(score(row).score);
        expect(scored.flags.join()).toContain(name);
      }
    }
  });

  test("scores the same once its points table is imported", () => {
    const [header, ...lines] = pointsRows(card);
    const table = tableFrom(Object.fromEntries(header.map((name, j) => [name, lines.map((line) => line[j])])));
    const [ours, theirs] = [card, importCard(table).card].map((each) => createScorer(each).score);
    const changes = Object.entries(ABSURD).flatMap(([name, values]) => values.map((value) => ({ [name]: value })));
    const rows = Array.from({ length: 300 }, (_, row) => ({ ...rowOf(row), ...changes[row % 40] }));
    expect(rows.map((row) => theirs(row).score)).toEqual(rows.map((row) => ours(row).score));
  });

  test("finds a change of unit in a batch, with or without its ranges, and none in a new sample", () => {
    for (const model of [card, { ...card, variables: card.variables.map(withoutGuards) }]) {
      const inputs = cardInputs(model);
      const { count, changes } = batchCheck(model, inputs);
      const found = (batch) => changes(count(inputs.map(({ name }) => batch[name]))).join();
      const batch = draw(300, 3);
      expect(found(batch)).toBe("");
      for (const [name, factor] of [
        ["util", 100],
        ["util", 0.01],
        ["income", 100],
        ["income", 0.001],
      ])
        expect(found({ ...batch, [name]: batch[name].map((value) => value * factor) })).toContain(`"${name}"`);
      for (const factor of [1000, 0.001]) {
        const income = batch.income.map((value, row) => (row % 5 === 0 ? value * factor : value));
        expect(found({ ...batch, income })).toContain('"income"');
      }
      const shifted = batch.income.map((value) => value / 2);
      for (const income of [shifted, batch.income.map((value, row) => (row % 5 === 0 ? 1 : value))])
        expect(found({ ...batch, income })).toBe("");
    }
  });

  test("counts every development row once, and names no category of a few rows", () => {
    for (const { bins } of card.variables)
      expect(bins.reduce((sum, bin) => sum + bin.count, 0)).toBeCloseTo(card.development.count);
    expect(JSON.stringify(card)).not.toContain("Lone Pine");
  });
});

test("the crossed card crosses numbers with categories", () => {
  const types = crossed.card.variables
    .filter(({ grid }) => grid)
    .map(({ rules }) => rules.map((rule) => rule.type).sort());
  expect(types).toContainEqual(["category", "number"]);
});

test("a number a little beyond the range is scored as usual", () => {
  const most = Math.max(...data.income);
  expect(explain(classic.card, { income: 1.4 * most }, "income")).toEqual(
    explain(classic.card, { income: most }, "income"),
  );
  expect(explain(classic.card, { util: 1.2, late: 7, town: "north" }, "util").flags).toEqual([]);
});

test("a rare category that development saw keeps its points, and a new one gets the lowest", () => {
  const [rare, unseen] = ["Village CX", "Atlantis"].map((town) => explain(classic.card, { town }, "town"));
  expect(unseen).toMatchObject({ bin: "(other)", points: lowest(variableIn(classic, "town")), flags: ["town: other"] });
  expect(rare).toMatchObject({ bin: "(rare)", flags: ["town: other"] });
  expect(rare.points).toBeGreaterThan(unseen.points);
});

test("a stray placeholder in development does not stretch the range", async () => {
  const fitted = await fitOn(
    { ...data, util: data.util.with(3, -999), income: data.income.with(4, 9999999) },
    {},
    plain,
  );
  expect(variableIn(fitted, "util").rules[0].range).toMatchObject({ low: 0, high: 2 });
  expect(explain(fitted.card, { income: 9999999 }, "income").bin).toBe("(out of range)");
  expect(variableIn(fitted, "income").bins.at(-1).count).toBe(1);
});

test("a refit keeps the rules, and gives guards to a card that had none", async () => {
  const rulesOf = ({ variables }) => variables.map(({ rules, grid }) => [rules, grid]);
  expect(rulesOf(CARDS.refitted)).toEqual(rulesOf(classic.card));
  expect(rulesOf(CARDS["crossed and refitted"])).toEqual(rulesOf(crossed.card));
  const exactly = (variable) => ({
    ...variable,
    rules: variable.rules.map((rule) => (rule.type === "category" ? { ...rule, exact: true } : rule)),
  });
  const old = sealCard({ ...classic.card, variables: classic.card.variables.map(withoutGuards).map(exactly) });
  expect(rulesOf((await refitCard(old, sourceFrom(data, plain))).card)).toEqual(rulesOf(classic.card));
});

test("reasons take codes and a text for each bin, which a refit keeps", async () => {
  const binReasons = {
    "60 months": { reason: "The term is long", reasonCode: "T2" },
    "72 months": { reason: "No such bin" },
  };
  const variables = { term: { reason: "Term", reasonCode: "T1", binReasons } };
  const { card, warnings } = await fitOn(data, { variables }, plain);
  expect(warnings.join()).toContain('no bin "72 months"');
  const best = { income: 2e5, util: 0, late: 0, town: "north" };
  for (const each of [card, (await refitCard(card, later)).card]) {
    const { score } = createScorer(each, { reasons: 5 });
    const reasonsFor = (term) => {
      const { reasons, reasonCodes } = score({ ...best, term });
      return reasons.map((reason, i) => `${reasonCodes[i]} ${reason}`);
    };
    expect(reasonsFor("84 months")).toContain("T1 Term");
    expect(reasonsFor(null)).toContain("T1 term is missing");
    expect(reasonsFor("60 months")).toContain("T2 The term is long");
  }
});

test("every decline has a reason, even above the mean in every variable", async () => {
  const { score } = createScorer((await fitOn(data, { cutoff: 900 }, plain)).card, { reasons: 2 });
  expect(data.bad.filter((_, row) => score(rowOf(row)).reasons.length === 0)).toEqual([]);
});

test("an amount that is cut only between its zeros and the rest is not taken for a change of unit", async () => {
  const owed = drawColumns(2000, ({ below }) => {
    const arrears = below(2) * (1 + below(50_000));
    return { arrears, logOdds: arrears > 0 ? -1 : -3 };
  });
  const { card } = await fitOn(owed, { variables: { arrears: { cuts: [1] } } });
  const check = batchCheck(card, cardInputs(card));
  expect(check.changes(check.count([owed.arrears]))).toEqual([]);
});

import { expect, test } from "vitest";
import { drawColumns, takeCells } from "../../../test/support/draw";
import { recordsOf } from "../../../test/support/portfolio";
import { fitLogit } from "../../ols/src";
import { createScorer } from "../../runtime/src";
import { tableFrom } from "../../table/src";
import { NothingPredicts } from "../src";
import { withoutReversals } from "../src/cross/trends";
import { isotonic } from "../src/encode/isotonic";
import { aucOn, fitOn, loans, mean, namesIn, variableIn, whyNot } from "./support";

const columns = loans();
const classic = await fitOn(columns);
const probabilities = ({ card }, from) => recordsOf(from).map((record) => createScorer(card).score(record).probability);

test("the coefficients are a plain logistic fit on the WOE shown, and points are coefficient × WOE", () => {
  const { variables } = classic.card;
  const scorer = createScorer(classic.card, { explain: true });
  const explained = recordsOf(columns).map((record) => scorer.score(record).explanation);
  const woes = variables.map(({ name, bins }, v) => [
    name,
    explained.map((row) => bins.find((bin) => bin.label === row[v].bin).woe),
  ]);
  const { terms } = fitLogit(Object.fromEntries(woes), columns.bad);
  expect(namesIn(classic)).toEqual(["debt", "home", "income"]);
  for (const [v, { coefficient, stdError, bins }] of variables.entries()) {
    expect([coefficient, stdError]).toEqual([
      expect.closeTo(terms[v + 1].estimate, 7),
      expect.closeTo(terms[v + 1].stdError, 5),
    ]);
    const offsets = bins
      .filter((bin) => !bin.flag)
      .map(({ woe, points }) => points + (20 / Math.LN2) * coefficient * woe);
    expect(Math.max(...offsets) - Math.min(...offsets)).toBeLessThanOrEqual(1);
  }
});

test("an undeclared code gets its own bin, and the fit says so", () => {
  expect(variableIn(classic, "debt").bins.map((bin) => bin.label)).toContain("code -9");
  expect(classic.notes.join()).toMatch(/"debt", -9 stood apart/);
});

test.each([[{}], [{ refine: true, interactions: 8, ratios: 4 }]])(
  "on 200 columns of noise, under one enters on average: %j",
  async (options) => {
    const sizes = [];
    for (let seed = 1; seed <= 5; seed++) {
      const noise = drawColumns(
        2000,
        ({ normal }) => ({ ...Array.from({ length: 200 }, normal), logOdds: -1.5 }),
        seed,
      );
      const fitted = await fitOn(noise, options).catch((error) =>
        error instanceof NothingPredicts ? undefined : Promise.reject(error),
      );
      sizes.push(fitted?.card.variables.length ?? 0);
    }
    expect(mean(sizes)).toBeLessThan(1);
  },
);

test("sampling weights restore the bad rate and do not inflate significance, on any scale", async () => {
  const all = loans(20_000);
  const sampled = takeCells(
    all,
    [...all.bad.keys()].filter((row) => all.bad[row] || row % 10 === 0),
  );
  const weighted = (unit) =>
    fitOn({ ...sampled, w: sampled.bad.map((bad) => unit * (bad ? 1 : 10)) }, {}, { weight: "w" });
  const [plain, tens, tiny] = [await fitOn(sampled), await weighted(1), await weighted(1 / 1024)];
  expect(mean(probabilities(tens, all)) / mean(all.bad)).toBeCloseTo(1, 1);
  expect(variableIn(tens, "income").stdError / variableIn(plain, "income").stdError).toBeGreaterThan(0.95);
  expect(variableIn(tiny, "income").stdError).toBe(variableIn(tens, "income").stdError);
  const calibrated = await fitOn(sampled, { populationBadRate: mean(all.bad) });
  expect(mean(probabilities(calibrated, all)) / mean(all.bad)).toBeCloseTo(1, 1);
});

test("screening gives each column its reason", async () => {
  const rows = [...columns.bad.keys()];
  const more = {
    ...columns,
    twin: columns.income,
    rare: rows.map((row) => (row < 20 ? row / 7 : null)),
    month: rows.map((row) => `2024-0${1 + Math.floor(row / 500)}`),
    drifting: rows.map((row) => columns.bad[row] + (row % 7) + (row >= 3500 ? 20 : 0)),
  };
  const fitted = await fitOn(more, { period: "month" });
  expect(["twin", "rare", "month", "drifting", "noise"].map((name) => whyNot(fitted, name))).toEqual([
    "correlates 1.000 with income",
    "99.5% missing, above 99%",
    "the period column",
    expect.stringContaining("unstable over time"),
    expect.stringContaining("could be chance"),
  ]);
  expect(namesIn(fitted)).toEqual(namesIn(classic));
});

test("a column that gives the outcome away is set aside", async () => {
  const exact = await fitOn({ ...columns, recovered: columns.bad });
  expect([namesIn(exact), exact.warnings]).toEqual([
    namesIn(classic),
    [expect.stringMatching(/"recovered" was left out.*leak/)],
  ]);
});

test("manual cuts and points are kept with their reason and their cost", async () => {
  const income = { cuts: [20_000], points: { "(missing)": 100 }, why: "policy threshold", reason: "Income is low" };
  const fitted = await fitOn(columns, { variables: { income } });
  const { bins, reason, iv } = variableIn(fitted, "income");
  expect([bins.map((bin) => bin.label), bins[2].points, reason]).toEqual([
    ["(-inf, 20000)", "[20000, inf)", "(missing)", "(out of range)"],
    100,
    "Income is low",
  ]);
  expect(fitted.columns[0].binning.manual).toEqual({
    why: "policy threshold",
    ivCost: expect.closeTo(variableIn(classic, "income").iv - iv, 8),
  });
  await expect(fitOn(columns, { variables: { income: { points: { low: 1 } } } })).rejects.toThrow('has no bin "low"');
  await expect(fitOn(columns, { variables: { incme: {} } })).rejects.toThrow('no column "incme"');
});

test("variables can be forced in and capped", async () => {
  expect(namesIn(await fitOn(columns, { force: ["noise"], maxVariables: 2 }))).toEqual(["income", "noise"]);
});

test("refining admits a variable that helps only given another, and keeps trends", async () => {
  const draw = (seed) =>
    drawColumns(
      8000,
      ({ normal }) => {
        const [risk, inflation] = [normal(), normal()];
        return { ratio: risk + inflation, inflation, logOdds: risk - 1.5 };
      },
      seed,
    );
  const [plain, refined] = [await fitOn(draw(1)), await fitOn(draw(1), { refine: true })];
  expect([namesIn(plain), namesIn(refined)]).toEqual([["ratio"], ["inflation", "ratio"]]);
  expect(await aucOn(draw(2), refined)).toBeGreaterThan((await aucOn(draw(2), plain)) + 0.05);
  const points = variableIn(refined, "ratio")
    .bins.filter((bin) => !bin.flag)
    .map((bin) => bin.points);
  expect(points).toEqual(points.toSorted((a, b) => b - a));
});

test("a refined card keeps to the largest VIF, and to the significance between neighbours", async () => {
  const twins = drawColumns(6000, ({ normal }) => {
    const [risk, inflation] = [normal(), normal()];
    return { ratio: risk + 2 * inflation, inflation, logOdds: risk - 1.5 };
  });
  const free = await fitOn(twins, { refine: true });
  expect(Math.max(...free.vif)).toBeGreaterThan(2);
  expect(Math.max(...(await fitOn(twins, { refine: true, maxVif: 2 })).vif)).toBeLessThanOrEqual(2);

  const leastChiSquare = (fitted) => {
    const bins = variableIn(fitted, "income").bins.filter((bin) => bin.label.startsWith("["));
    const pairs = bins.slice(1).map((bin, i) => [bins[i], bin]);
    const tallies = pairs.map((pair) => [pair.map((bin) => bin.count - bin.bad), pair.map((bin) => bin.bad)]);
    return Math.min(
      ...tallies.map(
        ([[a, c], [b, d]]) => ((a + b + c + d) * (a * d - b * c) ** 2) / ((a + b) * (c + d) * (a + c) * (b + d)),
      ),
    );
  };
  expect(leastChiSquare(await fitOn(columns, { refine: true }))).toBeLessThan(6.63);
  expect(leastChiSquare(await fitOn(columns, { refine: true, maxPValue: 0.01 }))).toBeGreaterThan(6.63);
});

test("an interaction is found between columns that say nothing alone, and none in additive data", async () => {
  const draw = (seed) =>
    drawColumns(
      5000,
      ({ normal, below }) => {
        const [x, channel, z] = [normal(), ["web", "branch"][below(2)], normal()];
        return { x, channel, z, logOdds: z / 2 - 1.5 + (x > 0 === (channel === "web") ? 1 : -1) };
      },
      seed,
    );
  const crossed = await fitOn(draw(1), { interactions: 3 });
  expect(namesIn(crossed)).toEqual([expect.stringMatching(/^(x × channel|channel × x)$/), "z"]);
  expect(await aucOn(draw(2), crossed)).toBeGreaterThan(0.73);
  expect(namesIn(await fitOn(columns, { interactions: 3 }))).toEqual(namesIn(classic));
});

test.each(["fuzzy", "parcelling"])("%s reject inference lowers scores, and adds no evidence", async (rejectMethod) => {
  const applicants = loans(12_000, 2);
  const turnedDown = takeCells(
    applicants,
    [...applicants.debt.keys()].filter((row) => applicants.debt[row] > 0.6),
  );
  const inferred = await fitOn(columns, { rejectMethod }, {}, { rejects: tableFrom(turnedDown) });
  expect(mean(probabilities(inferred, turnedDown)) / mean(probabilities(classic, turnedDown))).toBeGreaterThan(1.2);
  const z = (fitted) => Math.log(variableIn(fitted, "income").pValue) / Math.log(variableIn(classic, "income").pValue);
  expect(z(inferred)).toBeLessThan(1.05);
  expect(variableIn(inferred, "debt").bins.map((bin) => bin.count)).toEqual(
    variableIn(classic, "debt").bins.map((bin) => bin.count),
  );
});

test("a grid keeps to the trend of a column in the card, against weak evidence", async () => {
  const drawn = drawColumns(1200, ({ below, normal }) => {
    const [arrears, channel] = [below(4), ["web", "branch"][below(2)]];
    return { arrears, channel, x: normal(), logOdds: -1.5 + arrears * (channel === "web" ? 0.7 : -0.15) };
  });
  const fitted = await fitOn(drawn, { refine: true, interactions: 1 });
  expect(namesIn(fitted).join()).toContain("×");
  for (const channel of ["web", "branch"]) {
    const risks = probabilities(fitted, {
      arrears: [0, 1, 2, 3],
      x: [0, 0, 0, 0],
      bad: [0, 0, 0, 0],
      channel: Array(4).fill(channel),
    });
    expect(risks).toEqual(risks.toSorted((a, b) => a - b));
  }
});

test("a grid does not reverse the rising arm of a strong valley", async () => {
  // Risk falls as far as 0 and then rises, except at the branches, where it goes on falling a little.
  const drawn = drawColumns(6000, ({ below }) => {
    const [arrears, channel] = [below(5) - 1, ["web", "branch"][below(2)]];
    const late = Math.max(0, arrears) * (channel === "web" ? 1.3 : -0.08);
    return { arrears, channel, logOdds: -2 + (arrears < 0 ? 1 : 0) + late, x: below(1000) };
  });
  for (const refine of [false, true]) {
    const fitted = await fitOn(drawn, { refine, interactions: 1 });
    expect(namesIn(fitted).join()).toContain("×");
    const branch = { arrears: [0, 1, 2, 3], channel: Array(4).fill("branch"), x: [0, 0, 0, 0], bad: [0, 0, 0, 0] };
    const risks = probabilities(fitted, branch);
    // Rounding to whole points may move a risk by 3.5%.
    for (const i of [1, 2, 3]) expect(risks[i] / risks[i - 1]).toBeGreaterThan(0.96);
  }
});

test("a grid that a trend would flatten leaves its place to the next", async () => {
  const drawn = drawColumns(40_000, ({ below }) => {
    const [arrears, channel, owner, phone, x] = [[0, 0, 1, 2, 2][below(5)], below(2), below(2), below(2), below(1000)];
    const crossed = [0.06, -0.24, 0.06][arrears] * (channel ? 1 : -1) + (owner === phone ? 0.08 : -0.08);
    return { arrears, channel, owner, phone, x, logOdds: x / 500 - 1.5 + crossed };
  });
  const gridOf = async (options) =>
    (await fitOn(drawn, { interactions: 1, ...options })).card.variables
      .find(({ rules }) => rules.length > 1)
      ?.rules.map(({ column }) => column)
      .sort();
  expect(await gridOf({})).toEqual(["arrears", "channel"]);
  const variables = { arrears: { trend: "ascending" } };
  expect(await gridOf({ variables })).toEqual(["owner", "phone"]);
});

test("a grid that is held to its trends takes the nearest values", () => {
  const lines = [
    [0, 1],
    [2, 3],
    [0, 2],
    [1, 3],
  ];
  const chains = lines.map((positions) => ({ positions, trend: "ascending", column: "x", cuts: [] }));
  const held = withoutReversals(chains, [], [3, -3, -3, 3], [1, 1, 1, 1]);
  expect(held).toEqual([-1, -1, -1, 3].map((value) => expect.closeTo(value, 9)));
});

test("unimodal regression can be held to a turn, and then keeps the mean", () => {
  const [values, weights] = [
    [4, 3, 2, 1],
    [1, 1, 1, 1],
  ];
  expect(isotonic(values, weights, "valley")).toEqual(values);
  const held = isotonic(values, weights, "valley", [1]);
  for (const [i, value] of [4, 2, 2, 2].entries()) expect(held[i]).toBeCloseTo(value, 9);
});

test("many categories of noise do not enter through an interaction", async () => {
  const postcodes = drawColumns(2000, ({ normal, below }) => {
    const x = normal();
    return { x, ...Array.from({ length: 30 }, () => `P${below(130)}`), logOdds: x - 1.5 };
  });
  expect(namesIn(await fitOn(postcodes, { interactions: 4 }))).toEqual(["x"]);
});

test("a refined card holds no rounding noise, which would make its ID depend on the order of rows", async () => {
  const drawn = drawColumns(3000, ({ below }) => {
    const levels = Array.from({ length: 8 }, () => below(6));
    const cells = Object.fromEntries(levels.map((level, j) => [`c${j}`, "abcdef"[level]]));
    return { ...cells, logOdds: levels.reduce((total, level) => total + 0.25 * level, -6) };
  });
  const { card } = await fitOn(drawn, { refine: true });
  const reversed = Object.fromEntries(Object.entries(drawn).map(([name, cells]) => [name, cells.toReversed()]));
  expect(card.variables).toHaveLength(8);
  expect((await fitOn(reversed, { refine: true })).card.id).toBe(card.id);
});

test("a card that is only tried on a large sample has the same variables and nearly the same coefficients", async () => {
  const many = loans(50_000, 3);
  const [exact, tried] = [await fitOn(many), await fitOn(many, {}, {}, { isTrial: true })];
  expect(tried.card.variables.map(({ name, coefficient }) => [name, coefficient])).toEqual(
    exact.card.variables.map(({ name, coefficient }) => [name, expect.closeTo(coefficient, 3)]),
  );
});

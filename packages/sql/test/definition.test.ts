import { beforeAll, expect, test } from "vitest";
import { scratch } from "../../../test/support/cli";
import { drawColumns } from "../../../test/support/draw";
import { describeEngine } from "../../../test/support/engines";
import { binTable, developCard, fitCard, monitorCard } from "../../card/src";
import { validateCard } from "../../card/src/validate";
import { databaseTable, loadTable, nearly } from "./load";

const path = scratch();
const day = (days) => new Date(Date.UTC(2023, 0, 1 + days));

const drawn = drawColumns(2400, ({ below }) => {
  const [amount, income, home] = [500 + below(9000), 2000 + below(7000) + 0.5, below(4)];
  const [opened, held] = [below(600), below(2000)];
  return {
    amount,
    income: below(25) === 0 ? -9999 : below(25) === 0 ? null : income,
    home: ["Own", "rent", "Émigré", null][home],
    channel: ["web", "branch", "web", "broker", "Staff"][below(30) === 0 ? 4 : below(4)],
    guaranteed: below(3) === 0,
    opened: day(opened),
    joined: day(opened - held),
    worst_dpd: below(100),
    customer: below(10) === 0 ? null : `c${below(2500)}`,
    sex: ["F", "M"][below(2)],
    weight: below(8) / 2,
    copies: 1 + below(3),
    spelling: below(40),
    logOdds: Math.min(2, amount / income) + home / 3 - held / 1200 - 1.8,
  };
});
const status = drawn.bad.map((bad, row) =>
  drawn.spelling[row] === 0
    ? null
    : drawn.spelling[row] < 3
      ? "Current"
      : bad
        ? ["Late", "Charged Off"][row % 2]
        : "Paid",
);
const { bad: _bad, spelling: _spelling, ...rest } = drawn;
const once = { ...rest, status };
// Some applicants come again, later and under another ID.
const again = (name, cells) =>
  cells.slice(0, 400).map((cell, row) => (name === "customer" ? `c${(row * 7) % 3000}` : cell));
const twice = Object.fromEntries(
  Object.entries(once).map(([name, cells]) => [name, [...cells, ...again(name, cells)]]),
);

const TYPES = {
  ...{ amount: "integer", income: "float8", home: "text", channel: "text", guaranteed: "boolean", opened: "date" },
  ...{ joined: "date", worst_dpd: "integer", customer: "text", sex: "text", weight: "float8", copies: "integer" },
  status: "text",
};

const DEFINITION = {
  target: "status",
  bad: ["Late", "Charged Off", "Default"],
  good: ["Paid"],
  dropOutcomes: ["Current", "In grace"],
  dropUnlabelled: true,
  derive: {
    ratio: "amount / income",
    tenure: "months(joined, opened)",
    backed: 'if(guaranteed or home == "own", ratio, 0)',
    is_male: 'sex == "M"',
  },
  exclusions: [
    { reason: "Staff", when: [{ column: "channel", in: ["staff", "friends"] }] },
    { reason: "Too young", when: [{ column: "opened", atLeast: 20240801 }] },
  ],
  indeterminate: [
    {
      reason: "A little late",
      when: [
        { column: "worst_dpd", atLeast: 30 },
        { column: "worst_dpd", below: 35 },
      ],
    },
  ],
  exclude: ["weight", "copies"],
  refer: [{ reason: "Broker", when: [{ column: "channel", in: ["broker", "agent"] }] }],
};
const TIMED = { date: "opened", outOfTimeFrom: "2024-04-01" };
const WEIGHTED = { weight: "weight", exclude: ["copies"] };
const COUNTED = { frequency: "copies", exclude: ["weight"] };
const EVERYTHING = { ...TIMED, ...WEIGHTED, holdout: 0.3, group: "customer" };

function comparable({ card, waterfall, measures, setAside, warnings, outcome }) {
  const { id: _id, development, ...model } = card;
  return { model, development: { ...development, dataHash: "" }, waterfall, measures, setAside, warnings, outcome };
}

for (const dialect of ["duckdb", "postgresql"]) {
  describeEngine(dialect, "A definition on a table", () => {
    const tables = new Map();
    beforeAll(async () => {
      for (const columns of [once, twice])
        tables.set(columns, databaseTable(await loadTable(dialect, path, columns, TYPES)));
    });

    const cases = [
      ["every step, with customers and copies", twice, EVERYTHING],
      ["a holdout of frequencies", once, { ...COUNTED, holdout: 0.25, seed: 7 }],
      ["a panel", twice, { ...EVERYTHING, panel: true }],
      ["a plain holdout", once, { holdout: 0.3 }],
      ["copies alone", twice, { ...TIMED, holdout: 0.3 }],
    ];
    test.each(cases)(
      "gives the card, the waterfall and the held-back figures of memory: %s",
      { timeout: 120_000 },
      async (_, columns, more) => {
        const options = { ...DEFINITION, ...more };
        const expected = await fitCard(columns, options);
        expect(expected.card.variables.map(({ name }) => name)).toEqual(expect.arrayContaining(["tenure"]));
        expect(expected.setAside.map(({ name }) => name)).toEqual(expect.arrayContaining(["sex", "is_male"]));
        expect(expected.card.development.designEffect > 1).toBe(columns === twice || "frequency" in more);
        expect(expected.warnings.join()).toMatch(/"friends".*in grace.*"default".*"agent"/);
        expect(comparable(await fitCard(tables.get(columns), options))).toEqual(nearly(comparable(expected)));
      },
    );

    test("takes no grid for a leak that only remembers copies", { timeout: 120_000 }, async () => {
      const { bad, ...applicants } = drawColumns(500, ({ below }) => {
        const [risk, a, b, c] = [0, 0, 0, 0].map(() => below(1e6) / 1e6);
        return { risk, a, b, c, logOdds: 4 * risk - 3.5 };
      });
      const columns = { ...applicants, recovered: bad.map((each, row) => each * (1 + applicants.a[row])), bad };
      const types = Object.fromEntries(Object.keys(columns).map((name) => [name, "float8"]));
      const repeated = Object.entries(columns).map(([name, cells]) => [name, Array(6).fill(cells).flat()]);
      for (const [rows, more] of [
        [Object.fromEntries(repeated), {}],
        [{ ...columns, times: bad.map(() => 6) }, { frequency: "times" }],
      ]) {
        const table = databaseTable(
          await loadTable(dialect, path, rows, { ...types, ...(rows.times && { times: "integer" }) }),
        );
        const { setAside } = await fitCard(table, { target: "bad", ...more });
        expect(setAside.flatMap(({ name, kind }) => (kind === "leak" ? name : []))).toEqual(["recovered"]);
      }
    });

    if (dialect === "duckdb")
      test("cross-validates customers in the folds of memory", { timeout: 120_000 }, async () => {
        const options = { ...DEFINITION, group: "customer", folds: 2 };
        const [found, expected] = [await developCard(tables.get(once), options), await developCard(once, options)];
        expect(found.measures.crossValidated.gini).toBeGreaterThan(0.2);
        expect(found.measures).toEqual(nearly(expected.measures));
      });

    if (dialect === "duckdb")
      test("cross-validates one column in the folds of memory", { timeout: 120_000 }, async () => {
        const columns = { income: once.income, bad: drawn.bad };
        const table = databaseTable(await loadTable(dialect, path, columns, { income: "float8", bad: "integer" }));
        const options = { target: "bad", folds: 2 };
        const [found, expected] = [await developCard(table, options), await developCard(columns, options)];
        expect(found.measures.crossValidated.gini).toBeGreaterThan(0.1);
        expect(found.measures).toEqual(nearly(expected.measures));
      });

    test("bins, monitors and validates as in memory", { timeout: 120_000 }, async () => {
      const { refer: _, ...definition } = { ...DEFINITION, ...TIMED };
      const table = tables.get(twice);
      expect(await binTable(table, definition)).toEqual(nearly(await binTable(twice, definition)));
      const review = { exposure: "amount", lgd: 0.5, fairness: ["channel"] };
      const { card } = await fitCard(twice, { ...definition, ...WEIGHTED, ...review });
      const expected = await monitorCard(card, twice, { by: "channel" });
      expect(expected.waterfall.map(({ step }) => step)).not.toContain("Too young");
      expect(expected.waterfall).toHaveLength(7);
      expect(await monitorCard(card, table, { by: "channel" })).toEqual(nearly(expected));
      const mostlyOpen = { dropOutcomes: ["current", "paid"] };
      const recent = await monitorCard(card, twice, mostlyOpen);
      expect(recent.rows).toBeGreaterThan(expected.rows);
      expect(await monitorCard(card, table, mostlyOpen)).toEqual(nearly(recent));
      // JSON makes plain objects of typed arrays. Each engine hashes in its own way.
      const validated = async (data) =>
        JSON.parse(JSON.stringify({ ...(await validateCard(card, data)), dataHash: "" }));
      expect(await validated(table)).toEqual(nearly(await validated(twice)));
    });

    test.each([
      [{ dropOutcomes: [] }, 'besides "late", "charged off", "default", "paid" it has "current"'],
      [
        { exclusions: [{ reason: "All", when: [{ column: "amount", above: 0 }] }] },
        '"All" of the definition leaves no',
      ],
      [{ exclusions: [{ reason: "Odd", when: [{ column: "hom", in: ["x"] }] }] }, 'Did you mean "home"'],
      [{ derive: { twice: "2 * home" } }, '"home" holds text'],
      [{ ...TIMED, outOfTimeFrom: "2031-01-01" }, "The out-of-time sample has no rows"],
      [{ date: "income", outOfTimeFrom: "5000" }, 'column "income": there is no date'],
    ])("refuses %j as memory does", async (more, message) => {
      for (const data of [once, tables.get(once)])
        await expect(fitCard(data, { ...DEFINITION, ...more })).rejects.toThrow(message);
    });
  });
}

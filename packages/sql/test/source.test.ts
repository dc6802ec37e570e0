import { cardInputs } from "@scorecard/runtime";
import { labelRows, tableFrom, unlabelledRows } from "@scorecard/table";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { scratch } from "../../../test/support/cli";
import { drawColumns } from "../../../test/support/draw";
import { describeEngine } from "../../../test/support/engines";
import { fittedCard, portfolio, STYLES, sourceOf, UNWEIGHTED } from "../../../test/support/portfolio";
import { binTable, fitCard, memorySource, monitorCard } from "../../card/src";
import { fitScorecard } from "../../fit/src";
import { sqlSource } from "../src";
import { openTable } from "../src/node";
import { loadTable, nearly, PORTFOLIO_TYPES } from "./load";

const path = scratch();
const columns = portfolio(6000);
const WEIGHTED = { target: "bad", weight: "weight", exclude: ["copies"] };
const REPEATED = { target: "bad", frequency: "copies", exclude: ["weight"] };

const exactParts = ({ variables }) =>
  variables.map(({ name, rules, grid, bins }) => [name, rules, grid, bins.map((bin) => [bin.points, bin.flag])]);

function expectSameFit(found, expected) {
  expect(exactParts(found.card)).toEqual(exactParts(expected.card));
  for (const [v, { coefficient }] of expected.card.variables.entries()) {
    expect(Math.abs(found.card.variables[v].coefficient - coefficient)).toBeLessThan(1e-8);
  }
  const { dataHash: _, ...development } = expected.card.development;
  expect(found.card.development).toMatchObject(nearly(development));
  expect(found.columns.map((column) => column.dropped)).toEqual(expected.columns.map((column) => column.dropped));
}

for (const dialect of ["duckdb", "postgresql", "spark"]) {
  describeEngine(dialect, "A table", () => {
    let place: Awaited<ReturnType<typeof loadTable>>;
    beforeAll(async () => {
      place = await loadTable(dialect, path, columns, PORTFOLIO_TYPES);
    });
    async function open(options) {
      const { database, table } = await openTable(place.url, place.table);
      onTestFinished(database.close);
      return sqlSource(database, table, options);
    }

    // Each of Spark's queries takes a second or more, so it makes only the fit that uses every kind of sum.
    const everything = [
      "refined and crossed, with sampling weights",
      { ...STYLES.refined, ...STYLES.crossed },
      WEIGHTED,
    ];
    const others = [
      [
        "with limits on bins",
        { ...STYLES.classic, minBins: 3, maxShare: 0.5, minDifference: 0.01, special: [-9, "it's"] },
        UNWEIGHTED,
      ],
      ["classic", STYLES.classic, UNWEIGHTED],
      ["refined, with frequencies", STYLES.refined, REPEATED],
      ["crossed, with a period", { ...STYLES.crossed, period: "opened" }, UNWEIGHTED],
    ];
    test.each([everything, ...(dialect === "spark" ? [] : others)])(
      "gives the card of the same rows in memory: %s",
      { timeout: 900_000 },
      async (_, options, roles) => {
        const expected = await fitCard(labelRows(tableFrom(columns), roles), options);
        expect(expected.card.variables.length).toBeGreaterThanOrEqual(6);
        expect(expected.card.variables.some((variable) => variable.grid)).toBe(options.interactions > 0);
        expectSameFit(await fitCard(await open(roles), options), expected);
      },
    );

    if (dialect !== "spark")
      test("shrinks many categories and bounds a blind spot as in memory", async () => {
        const loans = drawColumns(6000, ({ below }) => {
          const [branch, debt] = [below(100), below(80)];
          return { branch: `b${branch}`, debt, judgments: 0, logOdds: (branch % 7) / 6 + debt / 60 - 2.5 };
        });
        const rejects = {
          ...loans,
          debt: loans.debt.map((debt) => debt + 10),
          judgments: loans.debt.map((debt) => debt % 2),
        };
        const types = { branch: "text", debt: "integer", judgments: "integer", bad: "integer" };
        const loaded = await loadTable(dialect, path, loans, types);
        const { database, table } = await openTable(loaded.url, loaded.table);
        onTestFinished(database.close);
        const fit = (source) => fitScorecard(source, {}, {}, { rejects: tableFrom(rejects) });
        const expected = await fit(sourceOf(loans, { target: "bad" }));
        const marked = expected.card.variables.filter(({ shrunk, blindSpot }) => shrunk || blindSpot);
        expect(marked.map(({ name }) => name).sort()).toEqual(["branch", "debt", "judgments"]);
        expectSameFit(await fit(await sqlSource(database, table, { target: "bad" })), expected);
      });

    if (dialect !== "spark")
      test("reads markers of a missing value in text as memory does", async () => {
        const loans = drawColumns(3000, ({ below }) => {
          const [home, land] = [below(5), below(3)];
          const texts = { home: ["own", "None", "NA", " null", "\\N"][home], land: ["ZA", "BW", "NA"][land] };
          return { ...texts, logOdds: Math.min(home, 2) + land - 3 };
        });
        const loaded = await loadTable(dialect, path, loans, { home: "text", land: "text", bad: "integer" });
        const { database, table } = await openTable(loaded.url, loaded.table);
        onTestFinished(database.close);
        const expected = await fitCard(sourceOf(loans, { target: "bad" }));
        const categories = expected.card.variables.map(({ name, rules }) => [name, rules[0].groups.flat().sort()]);
        expect(Object.fromEntries(categories)).toEqual({ home: ["None", "own"], land: ["BW", "NA", "ZA"] });
        expectSameFit(await fitCard(await sqlSource(database, table, { target: "bad" })), expected);
      });

    test("gives the same exact ChiMerge", async () => {
      const options = { method: "chimerge", crossValidate: false };
      const roles = { target: "bad", exclude: ["weight", "copies", "noise", "loan_id", "exposure"] };
      expect(await binTable(await open(roles), options)).toEqual(
        nearly(await binTable(sourceOf(columns, roles), options)),
      );
    });

    test("gives the same drift by month, without outcomes", async () => {
      const card = await fittedCard("crossed");
      const source = await open({ inputs: cardInputs(card), columns: ["opened"] });
      const expected = await monitorCard(card, memorySource(unlabelledRows(tableFrom(columns))), { by: "opened" });
      expect(expected.periods).toHaveLength(6);
      expect(await monitorCard(card, source, { by: "opened" })).toEqual(nearly(expected));
    });

    if (dialect !== "spark") return;
    test("is read by two executors, each a process of its own", async () => {
      const { database, table } = await openTable(place.url, place.table);
      onTestFinished(database.close);
      const folders = await database.query(
        `SELECT DISTINCT reflect('java.lang.System', 'getProperty', 'user.dir') AS folder FROM ${table}`,
      );
      expect(folders.map(([folder]) => /app-[^/]*\/(\d+)$/.exec(folder)?.[1]).sort()).toEqual(["0", "1"]);
    });
  });
}

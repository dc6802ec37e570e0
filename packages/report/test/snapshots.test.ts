// The inputs are fixed here and not fitted, so only a change to the report moves a snapshot.
import { describe, expect, test } from "vitest";
import * as report from "../src";
import { correlationChart } from "../src/charts/correlations";
import { bandsTable, binsTable, periodsTable, variablesTable } from "../src/monitor/tables";
import { checksTable, waterfallTable } from "../src/parts";
import { cardChapter } from "../src/parts/card";
import { cutoffChapter } from "../src/parts/cutoffs";
import { gradesTable, performanceTable } from "../src/parts/performance";
import { againstTable, jeffreysTable, splitTable } from "../src/validate/tables";

const [good, bad] = [Float64Array.of(10, 30, 45), Float64Array.of(8, 5, 2)];
const tally = { good, bad, goodRows: good, badRows: bad, goodSquares: good, badSquares: bad };
const scores = { scores: Float64Array.of(560, 580, 600), tally };
const bands = [
  {
    name: "600 and up",
    rows: 47,
    count: 47,
    bad: 2,
    expected: 2.4,
    pValue: 0.57,
    adjustedPValue: 0.86,
    verdict: "green",
  },
  {
    name: "below 600",
    rows: 53,
    count: 53,
    bad: 13,
    expected: 7.6,
    pValue: 0.02,
    adjustedPValue: 0.04,
    verdict: "amber",
  },
];
const cutoffs = [
  { cutoff: 560, approvalRate: 1, badRate: 0.15, profit: 0.1 },
  { cutoff: 580, approvalRate: 0.82, badRate: 7 / 82, profit: 0.4 },
  { cutoff: 600, approvalRate: 0.47, badRate: 2 / 47, profit: 0.35 },
];
const overall = { rows: 100, count: 100, bad: 15, expected: 10 };
const ranking = { gini: 0.56, giniInterval: [0.31, 0.81], auc: 0.78, ks: 0.416 };
const sample = { name: "Test", scores, bands, cutoffs, overall, meanScore: 585.8, ...ranking };
const bins = [
  { label: "(-inf, 30)", count: 40, bad: 10, woe: 0.636, points: 280 },
  { label: "[30, inf)", count: 60, bad: 5, woe: -0.663, points: 320 },
  { label: "missing", count: 0, bad: 0, woe: 0, points: 280, flag: "unseen" },
];
const labels = bins.map((bin) => bin.label);

describe("charts", () => {
  test.each(
    Object.entries({
      bins: report.binChart("age", labels, [{ name: "Test", bins }]),
      roc: report.rocChart([sample]),
      ks: report.ksChart([sample]),
      gains: report.gainsChart([sample]),
      calibration: report.calibrationChart([sample]),
      distribution: report.distributionChart(report.goodsAndBads(scores), { cutoff: 580 }),
      strategy: report.strategyChart([sample]),
      profit: report.profitChart([sample], 580),
      trend: report.trendChart("PSI", ["Q1", "Q2", "Q3"], [{ name: "age", values: [0.02, 0.3, null] }], {
        limits: [0.1],
      }),
      correlations: correlationChart(["age", "income", "debt"], [[1], [0.4, 1], [-0.2, 0.1, 1]]),
    }),
  )("%s", async (name, chart) => {
    const markup = String((await report.loadDraw())(chart)).replace(/<(g|svg) /g, "\n$&");
    expect(markup).not.toMatch(/NaN|undefined/);
    await expect(markup).toMatchFileSnapshot(`snapshots/${name}-chart.snap`);
  });
});

describe("tables", () => {
  const shares = [
    { label: "(-inf, 30)", points: 280, expected: 0.4, actual: 0.6, psi: 0.081, empty: false },
    { label: "missing", points: 280, flag: "unseen", expected: 0, actual: 0.1, psi: 0.285, empty: true },
  ];
  const variables = [{ name: "age", psi: 0.366, status: "shifted", pointsShift: -12 }];
  const drift = { rows: 1200, psi: 0.12, status: "watch", meanShift: -12, bands: shares, variables };
  const card = {
    scale: {},
    variables: [{ name: "age", reason: "Too young", bins }],
    policy: { cutoff: 300, grades: [{ name: "A", from: 310 }, { name: "B" }] },
  };
  const check = {
    title: "Gini",
    verdict: "red",
    finding: "0.200",
    limit: "gini",
    limits: { amber: 0.35, red: 0.25, fails: "below" },
  };
  const against = { column: "old", rows: 98, leftOut: 2, higherIs: "safer", cardGini: 0.56, otherGini: 0.5 };
  const group = { name: "web", calibration: overall, psi: 0.03, approvalRate: 0.6, approvalRatio: 0.75, ...ranking };

  test.each(
    Object.entries({
      card: cardChapter(card).tables,
      checks: [checksTable("Checks", [check])],
      waterfall: [
        waterfallTable("Waterfall", [
          { step: "Read", kind: "read", left: 1250 },
          { step: "Staff loans", kind: "exclusion", removed: 50, left: 1200 },
        ]),
      ],
      performance: [performanceTable([sample]), gradesTable([sample, { ...sample, name: "Later" }], "bands")],
      calibration: [jeffreysTable(bands, 100)],
      cutoffs: cutoffChapter([sample], sample, { profitPerGood: 1, lossPerBad: 5 }, 600).tables,
      against: [againstTable({ ...against, difference: 0.06, interval: [-0.02, 0.14], pValue: 0.14 })],
      segments: [splitTable({ by: "channel", cutoff: 580, groups: [{ ...group, approvalVerdict: "red" }] })],
      drift: [
        variablesTable(drift),
        bandsTable(drift),
        binsTable("age", shares),
        periodsTable({ by: "opened", periods: [{ period: "2024-Q1", ...drift }] }),
      ],
    }),
  )("%s", async (name, tables) => {
    await expect(tables.map((table) => report.tableHtml(table)).join("")).toMatchFileSnapshot(
      `snapshots/${name}-table.snap`,
    );
  });
});

import type { DevelopedCard } from "@scorecard/card/validation";
import { type CardFit, isOnlyBound } from "@scorecard/fit";
import { cardInputs } from "@scorecard/runtime";
import { correlationChart } from "../charts/correlations";
import { html } from "../page/html";
import { columnsOf, type DataTable, tableHtml, tabulate } from "../page/table";
import { pointSpread } from "../parts/card";
import { type Chapter, tablesHtml } from "../parts/document";
import { figure, optionsInWords } from "../parts/words";

export function droppedChapter({ fit, setAside }: DevelopedCard): Chapter[] {
  const dropped = fit.columns
    .filter((column) => column.dropped)
    .sort((a, b) => (b.binning?.iv ?? -1) - (a.binning?.iv ?? -1));
  const rows = [...dropped, ...setAside.map(({ name, reason }) => ({ name, dropped: reason, binning: undefined }))];
  const table: DataTable = {
    title: "Columns left out",
    note: "Strongest first. The cross-validated information value (IV) is measured on rows that the bins were not fitted to, so for noise it is near 0.",
    ...tabulate(rows, [
      { header: "Column", cell: ({ name }) => name },
      { header: "Training", group: "IV", format: "number", cell: ({ binning }) => binning?.iv },
      { header: "Cross-validated", group: "IV", format: "number", cell: ({ binning }) => binning?.crossValidatedIv },
      { header: "Missing", format: "percent", cell: ({ binning }) => binning?.missingShare },
      { header: "Why", cell: ({ dropped }) => dropped && optionsInWords(dropped) },
    ]),
  };
  return rows.length > 0 ? [{ title: table.title, tables: [table] }] : [];
}

export function foldTables({ fit, evidence: { crossValidation } }: DevelopedCard): DataTable[] {
  if (!crossValidation) return [];
  const { folds, chosen } = crossValidation;
  const used = new Set(cardInputs({ ...fit.card, policy: undefined, derived: undefined }).map(({ name }) => name));
  const times = new Map([
    ...[...used].map((name) => [name, 0] as const),
    ...chosen.map(({ name, folds }) => [name, folds] as const),
  ]);
  return [
    {
      title: "Cross-validation",
      note: "Each fold screens, bins, selects and scales afresh on the other folds' rows.",
      columns: [
        { header: "Fold" },
        { header: "Variables", format: "count" },
        ...columnsOf("number", ["Gini, training", "Gini, left out"]),
      ],
      rows: folds.map(({ variables, trainingGini, gini }, i) => [String(i + 1), variables, trainingGini, gini]),
    },
    {
      title: "How often chosen",
      note: "A column that few folds choose has a close substitute, or owes its place to chance.",
      columns: [
        ...columnsOf("text", ["Column", "In the card"]),
        { header: `Folds, of ${folds.length}`, format: "count" },
      ],
      rows: [...times]
        .sort((a, b) => b[1] - a[1])
        .map(([name, number]) => [name, used.has(name) ? "yes" : "no", number]),
    },
  ];
}

export function selectionChapter(developed: DevelopedCard): Chapter {
  const steps: DataTable = {
    title: "Selection steps",
    note: "On the training rows. Each z and p-value is that at the time of the step, less an allowance for bins that were fitted to the same outcome.",
    columns: [
      { header: "Step", format: "count" },
      ...columnsOf("text", ["Action", "Variable"]),
      { header: "z", format: "number", digits: 2 },
      { header: "p", format: "p" },
      { header: "Why" },
    ],
    rows: developed.fit.steps.map(({ action, name, z, pValue, reason }, i) => [
      i + 1,
      action,
      name,
      z,
      pValue,
      reason && optionsInWords(reason),
    ]),
  };
  return { title: "Selection", tables: [steps, ...foldTables(developed)] };
}

function blindSpotTables({ variables }: CardFit["card"]): DataTable[] {
  const rows = variables.flatMap(({ rules, bins, blindSpot }) => {
    if (!blindSpot) return [];
    const blind = blindSpot.bins.map((b) => bins[b]);
    const loans = blind.reduce((total, bin) => total + bin.count, 0);
    return [[rules[0].column, blind.map((bin) => bin.label).join("; "), blindSpot.rejectShare, loans, blind[0].points]];
  });
  const table: DataTable = {
    title: "Blind spots",
    note: "The old policy declined these applicants, so accepted loans cannot show their risk. Their points are a bound, not an estimate: none of them scores among the safest quarter of accepted loans.",
    columns: [
      ...columnsOf("text", ["Column", "Values"]),
      { header: "Share of rejects", format: "percent" },
      { header: "Accepted loans", format: "number", digits: 0 },
      { header: "Points", format: "exact" },
    ],
    rows,
  };
  return rows.length > 0 ? [table] : [];
}

const MOST_PAIRS = 10;

/** What a phone shows in place of the whole matrix. */
function strongestPairs(names: readonly string[], correlations: CardFit["correlations"]): DataTable {
  const pairs = names.flatMap((name, y) =>
    names.slice(0, y).map((other, x) => [other, name, correlations[y][x]] as const),
  );
  return {
    title: "Strongest correlations",
    columns: [...columnsOf("text", ["Variable", "With"]), { header: "Correlation", format: "number", digits: 2 }],
    rows: pairs.sort((a, b) => Math.abs(b[2]) - Math.abs(a[2])).slice(0, MOST_PAIRS),
  };
}

export function modelChapter({ card, vif, correlations }: CardFit): Chapter {
  const fitted = card.variables.filter((variable) => !isOnlyBound(variable));
  const blindSpots = blindSpotTables(card);
  const names = fitted.map((variable) => variable.name);
  const predictor = card.style === "refined" ? "centred log-odds" : "WOE";
  const coefficients: DataTable = {
    title: "Coefficients",
    note: `Of the logistic fit on each variable's ${predictor}, on the training rows, with an intercept of ${figure(card.intercept)}. A sound coefficient is positive. A variance inflation factor (VIF) above 5 means that the other variables say much the same.`,
    columns: [
      { header: "Variable" },
      ...columnsOf("number", ["Coefficient", "Std. error"]),
      { header: "p", format: "p" },
      { header: "VIF", format: "number", digits: 2 },
      { header: "Largest correlation", format: "number", digits: 2 },
      { header: "IV", format: "number" },
      { header: "Spread of points", format: "number", digits: card.scale.decimals },
    ],
    rows: fitted.map(({ name, coefficient, stdError, pValue, iv, bins }, v) => {
      const [largest] = correlations[v].toSpliced(v, 1).sort((a, b) => Math.abs(b) - Math.abs(a));
      return [name, coefficient, stdError, pValue, vif[v], largest, iv, pointSpread({ bins })];
    }),
  };
  const matrix: DataTable = {
    title: "Correlations",
    note: `Between the variables' ${predictor} on the training rows.`,
    columns: [{ header: "Variable" }, ...columnsOf("number", names)],
    rows: names.map((name, v) => [name, ...correlations[v]]),
  };
  return {
    title: "Coefficients and correlations",
    tables: [coefficients, ...blindSpots, matrix],
    body: (draw) => [
      tableHtml(coefficients, { caption: false }),
      tablesHtml(blindSpots),
      names.length > 1 &&
        html`<div class="wide">${draw(correlationChart(names, correlations))}</div>
<div class="narrow">${tableHtml(strongestPairs(names, correlations))}</div>`,
    ],
  };
}

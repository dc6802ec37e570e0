import type { CardValidation } from "@scorecard/card/validation";
import { type Card, percent } from "@scorecard/runtime";
import type { WaterfallStep } from "@scorecard/sample";
import type { BinResult, Split, Validation } from "@scorecard/validation";
import { trendChart } from "../charts/trend";
import { html } from "../page/html";
import { figuresHtml, pairsHtml } from "../page/page";
import { type ColumnOf, tableHtml } from "../page/table";
import { cardChapter } from "../parts/card";
import { checksTable, verdictCell, verdictFigure } from "../parts/checks";
import { performanceCharts } from "../parts/curves";
import { cutoffChapter } from "../parts/cutoffs";
import { type Chapter, documentHtml, documentWorkbook, tablesHtml } from "../parts/document";
import { fairnessChapter } from "../parts/fairness";
import { definitionLines, failedChecks, frontChapter, type Line, proxiesInWords } from "../parts/front";
import { BAD_RATE, performanceTable, rankingFigures } from "../parts/performance";
import { type RunFacts, recordTable } from "../parts/record";
import { segmentsChapter } from "../parts/segments";
import { rankedRate, reversalNote, variablesChapter } from "../parts/variables";
import { waterfallTable } from "../parts/waterfall";
import { allowedInWords, cardInWords, count, figure, optionsInWords, rateInWords, rateName } from "../parts/words";
import { againstTable, jeffreysTable, splitTable } from "./tables";

/** A validation, with or without what `card` adds to it. */
type Validated = Validation & Partial<CardValidation>;

export interface ValidationFacts extends Pick<RunFacts, "facts"> {
  readonly waterfall?: readonly WaterfallStep[];
  readonly notes?: readonly string[];
}

function firstChapter(card: Card, found: Validated, run: ValidationFacts): Chapter {
  const { overall, checks, fairness = [] } = found;
  const figures = [
    ...rankingFigures(found),
    {
      label: rateName(found.share),
      value: percent(overall.bad / overall.count),
      detail: `${percent(overall.expected / overall.count)} expected, of ${count(overall.rows)} rows`,
    },
    verdictFigure(checks),
  ];
  const data: Line[] = [
    ["Data", run.facts?.Data],
    ["Sample", `${count(overall.rows)} rows, ${rateInWords(overall, found.share)}`],
    ...definitionLines(card).map(([item, text]): Line => [`${item}, in the model`, text]),
  ];
  const limitations = [
    ...failedChecks(checks),
    ...(found.dataHash === card.development?.dataHash
      ? ["These are the card's own training rows, so every figure is optimistic."]
      : []),
    ...proxiesInWords(fairness),
  ];
  return frontChapter(card, { about: found, data, limitations, lead: figuresHtml(figures) });
}

function summaryChapter(
  card: Card,
  found: Validation & { name: string },
  { waterfall = [], notes = [] }: ValidationFacts,
): Chapter {
  const { checks } = found;
  const tables = [
    checksTable("Checks", checks),
    performanceTable([found]),
    ...(waterfall.length > 1 ? [waterfallTable("Waterfall", waterfall)] : []),
  ];
  return {
    title: "Summary",
    tables,
    body: () => [
      [cardInWords(card), ...allowedInWords(card), ...notes.map(optionsInWords)].map((text) => html`<p>${text}</p>`),
      tablesHtml(tables),
    ],
  };
}

function binsChapter(card: Card, { name, variables, overall, drift }: Validation & { name: string }): Chapter {
  const before = variables.map((variable, v) => ({
    ...variable,
    bins: card.variables[v].bins.map((bin) => ({
      ...bin,
      rows: bin.count,
      expected: bin.bad,
      woe: bin.count > 0 && card.style !== "refined" ? bin.woe : undefined,
    })),
  }));
  const samples = [{ name, variables }, ...(card.development ? [{ name: "Development", variables: before }] : [])];
  const rate = { ...BAD_RATE, group: rateName(card.target?.outcome) };
  const columns: ColumnOf<BinResult>[] = [
    { header: "Rows", format: "count", cell: ({ rows }) => rows },
    { header: "Share", format: "percent", cell: ({ count }) => count / overall.count },
    { header: "Actual", ...rate, cell: rankedRate },
    { header: "Expected", ...rate, cell: ({ expected, count }) => expected / count },
    { header: "WOE", format: "number", digits: 2, cell: ({ woe }) => woe },
    { header: "Adjusted p", format: "p", cell: ({ adjustedPValue }) => adjustedPValue },
    { header: "Verdict", cell: ({ verdict }) => verdictCell(verdict) },
  ];
  return variablesChapter(card, samples, {
    note: `Each bin's actual ${rate.group.toLowerCase()} against what the card expects of its rows. Rows are raw counts. Shares, rates and WOE follow any weights, and WOE is smoothed. ${reversalNote(card)}`,
    columns,
    cells: (v, b) => columns.map(({ cell }) => cell(variables[v].bins[b])),
    facts(v) {
      const psi = drift?.variables.find((each) => each.name === variables[v].name)?.psi;
      return `IV ${figure(variables[v].iv)}.${psi === undefined ? "" : ` PSI ${figure(psi)}.`}`;
    },
  });
}

function splitChapter(split: Split): Chapter {
  const { groups, isPeriods } = split;
  const table = splitTable(split);
  const labels = groups.map((group) => group.name);
  const rates = (["bad", "expected"] as const).map((key) => ({
    name: key === "bad" ? "Actual" : "Expected",
    values: groups.map(({ calibration }) => calibration[key] / calibration.count),
  }));
  const charts = [
    trendChart("Gini", labels, [{ name: "Gini", values: groups.map((group) => group.gini) }]),
    trendChart(rateName(groups.some((group) => group.share)), labels, rates, { percent: true }),
  ];
  return {
    title: table.title,
    tables: [table],
    body: isPeriods
      ? (draw) => [pairsHtml(charts.map((chart) => draw(chart))), tableHtml(table, { caption: false })]
      : undefined,
  };
}

function chaptersOf(card: Card, validation: Validated, run: ValidationFacts): Chapter[] {
  const found = { ...validation, name: "Validation" };
  const { grades, overall, against, split, settings, cutoff, dataHash } = found;
  return [
    firstChapter(card, found, run),
    summaryChapter(card, found, run),
    { title: "Ranking and calibration", tables: [], body: (draw) => performanceCharts(draw, [found], found, cutoff) },
    { title: "Calibration by grade", tables: [jeffreysTable(grades, overall.count)] },
    ...segmentsChapter([found], found),
    ...(against ? [{ title: "Against the other score", tables: [againstTable(against)] }] : []),
    ...(split ? [splitChapter(split)] : []),
    binsChapter(card, found),
    ...(found.share ? [] : [cutoffChapter([found], found, settings, cutoff)]),
    ...fairnessChapter(found.fairness ?? [], found.name),
    cardChapter(card),
    { title: "Record", tables: [recordTable({ "Model ID": card.id, ...run.facts, "Data hash": dataHash })] },
  ];
}

/** The validation of a card on later rows, as one offline page. */
export function validationHtml(card: Card, validation: Validated, run: ValidationFacts = {}): Promise<string> {
  return documentHtml(
    { title: "Scorecard validation", subtitle: `Model ${card.id}.` },
    chaptersOf(card, validation, run),
  );
}

/** The same tables as an xlsx workbook. */
export function validationWorkbook(card: Card, validation: Validated, run: ValidationFacts = {}): Promise<Uint8Array> {
  return documentWorkbook(`Scorecard validation of model ${card.id}`, chaptersOf(card, validation, run));
}

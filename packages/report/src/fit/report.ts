import type { DevelopedCard } from "@scorecard/card/validation";
import { quote } from "@scorecard/runtime";
import { html } from "../page/html";
import { cardChapter } from "../parts/card";
import { comparisonTables } from "../parts/challengers";
import { performanceCharts } from "../parts/curves";
import { cutoffChapter } from "../parts/cutoffs";
import { type Chapter, documentHtml, documentWorkbook } from "../parts/document";
import { fairnessChapter } from "../parts/fairness";
import { gradesTable } from "../parts/performance";
import type { RunFacts } from "../parts/record";
import { segmentsChapter } from "../parts/segments";
import { waterfallTable } from "../parts/waterfall";
import { binsChapter } from "./bins";
import { bySegment } from "./by-segment";
import { firstChapter } from "./front";
import { reproduceChapter } from "./reproduce";
import { droppedChapter, foldTables, modelChapter, selectionChapter } from "./selection";
import { summaryChapter } from "./summary";

function samplesChapter({ waterfall, testWaterfall, rejectWaterfall }: DevelopedCard): Chapter[] {
  const accounts = {
    Waterfall: waterfall,
    "Waterfall of the test table": testWaterfall,
    "Waterfall of the rejects": rejectWaterfall,
  };
  const tables = Object.entries(accounts).flatMap(([title, steps = []]) =>
    steps.length > 1 ? [waterfallTable(title, steps)] : [],
  );
  return tables.length > 0 ? [{ title: "Samples", tables }] : [];
}

function chaptersOf(developed: DevelopedCard, run: RunFacts): Chapter[] {
  const { card } = developed.fit;
  const { samples, headline, settings, crossValidation, compared, fairness } = developed.evidence;
  const { cutoff, grades } = card.policy ?? {};
  const pooling =
    crossValidation &&
    html`<p class="note">The cross-validated curves score each row by the fold's card that never saw it.</p>`;
  return [
    firstChapter(developed, run),
    summaryChapter(developed, run),
    ...samplesChapter(developed),
    cardChapter(card),
    ...segmentsChapter(samples, headline),
    ...bySegment(developed, (own) => [
      binsChapter(own),
      ...droppedChapter(own),
      selectionChapter(own),
      modelChapter(own.fit),
    ]),
    ...(card.segments && crossValidation ? [{ title: "Cross-validation", tables: foldTables(developed) }] : []),
    {
      title: "Ranking and calibration",
      tables: [],
      body: (draw) => [pooling, performanceCharts(draw, samples, headline, cutoff)],
    },
    {
      title: "Score bands",
      tables: [gradesTable(samples, "bands"), ...(grades ? [gradesTable(samples, "grades")] : [])],
    },
    ...(headline.share ? [] : [cutoffChapter(samples, headline, settings, cutoff, compared)]),
    ...fairnessChapter(fairness, compared.name),
    ...(developed.comparison ? [{ title: "Challengers", tables: comparisonTables(developed.comparison) }] : []),
    reproduceChapter(developed, run),
  ];
}

/** The validation pack of a fitted card, as one offline page. */
export function reportHtml(developed: DevelopedCard, run: RunFacts = {}): Promise<string> {
  const { id, target } = developed.fit.card;
  const subtitle = target?.outcome
    ? `Model ${id}. It gives the expected share in the column ${quote(target.column)}.`
    : `Model ${id}. A loan is bad where the column ${quote(target?.column)} is ${quote(target?.bad)}.`;
  return documentHtml({ title: "Scorecard report", subtitle }, chaptersOf(developed, run));
}

/** The same tables as an xlsx workbook. */
export function reportWorkbook(developed: DevelopedCard, run: RunFacts = {}): Promise<Uint8Array> {
  return documentWorkbook(`Scorecard report of model ${developed.fit.card.id}`, chaptersOf(developed, run));
}

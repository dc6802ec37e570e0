import type { Pack } from "@scorecard/card/validation";
import { quote } from "@scorecard/runtime";
import { type Chapter, documentHtml, documentWorkbook } from "../page/document";
import { html } from "../page/html";
import { cardChapter } from "../parts/card";
import { waterfallTable } from "../parts/checks";
import { cutoffChapter } from "../parts/cutoffs";
import { gradesTable, performanceCharts, perSample } from "../parts/performance";
import { rankedRate, reversalNote, variablesChapter } from "../parts/variables";
import { figure } from "../parts/words";
import { challengersChapter } from "./challengers";
import { type RunFacts, reproduceChapter } from "./reproduce";
import { droppedChapter, modelChapter, selectionChapter } from "./selection";
import { summaryChapter } from "./summary";

function samplesChapter({ waterfall, testWaterfall, rejectWaterfall }: Pack): Chapter[] {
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

function binsChapter({ fit, evidence }: Pack): Chapter {
  const { card, columns } = fit;
  const samples = evidence.samples.flatMap(({ variables, ...sample }) => (variables ? [{ ...sample, variables }] : []));
  const [training] = samples;
  // A classic card shows the very WOE that its points were made from.
  const ownWoe = training.variables.map((variable, v) => ({
    ...variable,
    bins: variable.bins.map((bin, b) => ({ ...bin, woe: bin.count > 0 ? card.variables[v].bins[b].woe : undefined })),
  }));
  const shown = card.style === "classic" ? samples.with(0, { ...training, variables: ownWoe }) : samples;
  const measures = [
    { header: "Rows", format: "count" },
    { header: "Bad rate", format: "percent" },
    { header: "WOE", format: "number", digits: 2 },
  ] as const;
  return variablesChapter(card, shown, {
    note: `${shown.length === 1 ? "On the training rows. " : ""}Bins with no rows are only in the card above. ${reversalNote(card)}`,
    columns: perSample(shown, measures),
    cells: (v, b) =>
      shown.flatMap(({ variables }) => [variables[v].bins[b]].flatMap((bin) => [bin.rows, rankedRate(bin), bin.woe])),
    facts(v) {
      const { name, grid } = card.variables[v];
      const binning = grid ? undefined : columns.find((column) => column.name === name)?.binning;
      const manual = binning?.manual;
      // A refined card has other bins than those that were cross-validated.
      const crossValidatedIv = card.style === "classic" ? binning?.crossValidatedIv : undefined;
      const ivs = shown.map(
        ({ name: sample, variables }, s) =>
          `${figure(s === 0 && card.style === "classic" ? card.variables[v].iv : variables[v].iv)} ${sample.toLowerCase()}`,
      );
      const psis = shown
        .slice(1)
        .map(
          ({ name: sample, drift }) =>
            `${figure(drift?.variables.find((each) => each.name === name)?.psi)} ${sample.toLowerCase()}`,
        );
      return [
        `IV ${[...ivs, ...(crossValidatedIv === undefined ? [] : [`${figure(crossValidatedIv)} cross-validated`])].join(", ")}.`,
        psis.length > 0 && `PSI ${psis.join(", ")}.`,
        manual &&
          `Manual choices ${manual.ivCost < 0 ? "gain" : "cost"} ${figure(Math.abs(manual.ivCost), 4)} of IV${manual.why ? `: ${manual.why}` : "."}`,
      ]
        .filter(Boolean)
        .join(" ");
    },
  });
}

function chaptersOf(pack: Pack, run: RunFacts): Chapter[] {
  const { card } = pack.fit;
  const { samples, headline, settings, crossValidation } = pack.evidence;
  const { cutoff, grades } = card.policy ?? {};
  const pooling =
    crossValidation &&
    html`<p class="note">The cross-validated curves score each row by the fold's card that never saw it.</p>`;
  return [
    summaryChapter(pack),
    ...samplesChapter(pack),
    cardChapter(card),
    binsChapter(pack),
    ...droppedChapter(pack),
    selectionChapter(pack),
    modelChapter(pack.fit),
    {
      title: "Ranking and calibration",
      tables: [],
      body: (draw) => [pooling, performanceCharts(draw, samples, headline, cutoff)],
    },
    {
      title: "Score bands",
      tables: [gradesTable(samples, "bands"), ...(grades ? [gradesTable(samples, "grades")] : [])],
    },
    cutoffChapter(samples, headline, settings, cutoff),
    ...challengersChapter(pack),
    reproduceChapter(pack, run),
  ];
}

/** The validation pack of a fitted card, as one offline page. */
export function reportHtml(pack: Pack, run: RunFacts = {}): Promise<string> {
  const { id, target } = pack.fit.card;
  const subtitle = `Model ${id}. A loan is bad where the column ${quote(target?.column)} is ${quote(target?.bad)}.`;
  return documentHtml({ title: "Scorecard report", subtitle }, chaptersOf(pack, run));
}

/** The same tables as an xlsx workbook. */
export function reportWorkbook(pack: Pack, run: RunFacts = {}): Promise<Uint8Array> {
  return documentWorkbook(`Scorecard report of model ${pack.fit.card.id}`, chaptersOf(pack, run));
}

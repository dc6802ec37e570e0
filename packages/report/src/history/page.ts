import type { HistoryFindings } from "@scorecard/sample/history";
import { type Draw, loadDraw } from "../charts/chart";
import { formatNumber } from "../page/format";
import { type Content, html } from "../page/html";
import { type Figure, figuresHtml, pageHtml, pairsHtml } from "../page/page";
import { tableHtml } from "../page/table";
import { capitalised, count, optionsInWords, plural } from "../parts/words";
import { vintageChart, waterfallChart } from "./charts";
import {
  choiceInWords,
  cohortsTable,
  definitionInWords,
  joinInWords,
  outcomesTable,
  rollsTable,
  sensitivityTable,
} from "./tables";

function summary(found: HistoryFindings): Content {
  const { accounts, definition, proposal, periods, waterfall, warnings, notes } = found;
  const { good, bad } = waterfall;
  const choice = (label: string, value: string, proposed?: { readonly supported: boolean }): Figure => ({
    label,
    value,
    detail: choiceInWords(proposed),
    tone: proposed && "amber",
  });
  const rate = {
    label: "Bad rate",
    value: formatNumber(bad / (good + bad), "percent", 2),
    detail: `${plural(bad, "bad")} and ${plural(good, "good")}`,
  };
  const evidence = [proposal?.badFrom, proposal?.window].map((each) => each && html`<li>${each.evidence}</li>`);
  const remarks = [joinInWords(found) ?? [], warnings.map((warning) => `Warning: ${warning}`), notes].flat();
  return [
    figuresHtml([
      { label: "Accounts", value: count(accounts) },
      choice("Bad from the status", definition.badFrom, proposal?.badFrom),
      choice(`Window, in ${periods.unit}s`, count(definition.window), proposal?.window),
      ...(found.outcomes ? [rate] : []),
    ]),
    html`<p>${proposal && "No outcomes are written until both are chosen, and this page goes by the proposal. "}${definitionInWords(found)}</p>`,
    proposal && html`<ul>${evidence}</ul>`,
    remarks.map((remark) => html`<p>${optionsInWords(remark)}</p>`),
  ];
}

function curves(found: HistoryFindings, draw: Draw): Content {
  const { vintages, afterObservation, definition, periods } = found;
  const units = `${capitalised(periods.unit)}s`;
  const [onBook, { window }] = [`${units} on book`, definition];
  const charts = afterObservation?.length
    ? [
        vintageChart("By cohort", vintages, onBook),
        vintageChart("By observation point", afterObservation, `${units} after the point`, window),
      ]
    : [vintageChart("By cohort", vintages, onBook, window), vintageChart("All cohorts", vintages, onBook, window, 1)];
  return [
    html`<p class="note">The share of accounts that have ever had the status ${definition.badFrom} or worse. Cohorts that share a curve are pooled by the Kaplan–Meier estimator, so its end rests on the oldest alone. The dashed line is the window.</p>`,
    pairsHtml(charts.map((chart) => draw(chart))),
    html`<details><summary>Each cohort</summary>${tableHtml(cohortsTable(found, afterObservation ?? vintages), { caption: false })}</details>`,
  ];
}

/** The page of `analyseHistory`'s findings. */
export async function historyHtml(found: HistoryFindings): Promise<string> {
  const draw = await loadDraw();
  const { unit, first, last } = found.periods;
  return pageHtml({
    title: "Account histories",
    subtitle: `By ${unit}, from ${first} to ${last}.`,
    sections: [
      { title: "Summary", body: summary(found) },
      { title: "Vintage curves", body: curves(found, draw) },
      {
        title: "Roll rates",
        body: tableHtml(rollsTable(found), { caption: false }),
      },
      { title: "Window and definition of bad", body: tableHtml(sensitivityTable(found), { caption: false }) },
      { title: "Outcomes", body: pairsHtml([draw(waterfallChart(found)), tableHtml(outcomesTable(found))]) },
    ],
  });
}

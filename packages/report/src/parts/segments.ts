import { calibrationChart } from "../charts/calibration";
import { pairsHtml } from "../page/page";
import { type Chapter, tablesHtml } from "./document";
import type { Named } from "./performance";
import { gainTable, oddsTable, segmentsTable } from "./segment-tables";

/** How each segment ranks, and whether a score means the same odds in all. `shown` is the sample of the chart. */
export function segmentsChapter(samples: readonly Named[], shown: Named): Chapter[] {
  if (!shown.segments) return [];
  const segments = shown.segments;
  const gains = samples.flatMap(({ name, gain }) => (gain ? [{ name, ...gain }] : []));
  const tables = [
    ...(gains.length > 0 ? [gainTable(gains)] : []),
    segmentsTable(samples),
    oddsTable(shown.name, segments),
  ];
  const chart = { ...calibrationChart(segments), title: `Calibration of each segment: ${shown.name.toLowerCase()}` };
  return [{ title: "Segments", tables, body: (draw) => [tablesHtml(tables), pairsHtml([draw(chart)])] }];
}

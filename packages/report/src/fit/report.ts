import type { CardFit } from "@scorecard/card";
import { binChart } from "../charts/bins";
import { loadDraw } from "../charts/chart";
import { gainsChart, ksChart, rocChart } from "../charts/curves";
import { distributionChart, goodsAndBads } from "../charts/distribution";
import { pageHtml, pairsHtml } from "../page/page";
import { tableHtml } from "../page/table";

/** The page of a fitted card. */
export async function reportHtml({ card, scores }: CardFit): Promise<string> {
  const draw = await loadDraw();
  const series = [{ name: "Training", scores }];
  const charts = [rocChart(series), ksChart(series), gainsChart(series), distributionChart(goodsAndBads(scores))];
  const points = tableHtml({
    title: "Points",
    columns: [{ header: "Variable" }, { header: "Bin" }, { header: "Points", format: "exact" }],
    rows: card.variables.flatMap(({ name, bins }) => bins.map((bin) => [name, bin.label, bin.points])),
  });
  const variables = card.variables.map(({ name, bins }) => {
    const labels = bins.map((bin) => bin.label);
    return draw(binChart(name, labels, [{ name: "Training", bins }]));
  });
  return pageHtml({
    title: "Scorecard report",
    sections: [
      { title: "Performance on training rows", body: pairsHtml(charts.map((chart) => draw(chart))) },
      { title: "Variables", body: variables },
      { title: "The card", body: points },
    ],
  });
}

import { axisX, axisY, cell, text } from "@observablehq/plot";
import { formatNumber } from "../page/format";
import { type Chart, panelOf, seriesColour, shorten } from "./chart";

const WIDTH = 980;
const LABEL_WIDTH = 270;
/** With more variables than this, a figure would not fit in its cell. */
const MOST_FIGURES = 18;
/** With more than this, only some columns can be numbered. */
const MOST_TICKS = 32;

/** The lower triangle of a correlation matrix. Its columns go by the numbers of its rows. */
export function correlationChart(names: readonly string[], correlations: readonly (readonly number[])[]): Chart {
  const positions = [...names.keys()];
  const pairs = positions.flatMap((y) => positions.slice(0, y).map((x) => ({ x, y, r: correlations[y][x] })));
  const numbered = positions.slice(0, -1).filter((i) => i % Math.ceil(names.length / MOST_TICKS) === 0);
  const shade = (sign: number, series: number) =>
    cell(
      pairs.filter(({ r }) => r >= 0 === sign > 0),
      { x: "x", y: "y", fill: seriesColour(series), fillOpacity: ({ r }) => 0.04 + 0.7 * Math.abs(r) },
    );
  return {
    title: "Correlations",
    legend: ["Positive", "Negative"],
    panels: [
      panelOf({
        width: WIDTH,
        height: 30 + 21 * names.length,
        marginLeft: LABEL_WIDTH,
        marginRight: Math.max(10, WIDTH - LABEL_WIDTH - 70 * names.length),
        marginTop: 4,
        marginBottom: 26,
        padding: 0.06,
        x: { domain: positions.slice(0, -1), round: false },
        y: { domain: positions },
        opacity: { type: "identity" },
        marks: [
          axisX(numbered, { tickSize: 0, label: null, tickFormat: (i) => String(i + 1) }),
          axisY({ tickSize: 0, label: null, tickFormat: (i) => `${shorten(names[i], 30)}  ${i + 1}` }),
          shade(1, 0),
          shade(-1, 1),
          text(names.length <= MOST_FIGURES ? pairs : [], {
            x: "x",
            y: "y",
            fontSize: 11,
            text: ({ r }) => formatNumber(r, "number", 2),
          }),
        ],
      }),
    ],
  };
}

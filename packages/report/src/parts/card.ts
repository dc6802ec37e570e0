import {
  type Card,
  conditionsText,
  fullLabel,
  MISSING_LABEL,
  missingReasonText,
  policyRules,
  reasonCode,
  reasonText,
  slotLabels,
  type Variable,
  variableTitle,
} from "@scorecard/runtime";
import { html } from "../page/html";
import { type Cell, columnsOf, type DataTable, tableHtml } from "../page/table";
import { type Chapter, tablesHtml } from "./document";
import { segmentRulesTable } from "./segment-tables";

const FLAGS = {
  other: "rare or new category",
  unseen: "not seen in development",
  "out of range": "far outside the range of development",
};

/** A variable's highest points less its lowest. */
export function pointSpread({ bins }: Pick<Variable, "bins">): number {
  const points = bins.map((bin) => bin.points);
  return Math.max(...points) - Math.min(...points);
}

function policyTable({ policy, scale }: Card): DataTable[] {
  const [more, lower, bound] = scale.higherIs === "riskier" ? ["less", "higher", "Up to"] : ["more", "lower", "From"];
  const { cutoff, referFrom, grades = [] } = policy ?? {};
  const rows = [
    ...(cutoff === undefined ? [] : [["Cut-off", `Accept a score of ${cutoff} or ${more}`]]),
    ...(referFrom === undefined ? [] : [["Referral band", `Refer any other score of ${referFrom} or ${more}`]]),
    ...grades.map(({ name, from, maxPd = 1 }) => [
      `Grade ${name}`,
      (from === undefined ? `Any ${lower} score` : `${bound} ${from}`) +
        (maxPd < 1 ? `, which is a probability of bad of at most ${maxPd}` : ""),
    ]),
    ...policyRules(policy).map(({ decision, reason, when }) => [
      `${decision === "refer" ? "Refer" : "Decline"}: ${reason}`,
      conditionsText(when),
    ]),
  ];
  return rows.length > 0 ? [{ title: "Policy", columns: [{ header: "Rule" }, { header: "When" }], rows }] : [];
}

const coded = (code: string | undefined, text?: string): string => [code, text].filter(Boolean).join(": ");

function heading({ reason, reasonCode: code, ...variable }: Variable): string {
  const name = variableTitle(variable);
  return (reason ?? code) ? `${name} (${coded(code, reason)})` : name;
}

/** A bin's label, with the limits of a range. The list of rare categories is too long to print. */
const shownLabel = (variable: Variable, b: number): string =>
  variable.bins[b].flag === "out of range" ? fullLabel(variable, b) : variable.bins[b].label;

const binReason = (variable: Variable, b: number): string =>
  coded(
    reasonCode(variable, b),
    (variable.bins[b].label === MISSING_LABEL ? missingReasonText : reasonText)(variable, b),
  );

const linesTable = (variable: Variable): DataTable => ({
  title: variableTitle(variable),
  columns: [{ header: heading(variable) }, { header: "Points", format: "exact" }],
  rows: variable.bins.map(({ flag, reason, reasonCode: code, points }, b) => [
    {
      value: shownLabel(variable, b),
      note: [flag && "flagged", coded(code, reason)].filter(Boolean).join("; ") || undefined,
    },
    points,
  ]),
});

/** A crossed variable's points, with one column's bins down the side and the other's across the top. */
function gridTable(variable: Variable): DataTable[] {
  const { rules, grid, bins } = variable;
  if (!grid) return [];
  const [down, across] = rules.map(slotLabels);
  const cell = (b: number): Cell => ({ value: bins[b].points, format: "exact", note: bins[b].flag && "flagged" });
  return [
    {
      title: heading(variable),
      columns: [{ header: rules[0].column }, ...across.map((header) => ({ header, group: rules[1].column }))],
      rows: grid.map((row, i) => [down[i], ...row.map(cell)]),
    },
  ];
}

/** The points of every bin, and the policy. */
export function cardChapter(card: Card): Chapter {
  const { variables, basePoints } = card;
  const note = `A score is the sum of one bin's points from each variable${card.segments ? " of the row's segment" : ""}${basePoints ? `, and ${basePoints} base points` : ""}. A bin [a, b) holds a and not b. Rows in a flagged bin are flagged when they are scored.`;
  const points: DataTable = {
    title: "Points",
    note,
    columns: [
      ...columnsOf("text", ["Variable", "Bin"]),
      { header: "Points", format: "exact" },
      ...columnsOf("text", ["Flag", "Reason code"]),
    ],
    rows: variables.flatMap((variable) =>
      variable.bins.map((bin, b) => [
        variableTitle(variable),
        shownLabel(variable, b),
        bin.points,
        bin.flag && FLAGS[bin.flag],
        binReason(variable, b),
      ]),
    ),
  };
  const blocks = variables
    .filter(({ grid }) => !grid)
    .map((variable) => tableHtml(linesTable(variable), { caption: false }));
  const grids = variables.flatMap(gridTable);
  const [segments, policy] = [segmentRulesTable(card), policyTable(card)];
  return {
    title: "The card",
    tables: [...segments, points, ...policy],
    body: () => [
      tablesHtml(segments),
      html`<p class="note">${note}</p><div class="columns">${blocks}</div>`,
      tablesHtml([...grids, ...policy]),
    ],
  };
}

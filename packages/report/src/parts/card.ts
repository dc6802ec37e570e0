import { type Card, conditionText, reasonText } from "@scorecard/runtime";
import { type Chapter, tablesHtml } from "../page/document";
import { html } from "../page/html";
import { type DataTable, tableHtml } from "../page/table";

const FLAGS = { other: "rare or new category", unseen: "not seen in development" };

function policyTable({ policy }: Card): DataTable[] {
  const { cutoff, grades = [], refer = [] } = policy ?? {};
  const rows = [
    ...(cutoff === undefined ? [] : [["Cut-off", `Accept a score of ${cutoff} or more`]]),
    ...grades.map(({ name, from }) => [`Grade ${name}`, from === undefined ? "Any lower score" : `From ${from}`]),
    ...refer.map(({ reason, when }) => [`Refer: ${reason}`, when.map(conditionText).join("; and ")]),
  ];
  return rows.length > 0 ? [{ title: "Policy", columns: [{ header: "Rule" }, { header: "When" }], rows }] : [];
}

/** The points of every bin, and the policy. */
export function cardChapter(card: Card): Chapter {
  const { variables, basePoints } = card;
  const note = `A score is the sum of one bin's points from each variable${basePoints ? `, and ${basePoints} base points` : ""}. A bin [a, b) holds a and not b. Rows in a flagged bin are flagged when they are scored.`;
  const points: DataTable = {
    title: "Points",
    note,
    columns: [
      { header: "Variable" },
      { header: "Bin" },
      { header: "Points", format: "exact" },
      { header: "Flag" },
      { header: "Reason code" },
    ],
    rows: variables.flatMap((variable) =>
      variable.bins.map((bin) => [
        variable.name,
        bin.label,
        bin.points,
        bin.flag && FLAGS[bin.flag],
        reasonText(variable),
      ]),
    ),
  };
  const blocks = variables.map(({ name, reason, bins }) =>
    tableHtml(
      {
        title: name,
        columns: [{ header: reason ? `${name} (${reason})` : name }, { header: "Points", format: "exact" }],
        rows: bins.map((bin) => [{ value: bin.label, note: bin.flag && "flagged" }, bin.points]),
      },
      { caption: false },
    ),
  );
  const policy = policyTable(card);
  return {
    title: "The card",
    tables: [points, ...policy],
    body: () => [html`<p class="note">${note}</p><div class="columns">${blocks}</div>`, tablesHtml(policy)],
  };
}

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { analyseHistory, historyFields } from "@scorecard/card/history";
import { isFormula, tableCsv } from "@scorecard/io";
import { type Contents, writeFiles } from "@scorecard/io/node";
import { quote, shape } from "@scorecard/runtime";
import type { Table } from "@scorecard/table";
import { defineCommand } from "../command";
import { dataAt } from "../data";
import { drawOnWorker, historyPage, readyToDraw } from "../page-task";
import { historyText } from "../show/history";
import { printable, shellWord } from "../text";

const PANEL = "# The card will score the accounts that it learns from, so their later rows may test it.\npanel: true\n";

/** The loans' first column is the account's ID. JSON's strings are YAML's too. */
const configOf = (
  { columns: [id] }: Table,
  isPanel: boolean,
): string => `# Options for the loans.csv of scorecard history.
target: bad
# An account stays on one side of every ${isPanel ? "random " : ""}split.
group: ${JSON.stringify(id.name)}
${isPanel ? PANEL : ""}# To hold back the last cohorts, add outOfTimeFrom with the first of them.
date: cohort
`;

/** A card would learn such a category with its apostrophe, and then not know it in the raw data. */
function escapedCategoryWarning({ columns }: Table): string[] {
  const level = columns
    .slice(1)
    .flatMap((column) => (column.type === "category" ? column.levels : []))
    .find(isFormula);
  return level === undefined
    ? []
    : [
        `In CSV, ${quote(level)} gets an apostrophe so that no spreadsheet runs it. A card will know it only with that apostrophe.`,
      ];
}

/** A file's contents that are still being made, so that other files are written meanwhile. */
async function* whenDone(text: Promise<string>): AsyncGenerator<string> {
  yield await text;
}

export const command = defineCommand({
  arguments: { "<data>": "A table with a row for each account and period, or with a column for each period." },
  options: {
    ...historyFields,
    join: shape.optional(shape.text("A table of applications, whose columns are added by ID.")),
    out: shape.text("The folder for history.html, loans.csv, scorecard.yaml and accounts.csv."),
  },
  async run([data], options, session) {
    const given = { ...session.pick(historyFields), join: dataAt(options.join, session) };
    const { findings, loans, today } = await analyseHistory(dataAt(data, session), given, readyToDraw(session));
    for (const note of findings.notes) session.onNote(note);
    const [page, loansPath, config, todayPath] = ["history.html", "loans.csv", "scorecard.yaml", "accounts.csv"].map(
      (name) => join(options.out, name),
    );
    // A run for today's accounts alone leaves the development's page beside its loans.
    const isOnlyToday = today && !findings.afterObservation && existsSync(loansPath);
    const drawing = isOnlyToday ? undefined : drawOnWorker(session, historyPage, findings);
    const isPanel = Boolean(findings.afterObservation);
    const isEdited =
      loans &&
      existsSync(config) &&
      [true, false].every((each) => readFileSync(config, "utf8") !== configOf(loans, each));
    const files: Record<string, Contents> = {
      ...(loans && { [loansPath]: tableCsv(loans) }),
      ...(loans && !isEdited && { [config]: configOf(loans, isPanel) }),
      ...(today && { [todayPath]: tableCsv(today) }),
      ...(drawing && { [page]: whenDone(drawing) }),
    };
    session.onProgress({ stage: "Writing", done: 0, total: 1 });
    await Promise.all([writeFiles(files), drawing]);
    if (isEdited) session.onNote(`Kept ${config}, which may hold your edits.`);
    if (!loans && !isOnlyToday && existsSync(loansPath))
      session.onNote(`${loansPath} is from an earlier run, and does not match this page.`);
    const next = loans?.rows
      ? ` Next: scorecard fit ${shellWord(loansPath)} --config ${shellWord(config)} --out model`
      : "";
    const table = loans ?? today;
    const warnings = [...findings.warnings, ...(table ? escapedCategoryWarning(table) : [])];
    return {
      json: { ...findings, warnings },
      text: () =>
        `${historyText(findings, Boolean(today))}\n\n${printable(`Wrote ${Object.keys(files).join(", ")}.${next}`)}`,
      warnings,
    };
  },
});

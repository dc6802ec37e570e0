import { csvText, writeWorkbook } from "@scorecard/io";
import { type Card, cardInputs, quote, type Value } from "@scorecard/runtime";
import { freePrefix } from "@scorecard/sql/parts";
import { outputNames } from "../logic/columns";
import { type Case, cardCases, expectedCases, type RawCell } from "./cases";

export const CASE_FORMATS = ["csv", "xlsx", "json"] as const;

/** Whether CSV puts an apostrophe before a text, lest a spreadsheet run it. */
const getsApostrophe = (cell: RawCell): cell is string =>
  typeof cell === "string" && cell[0] !== "'" && /^"?'/.test(csvText([[cell]]));

function caseRows(card: Card, cases: readonly Case[], reasons: number): Value[][] {
  const inputs = cardInputs(card).map((input) => input.name);
  const [number, purpose, expected] = ["case", "purpose", "expected_"].map((name) => freePrefix(name, inputs));
  const outputs = outputNames(card, reasons);
  const rows = expectedCases(card, reasons, cases).map(({ purpose, cells, results }, i) => [
    i + 1,
    purpose,
    ...(cells as Value[]),
    ...results,
  ]);
  return [[number, purpose, ...inputs, ...outputs.map((name) => expected + name)], ...rows];
}

/** Expected results are those of the cells as the file holds them, so the file is true even where a cell had to change. */
function csvFile(card: Card, cases: readonly Case[], reasons: number) {
  const written = cases.map((each) => ({
    ...each,
    cells: each.cells.map((cell) => (getsApostrophe(cell) ? `'${cell}` : cell)),
  }));
  const changed = [...cardInputs(card).map((input) => input.name), ...cases.flatMap((each) => each.cells)].find(
    getsApostrophe,
  );
  const warning = `In CSV, ${quote(changed)} gets an apostrophe so that no spreadsheet runs it, and is then not tested. Write the cases as .xlsx or .json.`;
  return { contents: csvText(caseRows(card, written, reasons)), warnings: changed ? [warning] : [] };
}

/** The rows of `cardCases` with the runtime's results, as a file. */
export async function caseFile(card: Card, format: (typeof CASE_FORMATS)[number], reasons: number) {
  const cases = cardCases(card);
  if (format === "csv") return { ...csvFile(card, cases, reasons), cases: cases.length };
  const [header, ...rows] = caseRows(card, cases, reasons);
  const lines = (): string[] =>
    rows.map((row) => JSON.stringify(Object.fromEntries(header.map((name, j) => [name, row[j]]))));
  const contents =
    format === "json"
      ? `[\n${lines().join(",\n")}\n]\n`
      : await writeWorkbook([{ name: "Cases", rows: [header, ...rows] }]);
  return { contents, cases: cases.length, warnings: [] };
}

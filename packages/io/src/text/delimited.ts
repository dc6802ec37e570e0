import { counted, optionName } from "@scorecard/runtime";
import Papa from "papaparse";
import { headingNote, isHeading } from "../input/footer";
import { isNumber, isWord } from "../input/header";
import { type Block, type Dialect, isBlank, type Layout, type TextPart } from "../input/raw-table";
import { errorAt, type Problem } from "../parse/problem";
import { decodePart } from "./decode";

type Separators = Pick<Dialect, "delimiter" | "newline">;

const QUOTED = '"[^"]*(?:""[^"]*)*"';

/** Removes the spaces that would hide a cell's opening quote, or that only line up space-separated cells. */
function removePadding(text: string, { delimiter, newline }: Separators): string {
  if (delimiter === " ") {
    const squeezed = text.replace(new RegExp(`(${QUOTED})| +`, "g"), (_, quoted) => quoted ?? " ");
    return squeezed.replace(new RegExp(`(${QUOTED})|^ | $`, "gm"), "$1");
  }
  if (!text.includes(' "')) return text;
  const escaped = `\\x${delimiter.charCodeAt(0).toString(16).padStart(2, "0")}`;
  return text.replace(new RegExp(`(^|[${escaped}${newline}]) *(${QUOTED})`, "g"), "$1$2");
}

/** The rows of delimited text, and the first whose quotes are broken. */
export function splitRows(text: string, separators: Separators): { rows: string[][]; broken?: number } {
  const { delimiter, newline } = separators;
  const tight = removePadding(text, separators);
  const whole = tight.endsWith(newline) ? tight : tight + newline;
  // Papa.parse keeps its result in closures that V8 makes in old space, so every cell would outlive the young heap.
  const parser = new Papa.Parser({ delimiter, newline, fastMode: false });
  const { data: rows, errors }: Papa.ParseResult<string[]> = parser.parse(whole, 0, false);
  if (errors.length === 0) rows.pop();
  return { rows, broken: errors[0]?.row };
}

/** The lines that a row takes up. */
export const linesIn = (row: readonly string[], newline: string): number =>
  row.reduce((sum, cell) => (cell.includes(newline) ? sum + cell.split(newline).length - 1 : sum), 1);

export const BROKEN_QUOTE: Problem = {
  cause: "a quoted cell does not end at its closing quote",
  remedy: 'Write a quote inside a cell as "".',
};

const STRAY_QUOTE: Problem = {
  cause: "a quote opens a cell that runs on over what look like further rows",
  remedy: 'Take it out, or write the cell in quotes with "" for the quote itself.',
};

/**
 * Whether a row of several lines is in truth several rows, between a stray quote and a later one, such as an inch mark.
 * With its quotes ignored, each line is then a row of the right width, and its numbers are where the first has them.
 */
function swallowsRows(row: readonly string[], { delimiter, newline, width }: Dialect): boolean {
  const text = row.map((cell) => (cell.includes(newline) ? cell : cell.replaceAll(delimiter, ""))).join(delimiter);
  const lines = text
    .split(newline)
    .filter((line) => line.trim() !== "")
    .map((line) => line.split(delimiter));
  if (lines.length < 2 || lines.some((cells) => cells.length !== width)) return false;
  const [first, last] = [lines[0], lines[lines.length - 1]];
  const agreeing = first.filter((cell, j) => isNumber(cell) && isNumber(last[j])).length;
  const differing = first.filter(
    (cell, j) => (isNumber(cell) && isWord(last[j])) || (isWord(cell) && isNumber(last[j])),
  ).length;
  return agreeing >= differing && (agreeing > 0 || width > 3);
}

function widthProblem(row: readonly string[], named: number, { width, padRows }: Dialect): Problem | undefined {
  const fits = row.length === width || (padRows && row.length < width);
  if (fits && (row.length <= named || row.slice(named).every(isBlank))) return undefined;
  const cure =
    row.length < width ? `fill short rows with ${optionName("padRows")}` : "quote cells that hold the delimiter";
  const wanted = row.length === named ? `the other rows have ${width}` : `the header has ${named}`;
  return {
    cause: `the row has ${counted(row.length, "cell")}, but ${wanted}`,
    remedy: `Leave it out with ${optionName("skipLines")}, ${cure}, or say where the header is with ${optionName("headerLine")}.`,
    option: "skipLines",
  };
}

/** The cells of any delimited text, with its blank lines, quoted line breaks and rows of the wrong width. */
export function generalBlock(part: TextPart, layout: Layout, dialect: Dialect): Block {
  const { rows: all, broken } = splitRows(decodePart(part, layout, dialect.newline), dialect);
  const skipped = new Set(layout.skipLines);
  const named = layout.names.length;
  const rows: string[][] = [];
  const lines: number[] = [];
  const problems = new Map<number, Problem>();
  const notes: string[] = [];
  let next = part.firstLine;
  for (let i = 0; i < all.length; i++) {
    const row = all[i];
    const line = next;
    // No later row can be trusted once the quotes are out of step.
    if (i === broken) throw errorAt(layout, line, BROKEN_QUOTE);
    next += all.length === part.size ? 1 : linesIn(row, dialect.newline);
    if (next > line + 1 && swallowsRows(row, dialect)) throw errorAt(layout, line, STRAY_QUOTE);
    if (skipped.size > 0 && skipped.has(line)) continue;
    if (!(layout.keepEmpty && row.length === dialect.width) && row.every(isBlank)) continue;
    if (!dialect.keepHeadings && isHeading(row, all[i - 1], dialect.width)) {
      notes.push(headingNote(layout, line, row[0].trim()));
      continue;
    }
    const problem = widthProblem(row, named, dialect);
    if (problem) problems.set(rows.length, problem);
    const last = row[row.length - 1];
    if (last.endsWith("\r")) row[row.length - 1] = last.slice(0, -1);
    while (row.length < named) row.push("");
    rows.push(row);
    lines.push(line);
  }
  return { lines, problems, notes, column: (position) => rows.map((row) => row[position]) };
}

import { quote } from "@scorecard/runtime";
import { placeOf, type Where } from "@scorecard/table";
import { type HeadRow, isWord, textsOf } from "./header";
import { isBlank } from "./raw-table";

/** How many lines at the end are searched for a footer. */
export const TAIL_LINES = 40;

const TOTALS =
  /^((grand|overall|sub)[ -]?)?(totals?|sum|summe|gesamt(summe|ergebnis)?|totaal|total[ei]|totales|somme|suma|razem|итого|всего|合计|总计|合計)(?![\p{L}\d_-])/iu;
const isProse = (text: string): boolean => /\p{L}{2}/u.test(text) && /\S[\s:]+\S|:$/.test(text);

/** Whether a row could belong to a footer, whatever is above it. */
export function mayBeFooter(cells: readonly string[], width: number): boolean {
  const filled = cells.filter(Boolean);
  return TOTALS.test(filled[0] ?? "") || cells.length < width || filled.length <= Math.max(1, width / 2);
}

/** Text that a row of totals has no place for: no number, dash or `all`. */
const isValue = (text: string): boolean => !/^([-–—]*|all)$/i.test(text) && !TOTALS.test(text) && isWord(text);

/**
 * Whether a row that starts as totals do is data, as one for `Total debt` or a firm called Total is. It fills the columns
 * that the other rows all fill, and holds further text, or a longer name where they have names.
 */
function isNamedLikeTotals(cells: readonly string[], others: readonly (readonly string[])[]): boolean {
  const at = cells.findIndex(Boolean);
  if (!TOTALS.test(cells[at]) || others.length === 0) return false;
  if (others[0].some((_, j) => !cells[j] && others.every((row) => row[j]))) return false;
  const isName =
    /\p{L}/u.test(cells[at].replace(TOTALS, "")) && others.some((row) => /^\p{L}\D*$/u.test(row[at] ?? ""));
  return cells.slice(at + 1).some(isValue) || (isName && cells.slice(at + 1).some(Boolean));
}

/**
 * The first line of the notes and totals under a table, among its last rows. A row of totals starts with such a word,
 * unlike those above it. A note is words in a column that has no such words above, or a short line after an empty one.
 * A last row that was merely cut short is neither, and so stays an error.
 */
export function findFooter(
  tail: readonly HeadRow[],
  width: number,
  where: Where,
  skipLines: readonly number[],
): { line: number; note: string } | undefined {
  const rows = tail
    .map((row) => ({ line: row.line, cells: textsOf(row) }))
    .filter((row) => !skipLines.includes(row.line));
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  const plain = filled.map(({ cells }) => cells).filter((cells) => !mayBeFooter(cells, width));
  const isFull = ({ cells }: (typeof rows)[number]): boolean =>
    !mayBeFooter(cells, width) || (cells.length >= width && isNamedLikeTotals(cells, plain));
  const lastFull = filled.reduce((last, row, i) => (isFull(row) ? i : last), -1);
  if (width < 2 || lastFull < 0) return undefined;
  const table = filled.slice(0, lastFull + 1).filter(isFull);
  const emptyLine =
    rows.find(({ line, cells }) => line > filled[lastFull].line && !cells.some(Boolean))?.line ?? Infinity;

  let first: { line: number; text: string } | undefined;
  for (const { line, cells } of filled.slice(lastFull + 1).reverse()) {
    const at = cells.findIndex(Boolean);
    const [text, count] = [cells[at], cells.filter(Boolean).length];
    const isTotals = TOTALS.test(text) && !filled.slice(0, lastFull).some((row) => row.cells[at] === text);
    const isUnlike = !table.some((row) => isProse(row.cells[at]));
    const isNote =
      (count === 1 && isProse(text) && (isUnlike || line > emptyLine)) ||
      (line > emptyLine && /^[^\d]*\p{L}{2}/u.test(text) && (cells.length < width || (isProse(text) && isUnlike)));
    if (!isTotals && !isNote) break;
    first = { line, text };
  }
  return (
    first && {
      line: first.line,
      note: `${placeOf(where, first.line)} starts a footer (${quote(first.text)}), which was passed over.`,
    }
  );
}

/** Whether a row is a heading between two runs of rows: three words or more in its first cell alone, after an empty row. */
export const isHeading = (cells: readonly unknown[], above: readonly unknown[] | undefined, width: number): boolean =>
  width > 2 &&
  !!above?.every(isBlank) &&
  typeof cells[0] === "string" &&
  /\p{L}\S*\s+\S+\s+\S/u.test(cells[0]) &&
  cells.slice(1).every(isBlank);

export const headingNote = (where: Where, line: number, text: unknown): string =>
  `${placeOf(where, line)} is a heading (${quote(text)}), and was passed over. The rows below it were read.`;

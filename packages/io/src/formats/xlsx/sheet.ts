import { parseDate } from "../../parse/dates";
import type { Book } from "./book";
import { isTrue, unescapeText, xmlParser } from "./xml";

/** A cell's row and column, from 0. */
export type Place = readonly [row: number, column: number];

export interface Sheet {
  /** The rows from the first, each with its values from column A. Both may have holes. */
  readonly grid: unknown[][];
  readonly width: number;
  /** The first and last cell of each merged range. */
  readonly merged: readonly (readonly [Place, Place])[];
  /** The formulas that have no saved value. */
  readonly uncalculated: readonly Place[];
  readonly hiddenRows: number;
}

const MOST_ROWS = 2 ** 20;
const MOST_COLUMNS = 2 ** 14;

function placeOf(reference: string): Place {
  let column = 0;
  let at = 0;
  for (; reference.charCodeAt(at) > 64; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return [Number(reference.slice(at)) - 1, column - 1];
}

const lettersOf = (column: number): string =>
  (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export const cellName = ([row, column]: Place): string => `${lettersOf(column)}${row + 1}`;

/** A cell's value by its type. An error such as #DIV/0! is a missing value. */
function cellValue(text: string, type: string | undefined, style: number, book: Book): unknown {
  if (type === "str" || type === "inlineStr") return unescapeText(text);
  if (type === "b") return isTrue(text.trim());
  if (type === "e") return null;
  if (type === "d") {
    const time = parseDate(text, "dmy");
    return time === undefined ? text.replace(/^T/, "") : new Date(time);
  }
  const value = type === "s" ? book.strings[Number(text)] : Number(text);
  if (value === undefined) throw new Error("Bad shared text.");
  if (typeof value === "string" || Number.isNaN(value)) return type === "s" ? value : text;
  // Programs other than Excel write every digit of a long key.
  return book.converters[style]?.(value) ?? (Number.isSafeInteger(value) || !/^\d+$/.test(text) ? value : text);
}

/** @param checkSpan Is told the rows and columns from A1 to the furthest value, as they grow. */
export async function readSheet(
  xml: AsyncIterable<string>,
  book: Book,
  checkSpan: (rows: number, columns: number) => void,
): Promise<Sheet> {
  const grid: unknown[][] = [];
  const merged: [Place, Place][] = [];
  const uncalculated: Place[] = [];
  const zeros: Place[] = [];
  let [row, column, width, hiddenRows, style] = [-1, -1, 0, 0, 0];
  let [isFormula, isValue, isGuide, hasResult] = [false, false, false, false];
  let type: string | undefined;
  let text: string | undefined;

  function endCell(): void {
    if (isFormula && !text && !(text === "" && type === "str")) uncalculated.push([row, column]);
    else if (isFormula && text === "0" && !hasResult) zeros.push([row, column]);
    else hasResult ||= isFormula;
    if (!text) return;
    if (!(row >= 0 && row < MOST_ROWS && column >= 0 && column < MOST_COLUMNS)) throw new Error("Bad reference.");
    if (row >= grid.length || column >= width) checkSpan(Math.max(grid.length, row + 1), Math.max(width, column + 1));
    width = Math.max(width, column + 1);
    grid[row] ??= [];
    grid[row][column] = cellValue(text, type, style, book);
  }

  const parser = xmlParser({
    open(tag, attributes) {
      if (tag === "c") {
        // A row or a cell with no reference follows the one before it.
        const { r, t, s } = attributes();
        if (r) [row, column] = placeOf(r);
        else column++;
        type = t;
        style = Number(s ?? 0);
        text = undefined;
        isFormula = false;
      } else if (tag === "v" || (tag === "t" && !isGuide)) {
        isValue = true;
        text ??= "";
      } else if (tag === "f") isFormula = true;
      else if (tag === "rPh") isGuide = true;
      else if (tag === "row") {
        const { r, hidden } = attributes();
        [row, column] = [r ? Number(r) - 1 : row + 1, -1];
        if (isTrue(hidden)) hiddenRows++;
      } else if (tag === "mergeCell") {
        const [first, last = first] = (attributes().ref ?? "").split(":").map(placeOf);
        merged.push([first, last]);
      }
    },
    close(tag) {
      isValue = false;
      if (tag === "c") endCell();
      else if (tag === "rPh") isGuide = false;
    },
    text(piece) {
      if (isValue) text += piece;
    },
  });
  for await (const piece of xml) parser.write(piece);
  parser.end();
  // XlsxWriter, which pandas uses, calculates nothing and saves 0 as the value of every formula.
  return {
    grid,
    width,
    merged,
    uncalculated: book.isUncalculated && !hasResult ? [...uncalculated, ...zeros] : uncalculated,
    hiddenRows,
  };
}

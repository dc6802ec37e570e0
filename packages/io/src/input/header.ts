import { InputError, optionName, parseNumber, quote, readCategory } from "@scorecard/runtime";
import { placeOf, type Where } from "@scorecard/table";
import { LIMITS, withCommas } from "./limits";
import type { Settings } from "./options";
import { isBlank, nameAt } from "./raw-table";

/** One of the first rows of a file or a sheet. */
export interface HeadRow {
  readonly cells: readonly unknown[];
  readonly line: number;
}

/** How many lines are searched for the header. */
export const HEAD_LINES = 100;

export const textsOf = (row: HeadRow): string[] => row.cells.map((cell) => readCategory(cell ?? null) ?? "");
const filledIn = (row: HeadRow): number => row.cells.filter((cell) => !isBlank(cell)).length;
const distinctIn = (row: HeadRow): number => new Set(textsOf(row).filter(Boolean)).size;
const underEitherMark = (text: string): number | undefined => parseNumber(text, ".") ?? parseNumber(text, ",");
export const isNumber = (text = ""): boolean => Number.isFinite(underEitherMark(text));
export const isWord = (text: string): boolean => underEitherMark(text) === undefined;

/** The commonest of some numbers, and the earliest on a tie. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

/** How many of the expected names a row holds. */
export function namesFound(row: HeadRow, expected: readonly string[]): number {
  const texts = new Set(textsOf(row));
  return expected.filter((name) => texts.has(name)).length;
}

/** What a row holds in the columns where the rows below it have mostly numbers. */
function overNumbers(row: HeadRow, below: readonly HeadRow[]): string[] {
  const texts = below.slice(0, 10).map(textsOf);
  return textsOf(row).filter((_, j) => texts.filter((cells) => isNumber(cells[j])).length * 2 > texts.length);
}

/** Title lines fill at most half of the table's width. Of two lines of names, the later must be the fuller. */
function guessHeader(rows: readonly HeadRow[]): number {
  const widest = Math.max(...rows.map(filledIn));
  const width = commonest(rows.map((row) => row.cells.length));
  const isWide = (row: HeadRow): boolean => filledIn(row) * 2 > widest;
  const first = rows.findIndex((row, i) => isWide(row) || (row.cells.length === width && filledIn(row) > 2 && i === 0));
  const at = rows.findIndex((row, i) => i >= first && isWide(row) && row.cells.length === width);
  const next = at > first ? at : first + 1;
  if (next >= rows.length || rows[first].cells.length > width) return first;
  const words = overNumbers(rows[next], rows.slice(next + 1));
  const isHeader = words.length > 0 && words.every(isWord);
  const isFuller = distinctIn(rows[next]) > distinctIn(rows[first]) && !textsOf(rows[next]).some(isNumber);
  return isHeader && isFuller ? next : first;
}

/** The position of the header among the first rows that are not empty. */
function findHeader(rows: readonly HeadRow[], where: Where, settings: Settings): number {
  const { headerLine, expected } = settings;
  if (headerLine !== undefined) {
    const at = rows.findIndex((row) => row.line === headerLine);
    if (at < 0)
      throw new InputError(
        `${placeOf(where, headerLine)} holds no names, so it cannot be ${optionName("headerLine")}.`,
        "headerLine",
      );
    return at;
  }
  const guess = guessHeader(rows);
  const held = rows.map((row) => namesFound(row, expected));
  const most = Math.max(...held);
  if (most > 0 && held[guess] === most) return guess;
  // One name is little to go by: a target called "bad" is also a cell of many rows, and may be a title.
  const isHeader = (row: HeadRow, i: number): boolean => {
    const over = filledIn(row) > 1 ? overNumbers(row, rows.slice(i + 1)) : [];
    return most > 1 || (over.some(isWord) && !over.some((text) => isNumber(text)));
  };
  const named = rows.findIndex((row, i) => most > 0 && held[i] === most && isHeader(row, i));
  if (named >= 0) return named;
  const over = overNumbers(rows[guess], rows.slice(guess + 1));
  if (over.length > 0 && over.filter((text) => isNumber(text)).length * 2 > over.length) {
    throw new InputError(
      `${placeOf(where, rows[guess].line)} looks like data, not column names. ` +
        `Give ${optionName("header", false)} to call the columns column1, column2 ..., or the line of names with ${optionName("headerLine")}.`,
      "header",
    );
  }
  return guess;
}

export function checkWidth(name: string, columns: number): void {
  if (columns <= LIMITS.columns) return;
  throw new InputError(`${name} has ${withCommas(columns)} columns, and the limit is ${withCommas(LIMITS.columns)}.`);
}

/** The names in a header, which must differ. An unnamed column keeps an empty name. */
function headerNames(header: HeadRow, where: Where, { renameDuplicates }: Settings): string[] {
  checkWidth(where.name, header.cells.length);
  const names = textsOf(header);
  const taken = new Set(names.map((name, j) => name || nameAt(j)));
  const seen = new Map<string, number>();
  const copies = new Map<string, number>();
  return names.map((name, j) => {
    const earlier = seen.get(name || nameAt(j));
    if (earlier === undefined) {
      seen.set(name || nameAt(j), j);
      return name;
    }
    if (!renameDuplicates) {
      throw new InputError(
        `${placeOf(where, header.line)}: columns ${earlier + 1} and ${j + 1} are both called ${quote(name || nameAt(j))}. ` +
          `Tell them apart with ${optionName("renameDuplicates")}, or give ${optionName("header", false)} if the line is data.`,
        "renameDuplicates",
      );
    }
    let copy = copies.get(name) ?? 2;
    while (taken.has(`${name}_${copy}`)) copy++;
    copies.set(name, copy);
    taken.add(`${name}_${copy}`);
    return `${name}_${copy}`;
  });
}

/** The names of a table from its first rows, the rows of data among them, and a note of any title lines. */
export function readHead(head: readonly HeadRow[], where: Where, settings: Settings) {
  const rows = head.filter((row) => filledIn(row) > 0 && !settings.skipLines.includes(row.line));
  if (rows.length === 0) throw new InputError(`${where.name} is empty.`);
  if (!settings.header) {
    checkWidth(where.name, rows[0].cells.length);
    return { names: rows[0].cells.map((_, j) => nameAt(j)), data: rows, notes: [] as string[] };
  }
  const at = findHeader(rows, where, settings);
  const header = rows[at];
  const guessed = at > 0 && settings.headerLine === undefined;
  const notes = guessed ? [`${placeOf(where, header.line)} is the header; what is above it was passed over.`] : [];
  return { names: headerNames(header, where, settings), header, data: rows.slice(at + 1), notes };
}

import { initParser, type Schema } from "udsv";
import type { Dialect } from "../source";

/**
 * The rows of a text with no quotes, if each of its lines has the dialect's width. uDSV splits those faster than
 * Papa Parse, but takes the width on trust: a short row runs into the next, and a long one ends in one long cell.
 */
export function evenRows(text: string, lines: number, { delimiter, newline, width }: Dialect): string[][] | undefined {
  if (width < 2 || delimiter === " " || text.includes('"') || !text.endsWith(newline)) return undefined;
  const schema = { col: delimiter, row: newline, encl: "", esc: "", trim: false, cols: new Array(width) };
  // A full row at the end gives a short last row something to run into.
  const rows = initParser(schema satisfies Schema).stringArrs<string[]>(text + delimiter.repeat(width - 1) + newline);
  rows.pop();
  return rows.length === lines && !rows.some((row) => row[width - 1].includes(delimiter)) ? rows : undefined;
}

import { InputError, OptionError, optionName, quote } from "@scorecard/runtime";
import { type Chunks, encodingError, join } from "../input/bytes";
import type { DiskFile } from "../input/disk";
import { findFooter, mayBeFooter, TAIL_LINES } from "../input/footer";
import { commonest, HEAD_LINES, type HeadRow, readHead, textsOf } from "../input/header";
import type { Settings } from "../input/options";
import { type Dialect, isBlank, type Layout, type RawTable, type TextPart } from "../input/raw-table";
import { errorAt } from "../parse/problem";
import { decodePart } from "../text/decode";
import { BROKEN_QUOTE, linesIn, splitRows } from "../text/delimited";
import { detectEscapes } from "../text/escapes";
import { peekLines } from "../text/head";
import { storedWindows, textWindows } from "../text/windows";

const DELIMITERS = ["\t", ";", "|", ","];
const NAMED: Readonly<Record<string, string>> = { tab: "\t", "\\t": "\t", space: " " };

function givenDelimiter(text: string): string {
  const delimiter = Object.hasOwn(NAMED, text) ? NAMED[text] : text;
  if (/^[^"\r\n]$/.test(delimiter) && delimiter < "\x7f") return delimiter;
  throw new OptionError(
    `${optionName("delimiter")} must be one ASCII character, tab or space, not ${quote(text)}.`,
    "delimiter",
  );
}

/** The rows up to the first with broken quotes, which may only be where the head was cut off. */
function headRows(text: string, delimiter: string, newline: Dialect["newline"], firstLine = 1): HeadRow[] {
  const { rows, broken } = splitRows(text, { delimiter, newline });
  let next = firstLine;
  return rows.slice(0, broken).map((cells) => {
    const line = next;
    next += linesIn(cells, newline);
    return { cells, line };
  });
}

/** How many rows a delimiter splits into one same number of cells, with more cells ahead on a tie. */
function regularity(rows: readonly HeadRow[]): number {
  const widths = rows.filter((row) => !row.cells.every(isBlank)).map((row) => row.cells.length);
  const width = commonest(widths);
  return width > 1 ? widths.filter((each) => each === width).length + 1 - 1 / width : 0;
}

function detectDelimiter(text: string, newline: Dialect["newline"], { name, expected }: Settings): string {
  const scores = DELIMITERS.map((delimiter) => regularity(headRows(text, delimiter, newline)));
  const lines = text.split(newline).map((line) => line.trim());
  // One named column: its commas, if any, are decimal marks.
  if (expected.includes(lines[0]) && expected.every((each) => each === lines[0])) return "\t";
  if (Math.max(...scores) > 0) return DELIMITERS[scores.indexOf(Math.max(...scores))];
  const spaced = headRows(text, " ", newline);
  if (spaced[0]?.cells.length > 2 && regularity(spaced) > Math.max(2, 0.9 * lines.filter(Boolean).length)) {
    throw new InputError(
      `${name} seems to be separated by spaces. Give ${optionName("delimiter")} space, and ${optionName("header", false)} if it has no line of names: ` +
        `the columns are then column1, column2 ... Say which outcome is bad with ${optionName("bad")}.`,
      "delimiter",
    );
  }
  return DELIMITERS.find((delimiter) => lines[0].includes(delimiter)) ?? ",";
}

/** The cells in each row: one for each name, unless only the header or only the rows end in delimiters. */
function rowWidth(names: readonly string[], data: readonly HeadRow[]): number {
  const width = commonest(data.map((row) => row.cells.length));
  const spare = data.filter((row) => row.cells.length === width).flatMap((row) => row.cells.slice(names.length));
  return width > 0 && [...names.slice(width), ...spare].every(isBlank) ? width : names.length;
}

/** The line of dashes that psql, sqlcmd and Markdown put under a header. */
const isRule = ({ cells }: HeadRow): boolean => /^[-+:\s]*$/.test(cells.join("")) && cells.join().includes("---");

/** R's write.table starts each row with its number, which the header has no name for, in quotes that no other number has. */
function hasRowNames(names: readonly string[], data: readonly HeadRow[], first: string, delimiter: string): boolean {
  if (data.length === 0 || data.some(({ cells }) => cells.length !== names.length + 1)) return false;
  const [start, ...rest] = first.split(delimiter);
  const isNumbered = data.every(({ cells }) => /^\d+$/.test(cells[0] as string) && !isBlank(cells.at(-1)));
  return isNumbered && start.startsWith('"') && rest.some((cell) => /^-?\d/.test(cell));
}

/** The last parts of a text, less any footer, of which it leaves a note. */
function withoutFooter(
  parts: TextPart[],
  layout: Layout,
  { delimiter, newline, width }: Dialect,
  notes: string[],
): TextPart[] {
  const tail = parts.slice(-2);
  const rowsIn = (text: string, line?: number): HeadRow[] => headRows(text, delimiter, newline, line);
  const all = join(tail.map((part) => part.bytes));
  const textFrom = (start: number): string => new TextDecoder().decode(new Uint8Array(all.subarray(start)));
  let start = all.length;
  for (let line = 0; line < TAIL_LINES && start > 0; line++) start = all.lastIndexOf(newline.charCodeAt(0), start - 1);
  const filled = textFrom(Math.max(start, 0))
    .split(newline)
    .filter((line) => /[^\s,;|]/.test(line));
  const [last] = rowsIn(filled.at(-1) ?? "");
  if (tail.length === 0 || !last || !(mayBeFooter(textsOf(last), width) || layout.skipLines.length > 0)) return parts;
  const footer = findFooter(rowsIn(textFrom(0), tail[0].firstLine).slice(-TAIL_LINES), width, layout, layout.skipLines);
  if (!footer) return parts;
  notes.push(footer.note);
  return parts
    .filter((part) => part.firstLine < footer.line)
    .map(({ bytes, firstLine, size: lines }) => {
      const size = Math.min(lines, footer.line - firstLine);
      let end = 0;
      for (let line = 0; line < size; line++) end = bytes.indexOf(newline.charCodeAt(0), end) + 1;
      return { bytes: bytes.subarray(0, end), firstLine, size };
    });
}

/** Opens delimited text in UTF-8. If it is the bytes of a file on `disk`, its parts are left there. */
export async function openCsv(
  stream: Chunks,
  settings: Settings,
  streaming: boolean,
  disk?: DiskFile,
): Promise<RawTable> {
  const { name, skipLines, padRows, keepHeadings, headerLine = 0 } = settings;
  const where = { name, unit: "line" } as const;
  const { head, newline, after } = await peekLines(stream, HEAD_LINES + headerLine, name);
  const text = decodePart({ bytes: head, firstLine: 1 }, where, newline);
  if (text.split(newline, 1)[0].includes("\0")) throw encodingError(name, settings.encoding);
  const delimiter = settings.delimiter ? givenDelimiter(settings.delimiter) : detectDelimiter(text, newline, settings);
  const rows = headRows(text, delimiter, newline);
  if (rows.length === 0 && text.trim() !== "") throw errorAt(where, 1, BROKEN_QUOTE);
  const { names, header, data, notes } = readHead(rows, where, settings);
  const rule = header && data[0] && isRule(data[0]) ? data.shift() : undefined;
  if (header && hasRowNames(names, data, text.split(newline)[data[0]?.line - 1], delimiter)) names.unshift("");
  const detected = delimiter === "\t" ? detectEscapes(rows.flatMap(({ cells }) => cells as string[])) : undefined;
  const escapes = settings.escapes === undefined ? detected : settings.escapes ? "all" : undefined;
  const dialect: Dialect = { delimiter, newline, width: rowWidth(names, data), padRows, keepHeadings, escapes };
  const layout = { ...where, names, skipLines, keepEmpty: streaming, dialect };
  const above = rule ?? header;
  const firstLine = above ? above.line + linesIn(above.cells as string[], newline) : 1;
  if (rule) notes.push(`${name}, line ${rule.line} underlines the header, and was passed over.`);
  const finish = (parts: TextPart[]): TextPart[] => withoutFooter(parts, layout, dialect, notes);
  const { chunks, start } = after(firstLine - 1);
  const windows = textWindows(chunks, layout, firstLine, streaming ? "stream" : disk ? "index" : "hold", finish);
  return { layout, notes, windows: disk ? storedWindows(windows, disk, start) : windows };
}

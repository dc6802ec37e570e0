// A worksheet's XML (ECMA-376, part 1, clause 18.3). Texts are inline, so that a row is written and let go at once.
import { DAY, InputError, quote } from "@scorecard/runtime";
import { withCommas } from "../input/limits";
import type { Cell } from "./csv";

type Rows = readonly (readonly Cell[])[];

export const SPREADSHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
/** The most characters of a cell that Excel can open. */
const MAX_TEXT = 32_767;
const PIECE_CHARACTERS = 2 ** 17;

/** The places of the styles among `cellXfs`. */
const [BOLD, DATE, DATE_TIME] = [1, 2, 3];
export const STYLES = [
  `<styleSheet xmlns="${SPREADSHEET}"><numFmts count="2">`,
  '<numFmt numFmtId="164" formatCode="yyyy-mm-dd"/><numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>',
  '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>',
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
  '<cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="4"><xf/><xf fontId="1" applyFont="1"/>',
  '<xf numFmtId="164" applyNumberFormat="1"/><xf numFmtId="165" applyNumberFormat="1"/></cellXfs>',
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
].join("");

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\r": "&#13;",
};
/** Markup, what XML cannot hold, and the start of a text such as _x0041_, which a reader takes for an escaped A. */
const ESCAPED = /[&<>"]|[^\t\n -\ufffd]|_(?=x[\da-f]{4}_)/gi;

/** Text in the form that comes back from a workbook as it was. */
export const xmlText = (text: string): string =>
  text.replace(
    ESCAPED,
    (sign) => ENTITIES[sign] ?? `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );

function textCell(text: string, style = ""): string {
  if (text.length > MAX_TEXT) {
    throw new InputError(
      `A cell of a sheet holds at most ${withCommas(MAX_TEXT)} characters, and ${quote(text)} has more.`,
    );
  }
  const space = text === text.trim() ? "" : ' xml:space="preserve"';
  return `<c${style} t="inlineStr"><is><t${space}>${xmlText(text)}</t></is></c>`;
}

function dateCell(time: number): string {
  const days = (time - Date.UTC(1899, 11, 30)) / DAY;
  // The 1900 system counts a 29 February that 1900 did not have.
  return `<c s="${time % DAY === 0 ? DATE : DATE_TIME}"><v>${days < 61 ? days - 1 : days}</v></c>`;
}

/** A cell with no reference follows the one before it. */
function cellXml(cell: Cell): string {
  if (typeof cell === "number" && Number.isFinite(cell)) return `<c><v>${cell}</v></c>`;
  if (cell === undefined || cell === null || cell === "" || Number.isNaN(cell.valueOf())) return "<c/>";
  if (cell instanceof Date) return dateCell(cell.getTime());
  return typeof cell === "boolean" ? `<c t="b"><v>${Number(cell)}</v></c>` : textCell(String(cell));
}

function columnsXml(rows: Rows): string {
  const widths: number[] = [];
  for (const row of rows.slice(0, 200)) {
    for (const [j, cell] of row.entries()) {
      widths[j] = Math.max(widths[j] ?? 0, typeof cell === "string" ? Math.min(cell.length, 60) : 10);
    }
  }
  const columns = widths.map((width, j) => `<col min="${j + 1}" max="${j + 1}" width="${width + 2}" customWidth="1"/>`);
  return columns.length > 0 ? `<cols>${columns.join("")}</cols>` : "";
}

/** A sheet in pieces. Its first row is bold and stays in view. */
export function* sheetXml(rows: Rows): Generator<string> {
  const pane = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  const titles = (rows[0] ?? []).map((cell) => textCell(String(cell ?? ""), ` s="${BOLD}"`));
  let piece = `<worksheet xmlns="${SPREADSHEET}"><sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews>`;
  piece += `${columnsXml(rows)}<sheetData><row r="1">${titles.join("")}</row>`;
  for (let row = 1; row < rows.length; row++) {
    piece += `<row r="${row + 1}">${Array.from(rows[row], cellXml).join("")}</row>`;
    if (piece.length < PIECE_CHARACTERS) continue;
    yield piece;
    piece = "";
  }
  yield `${piece}</sheetData></worksheet>`;
}

import type { Context } from "@scorecard/numerics";
import { InputError, optionName, quote } from "@scorecard/runtime";
import { collect } from "../../input/bytes";
import { namesFound } from "../../input/header";
import { CELL_BYTES, checkMemory, checkSize, isOutOfMemory, LIMITS, withCommas } from "../../input/limits";
import { type Settings, wantedIn } from "../../input/options";
import { namesOf, type RawTable } from "../../input/raw-table";
import { fromGrid, type GridRows, gridHead, gridRows } from "../in-memory";
import type { ZipEntry } from "../zip";
import { type Book, readBook } from "./book";
import { cellName, readSheet, type Sheet } from "./sheet";

/** A parsed sheet takes about this many times the size of its XML. */
const PARSED_SIZE = 2;

type Named = Sheet & { readonly name: string };

/** The sheet that was asked for, or else those that are not hidden. */
function candidates({ sheets }: Book, { name, sheet }: Settings): Book["sheets"] {
  const tables = sheets.filter((each) => each.path);
  if (sheet === undefined)
    return tables.some((each) => !each.isHidden) ? tables.filter((each) => !each.isHidden) : tables;
  const found = sheets.find((each) => each.name === sheet) ?? sheets[Number(sheet) - 1];
  if (found?.path) return [found];
  const cause = found ? `has only a chart on sheet ${quote(found.name)}` : `has no sheet ${quote(sheet)}`;
  const listed = tables.map((each) => quote(each.name)).join(", ");
  throw new InputError(`${name} ${cause} for ${optionName("sheet")}. Its sheets are ${listed}.`, "sheet");
}

/** The only sheet that has the most of the expected names. */
function chooseSheet(sheets: readonly Named[], settings: Settings): Named {
  const { name, expected } = settings;
  const filled = sheets.filter((each) => each.grid.length > 0);
  if (filled.length === 0) throw new InputError(`${name} is empty.`);
  const found = filled.map(({ grid }) => Math.max(...gridHead(grid, settings).map((row) => namesFound(row, expected))));
  const best = filled.filter((_, i) => found[i] === Math.max(...found));
  if (best.length === 1) return best[0];
  const listed = best.map((each) => quote(each.name)).join(", ");
  throw new InputError(
    `${name} has several sheets that could be the table: ${listed}. Choose one with ${optionName("sheet")}.`,
    "sheet",
  );
}

/** The parser reads an unfinished tag again with each piece, so a long sheet has only so many. */
const [MOST_PIECES, LEAST_PIECE_BYTES] = [32, 2 ** 20];

/** A sheet's XML as it is unpacked. */
async function* piecesOf(entry: ZipEntry, { onProgress, signal }: Context = {}): AsyncGenerator<string> {
  const size = Math.max(LEAST_PIECE_BYTES, entry.size / MOST_PIECES);
  const total = Math.floor(entry.size / size) + 1;
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [piece, bytes, done] = ["", 0, 0];
  for await (const chunk of entry.unpack()) {
    piece += decoder.decode(chunk, { stream: true });
    bytes += chunk.length;
    if (bytes < (done + 1) * size) continue;
    signal?.throwIfAborted();
    // The parser would end a tag at a > in an attribute that is cut short.
    const cut = Math.max(0, piece.lastIndexOf("<"));
    yield piece.slice(0, cut);
    piece = piece.slice(cut);
    onProgress?.({ stage: "Reading the sheet", done: ++done, total });
  }
  yield piece + decoder.decode();
}

async function readSheets(entries: ReadonlyMap<string, ZipEntry>, settings: Settings) {
  const { name, memory, context } = settings;
  // The archive's index gives the sizes, so too much is refused before any is unpacked.
  const files = new Map(
    [...entries].filter(([path]) => /\.(xml|rels)$/i.test(path)).map(([path, entry]) => [path.toLowerCase(), entry]),
  );
  const size = [...files.values()].reduce((sum, entry) => sum + entry.size, 0);
  checkSize(name, size, LIMITS.documentBytes);
  checkMemory(name, size * PARSED_SIZE, memory?.heap);
  const entryAt = (path: string): ZipEntry => files.get(path.toLowerCase()) as ZipEntry;
  const read = async (path: string): Promise<string> => {
    const entry = entryAt(path);
    return new TextDecoder("utf-8", { fatal: true }).decode(await collect(entry.unpack(), name, entry.size));
  };
  let earlierCells = 0;
  const checkSpan = (rows: number, columns: number): void => {
    const cells = earlierCells + rows * columns;
    if (cells > LIMITS.sheetCells) {
      throw new InputError(
        `${name} spans ${withCommas(cells)} cells, and the limit is ${withCommas(LIMITS.sheetCells)}. Is there a stray value far from the table?`,
      );
    }
    checkMemory(name, cells * CELL_BYTES, memory?.heap);
  };
  try {
    const book = await readBook(read);
    const sheets: Named[] = [];
    for (const each of candidates(book, settings)) {
      const sheet = await readSheet(piecesOf(entryAt(each.path as string), context), book, checkSpan);
      earlierCells += sheet.grid.length * sheet.width;
      sheets.push({ ...sheet, name: each.name, grid: Array.from(sheet.grid, (row = []) => row) });
    }
    return { book, sheets };
  } catch (error) {
    throw error instanceof InputError || isOutOfMemory(error) || context?.signal?.aborted
      ? error
      : new InputError(`${name} is a damaged workbook.`);
  }
}

/** Gives each cell of a merged range, within the rows from `top` up to `end`, the value that the range shows. */
function fillMerged({ grid, merged, width }: Sheet, across: boolean, top = 0, end = grid.length): void {
  let filled = 0;
  for (const [[firstRow, first], [lastRow, last]] of merged) {
    const value = grid[firstRow]?.[first];
    if (value === undefined || firstRow < top) continue;
    // Ranges that overlap, as no spreadsheet saves them, could take any time.
    for (let row = firstRow; row <= lastRow && row < end && filled <= grid.length * width; row++) {
      for (let column = first; column <= (across ? last : first) && column < width; column++, filled++)
        grid[row][column] = value;
    }
  }
}

/** A formula with no saved value must not pass for a missing value in a column that is used. */
function checkCalculated(
  { uncalculated }: Sheet,
  rows: GridRows,
  names: readonly string[],
  name: string,
  settings: Settings,
): void {
  const { lenient, expected, skipLines } = settings;
  const isWanted = wantedIn(settings);
  const isExcluded = (column: string): boolean =>
    lenient !== true && !!lenient?.includes(column) && !expected.includes(column);
  const used = names.map((column) => isWanted(column) && !isExcluded(column));
  const cell = uncalculated.find(
    ([row, column]) =>
      row + 1 >= rows.headerLine && used[column] && !skipLines.includes(row + 1) && row + 1 < rows.footerLine,
  );
  if (!cell) return;
  throw new InputError(
    `${name}, cell ${cellName(cell)}: the formula in column ${quote(names[cell[1]])} has no saved value. Open the workbook in a spreadsheet program and save it again.`,
  );
}

export async function openWorkbook(entries: ReadonlyMap<string, ZipEntry>, settings: Settings): Promise<RawTable> {
  const { book, sheets } = await readSheets(entries, settings);
  const sheet = chooseSheet(sheets, settings);
  const name = book.sheets.length > 1 ? `${settings.name}, sheet ${quote(sheet.name)}` : settings.name;
  // A title or a footnote that is merged across the table must stay one cell, to be told from its rows.
  fillMerged(sheet, false);
  const rows = gridRows(name, sheet.grid, settings);
  fillMerged(sheet, true, rows.headerLine, rows.footerLine - 1);
  checkCalculated(sheet, rows, namesOf(rows), name, settings);
  if (sheet.hiddenRows > 0)
    rows.notes.push(
      `${name}: ${withCommas(sheet.hiddenRows)} of its rows are hidden or filtered out, and were read too.`,
    );
  return fromGrid(name, sheet.grid, settings, false, rows);
}

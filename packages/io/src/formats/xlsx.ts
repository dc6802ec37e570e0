import { InputError, quote } from "@scorecard/runtime";
import { unzipSync } from "fflate";
import readWorkbook, { type Sheet } from "read-excel-file/universal";
import { namesHeld } from "../header";
import { checkMemory, checkSize, LIMITS } from "../limits";
import type { Settings } from "../read-options";
import type { Source } from "../source";
import { gridHead, gridSource } from "./cells";

/** A parsed sheet takes about this many times the size of its XML. */
const PARSED_SIZE = 3;

async function readSheets(bytes: Uint8Array, { name, memory }: Settings): Promise<Sheet[]> {
  let size = 0;
  try {
    // The archive's index gives the sizes, so nothing is unpacked yet.
    unzipSync(bytes, {
      filter({ originalSize }) {
        size += originalSize;
        return false;
      },
    });
    checkSize(name, size, LIMITS.documentBytes);
    checkMemory(name, size * PARSED_SIZE, memory?.heap);
    return await readWorkbook(bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is damaged, or is a zip archive that is not an xlsx workbook.`);
  }
}

/** The sheet that was asked for, or else the only one that has the most of the expected names. */
function chooseSheet(sheets: readonly Sheet[], settings: Settings): Sheet {
  const { name, sheet, expected } = settings;
  if (sheet !== undefined) {
    const found = sheets.find((each) => each.sheet === sheet) ?? sheets[Number(sheet) - 1];
    if (found) return found;
    const listed = sheets.map((each) => quote(each.sheet)).join(", ");
    throw new InputError(`${name} has no sheet ${quote(sheet)} for --sheet. Its sheets are ${listed}.`);
  }
  const filled = sheets.filter((each) => each.data.length > 0);
  if (filled.length === 0) throw new InputError(`${name} is empty.`);
  const held = filled.map(({ data }) => Math.max(...gridHead(data, settings).map((row) => namesHeld(row, expected))));
  const best = filled.filter((_, i) => held[i] === Math.max(...held));
  if (best.length === 1) return best[0];
  const listed = best.map((each) => quote(each.sheet)).join(", ");
  throw new InputError(`${name} has several sheets that could be the table: ${listed}. Choose one with --sheet.`);
}

export async function openWorkbook(bytes: Uint8Array, settings: Settings, keepEmpty: boolean): Promise<Source> {
  const sheets = await readSheets(bytes, settings);
  const { sheet, data } = chooseSheet(sheets, settings);
  const name = sheets.length > 1 ? `${settings.name}, sheet ${quote(sheet)}` : settings.name;
  return gridSource(name, data, settings, keepEmpty);
}

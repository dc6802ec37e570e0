import { InputError, optionName, quoteList } from "@scorecard/runtime";
import { collect, type Folder, type SeekableFile, seekable } from "../input/bytes";
import { checkMemory, checkSize, LIMITS } from "../input/limits";
import type { Settings } from "../input/options";
import { unreadable } from "./other-formats";
import { isPart } from "./parquet/folder";
import type { ZipEntry } from "./zip";

type Entries = ReadonlyMap<string, ZipEntry>;

/** Documents that are zip archives, each by a file that only it holds. */
const DOCUMENTS = {
  "xl/workbook.bin": "a binary workbook (.xlsb)",
  "content.xml": "an OpenDocument file (.ods)",
  "word/document.xml": "a Word document",
  "ppt/presentation.xml": "a PowerPoint presentation",
  "Index/Document.iwa": "a Numbers document",
};

/** The likeliest names of tables first. */
const TABLE_NAMES = [
  /\.(csv|tsv|xls[xm]|parquet|sas7bdat|jsonl|ndjson)(\.gz)?$/i,
  /^(?!.*(readme|licen[cs]e)).*\.(txt|dat|data|json)$/i,
  /./,
];

/** The file of an archive that is the table: the one that `sheet` names, or the only one that could be. */
export function tableIn(entries: Entries, { name, sheet }: Settings): string {
  for (const [path, format] of Object.entries(DOCUMENTS)) if (entries.has(path)) throw unreadable(name, format);
  const paths = [...entries.keys()];
  const named = paths.find((path) => path === sheet) ?? paths.find((path) => path.endsWith(`/${sheet}`));
  const tables = named
    ? [named]
    : TABLE_NAMES.map((pattern) => paths.filter((path) => pattern.test(path))).find((found) => found.length > 0);
  if (!tables) throw new InputError(`${name} is an empty zip archive.`);
  if (tables.length === 1) return tables[0];
  const listed = quoteList(tables, 12);
  throw new InputError(
    `${name} holds several files that could be the table: ${listed}. Choose one with ${optionName("sheet")}.`,
    "sheet",
  );
}

/** The files of an archive, unpacked, if it is a folder of Parquet parts as Spark names them. */
export async function folderIn(entries: Entries, { name, sheet, memory }: Settings): Promise<Folder | undefined> {
  const parts = [...entries].filter(([path]) => isPart(path));
  if (sheet !== undefined || parts.length === 0 || !parts.every(([path]) => /=|(^|\/)(part|data_|\d)[^/]*$/.test(path)))
    return undefined;
  const size = parts.reduce((sum, [, entry]) => sum + entry.size, 0);
  checkSize(name, size, LIMITS.parquetBytes);
  checkMemory(name, size, memory?.total);
  const folder = new Map<string, SeekableFile>();
  for (const [path, entry] of entries) {
    folder.set(path, seekable(isPart(path) ? await collect(entry.unpack(), name, entry.size) : new Uint8Array(0)));
  }
  return folder;
}

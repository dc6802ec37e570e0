// The parts of an xlsx workbook, and their archive (ECMA-376, parts 1 and 2).
import { InputError } from "@scorecard/runtime";
import { utf8 } from "../input/bytes";
import { withCommas } from "../input/limits";
import type { Cell } from "./csv";
import { SPREADSHEET, STYLES, sheetXml, xmlText } from "./sheet-xml";

export interface Sheet {
  readonly name: string;
  /** The first row is the header. */
  readonly rows: readonly (readonly Cell[])[];
}

/** What Excel can open. */
const [MAX_ROWS, MAX_COLUMNS, MAX_NAME] = [1_048_576, 16_384, 31];

export function checkSheetSize(rows: number, columns: number): void {
  if (rows <= MAX_ROWS && columns <= MAX_COLUMNS) return;
  throw new InputError(
    `A sheet holds at most ${withCommas(MAX_ROWS)} rows and ${withCommas(MAX_COLUMNS)} columns. Write CSV or Parquet instead.`,
  );
}

/** Makes each name one that Excel allows, and that differs from the others in more than letter case. */
function sheetNames(sheets: readonly Sheet[]): string[] {
  const taken = new Set<string>();
  return sheets.map((sheet) => {
    const base = sheet.name.replace(/[[\]/\\:*?\p{Cc}]|^'|'$/gu, "_") || "Sheet";
    let name = base.slice(0, MAX_NAME);
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${base.slice(0, MAX_NAME - 5)} ${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
/** Excel may refuse the Zip64 archive that a larger part needs. */
const MAX_PART_BYTES = 2 ** 32 - 2;

function relationships(links: readonly { type: string; path: string }[]): string {
  const lines = links.map(
    ({ type, path }, i) => `<Relationship Id="rId${i + 1}" Type="${RELATIONSHIPS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${lines.join("")}</Relationships>`;
}

/** Each part's path in the archive, and its XML in pieces. */
function partsOf(sheets: readonly Sheet[]): [string, Iterable<string>][] {
  const linked = [
    ...sheets.map(({ rows }, i) => ({ type: "worksheet", path: `worksheets/sheet${i + 1}.xml`, xml: sheetXml(rows) })),
    { type: "styles", path: "styles.xml", xml: [STYLES] },
  ];
  const tabs = sheetNames(sheets).map(
    (name, i) => `<sheet name="${xmlText(name)}" sheetId="${i + 1}" r:id="rId${i + 1}"/>`,
  );
  const book = `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONSHIPS}"><bookViews><workbookView/></bookViews><sheets>${tabs.join("")}</sheets></workbook>`;
  const all = [{ type: "sheet.main", path: "workbook.xml", xml: [book] }, ...linked];
  const types = [
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    ...all.map(
      ({ type, path }) =>
        `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
    ),
    "</Types>",
  ];
  return [
    ["[Content_Types].xml", types],
    ["_rels/.rels", [relationships([{ type: "officeDocument", path: "xl/workbook.xml" }])]],
    ["xl/_rels/workbook.xml.rels", [relationships(linked)]],
    ...all.map(({ path, xml }): [string, Iterable<string>] => [`xl/${path}`, xml]),
  ];
}

function streamOf(xml: Iterable<string>): ReadableStream<Uint8Array> {
  const pieces = xml[Symbol.iterator]();
  let size = DECLARATION.length;
  return new ReadableStream({
    start: (controller) => controller.enqueue(utf8(DECLARATION)),
    pull(controller) {
      const next = pieces.next();
      if (next.done) return controller.close();
      const bytes = utf8(next.value);
      size += bytes.length;
      if (size > MAX_PART_BYTES) throw new InputError("A sheet holds at most 4 GB. Write CSV or Parquet instead.");
      controller.enqueue(bytes);
    },
  });
}

/** An xlsx workbook, each sheet with a bold header that stays in view. Text is stored as text, never as a formula. */
export async function writeWorkbook(sheets: readonly Sheet[]): Promise<Uint8Array> {
  for (const { rows } of sheets) checkSheetSize(rows.length, rows[0]?.length ?? 0);
  const { Uint8ArrayWriter, ZipWriter } = await import("@zip.js/zip.js/lib/zip-core-native.js");
  // A fixed date makes the same sheets the same bytes.
  const options = { zip64: false, useWebWorkers: false, extendedTimestamp: false, lastModDate: new Date(2000, 0, 1) };
  const archive = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [path, xml] of partsOf(sheets)) await archive.add(path, streamOf(xml));
  return archive.close();
}

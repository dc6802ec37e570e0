import {
  type ColumnMetaData,
  type CompressionCodec,
  type Compressors,
  type DataPageHeader,
  type FileMetaData,
  parquetRead,
  type SchemaTree,
} from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import { DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { decompressPage, readDataPage } from "hyparquet/src/datapage.js";
import { readPlain } from "hyparquet/src/plain.js";
import { getSchemaPath } from "hyparquet/src/schema.js";
import type { ColumnDecoder, PageHeader } from "hyparquet/src/types.js";
import { snappyUncompressor } from "hysnappy";
import { type SeekableFile, viewOf } from "../../input/bytes";
import { CELL_BYTES, checkMemory } from "../../input/limits";
import { asCell } from "../../input/records";
import { isAllOnes, readRuns } from "./runs";
import { type Cells, cellsOf } from "./values";

/** One Parquet file, and what its footer says. */
export interface ParquetFile {
  readonly name: string;
  readonly bytes: SeekableFile;
  readonly metadata: FileMetaData;
  readonly fields: ReadonlyMap<string, SchemaTree>;
}

/** The rows of one page of a column, which last until the next is asked for. */
export interface Page {
  readonly rows: number;
  readonly cells: Cells;
  /** For each row, the place of its value in `cells` or else −1, unless they are the rows' values in order. */
  readonly indices?: Int32Array;
}

export interface PageOptions {
  readonly keepDigits: boolean;
  /** The bytes of memory that are free. */
  readonly free?: number;
}

const compressors: Compressors = { SNAPPY: snappyUncompressor() };

/** Snappy is the usual codec. The others take a tenth of the time of reading a large table to load. */
async function loadCodecs({ row_groups }: FileMetaData): Promise<void> {
  const isKnown = (codec = "UNCOMPRESSED"): boolean => codec === "UNCOMPRESSED" || codec in compressors;
  if (row_groups.every(({ columns }) => columns.every(({ meta_data }) => isKnown(meta_data?.codec)))) return;
  Object.assign(compressors, (await import("hyparquet-compressors")).compressors);
}

/** A page's header does not say how long it is, and its statistics may hold long texts. */
function headerAt(file: SeekableFile, start: number, size = 1024): { header: PageHeader; end: number } {
  const reader = { view: viewOf(file.read(start, start + size)), offset: 0 };
  const isAll = start + size >= file.size || size >= 2 ** 24;
  try {
    const header = parquetHeader(reader);
    if (reader.offset < size || isAll) return { header, end: start + reader.offset };
  } catch (error) {
    if (isAll) throw error;
  }
  return headerAt(file, start, size * 16);
}

/** A data page's definition levels and its values. Version 2 states the length of the levels, and does not pack them. */
function splitPage(packed: Uint8Array, header: PageHeader, codec: CompressionCodec, isOptional: boolean) {
  const { data_page_header_v2: v2, uncompressed_page_size: size } = header;
  if (v2) {
    const [start, end] = [
      v2.repetition_levels_byte_length,
      v2.repetition_levels_byte_length + v2.definition_levels_byte_length,
    ];
    const rest = packed.subarray(end);
    const values = v2.is_compressed && size > end ? decompressPage(rest, size - end, codec, compressors) : rest;
    return { levels: isOptional && packed.subarray(start, end), values };
  }
  const page = decompressPage(packed, size, codec, compressors);
  const end = isOptional ? 4 + viewOf(page).getUint32(0, true) : 0;
  if (isOptional && header.data_page_header?.definition_level_encoding !== "RLE")
    throw new Error("unsupported encoding of levels");
  return { levels: isOptional && page.subarray(4, end), values: page.subarray(end) };
}

function countOnes(defined: Int32Array): number {
  let count = 0;
  for (let row = 0; row < defined.length; row++) count += defined[row];
  return count;
}

/** Turns each row's 1 or 0 into the place of its value, or −1. */
function spread(defined: Int32Array, indices?: Int32Array): Int32Array {
  for (let row = 0, next = -1; row < defined.length; row++) {
    next += defined[row];
    // A 0 gives a mask of ones, with no branch.
    defined[row] = (indices && next >= 0 ? indices[next] : next) | (defined[row] - 1);
  }
  return defined;
}

function* chunkPages(file: ParquetFile, chunk: ColumnMetaData, rows: number, options: PageOptions): Generator<Page> {
  const { type, codec, path_in_schema: pathInSchema } = chunk;
  const schemaPath = getSchemaPath(file.metadata.schema, pathInSchema);
  const { element } = schemaPath[1];
  const decoder: ColumnDecoder = {
    pathInSchema,
    type,
    element,
    schemaPath,
    codec,
    compressors,
    parsers: DEFAULT_PARSERS,
  };
  const withoutLevels = { ...decoder, schemaPath: schemaPath.slice(0, 1) };
  let scratch = new Int32Array(0);
  // Each page reuses one buffer, since fresh memory costs about as much as decoding into it.
  let buffer = new Uint8Array(0);
  const room = (size: number): Uint8Array => (buffer = buffer.length < size ? new Uint8Array(size) : buffer);
  const aligned = (bytes: Uint8Array): Uint8Array => {
    if (bytes.byteOffset % 8 === 0) return bytes;
    room(bytes.length).set(bytes);
    return buffer.subarray(0, bytes.length);
  };
  let dictionary: Cells | undefined;
  let at = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  for (let left = rows; left > 0; ) {
    const { header, end } = headerAt(file.bytes, at);
    const { data_page_header: v1, data_page_header_v2: v2, dictionary_page_header: entries } = header;
    const { num_values: count = 0, encoding = "" } = v1 ?? v2 ?? entries ?? {};
    if (!(header.compressed_page_size >= 0 && count >= 0 && (entries || count <= left))) throw new Error("Bad page.");
    checkMemory(file.name, header.uncompressed_page_size + count * CELL_BYTES, options.free);
    at = end + header.compressed_page_size;
    const packed = file.bytes.read(end, at, entries ? undefined : room(Math.min(at, file.bytes.size) - end));
    if (entries) {
      const view = viewOf(decompressPage(packed, header.uncompressed_page_size, codec, compressors));
      const stored = readPlain({ view, offset: 0 }, type, count, element.type_length);
      dictionary = cellsOf(stored, decoder, options.keepDigits);
      continue;
    }
    const { levels, values } = splitPage(packed, header, codec, element.repetition_type === "OPTIONAL");
    if (scratch.length < 2 * count) scratch = new Int32Array(2 * count);
    const defined =
      levels && !isAllOnes(levels, count) ? readRuns(levels, 1, scratch.subarray(count, 2 * count)) : undefined;
    const present = defined ? countOnes(defined) : count;
    const indices = encoding.endsWith("_DICTIONARY")
      ? readRuns(values.subarray(1), values[0], scratch.subarray(0, present))
      : undefined;
    const stored =
      indices || present === 0
        ? []
        : readDataPage(aligned(values), { num_values: present, encoding } as DataPageHeader, withoutLevels).dataPage;
    const cells = indices ? (dictionary ?? []) : cellsOf(stored, decoder, options.keepDigits);
    if (!indices && cells.length !== present) throw new Error("Bad page.");
    left -= count;
    yield { rows: count, cells, indices: defined && present < count ? spread(defined, indices) : indices };
  }
}

/** A list, a map or a structure as its JSON text, for the rows of one group. */
async function nestedPage(
  { bytes, metadata }: ParquetFile,
  column: string,
  rowStart: number,
  rows: number,
): Promise<Page> {
  const file = {
    byteLength: bytes.size,
    slice: (start: number, end = bytes.size) => new Uint8Array(bytes.read(start, end)).buffer,
  };
  let cells: unknown[] = [];
  const onComplete = (found: unknown[][]): void => {
    cells = found.map(([value]) => asCell(value));
  };
  await parquetRead({ file, metadata, compressors, columns: [column], rowStart, rowEnd: rowStart + rows, onComplete });
  return { rows, cells };
}

/** The pages of one column through all row groups, each read from the file only when it is asked for. */
export async function* columnPages(file: ParquetFile, column: string, options: PageOptions): AsyncGenerator<Page> {
  const { children, element } = file.fields.get(column) as SchemaTree;
  await loadCodecs(file.metadata);
  let rowStart = 0;
  for (const group of file.metadata.row_groups) {
    const rows = Number(group.num_rows);
    if (children.length > 0 || element.repetition_type === "REPEATED")
      yield await nestedPage(file, column, rowStart, rows);
    else {
      const chunk = group.columns.find((each) => each.meta_data?.path_in_schema[0] === column)?.meta_data;
      yield* chunkPages(file, chunk as ColumnMetaData, rows, options);
    }
    rowStart += rows;
  }
}

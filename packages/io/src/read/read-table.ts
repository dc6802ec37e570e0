import type { Context } from "@scorecard/numerics";
import { openTable } from "../formats/open";
import { type Chunks, type Folder, seekable } from "../input/bytes";
import { type ReadOptions, readSettings } from "../input/options";
import type { Part, RawTable } from "../input/raw-table";
import { buildTable, type ReadTable } from "./build-table";

/** The bytes of a file, whole or as a stream, or the files of a folder. */
export type Bytes = Uint8Array | ArrayBuffer | Chunks | Folder;

export const chunksOf = (bytes: Bytes): Chunks | Folder =>
  ArrayBuffer.isView(bytes) ? seekable(bytes) : "byteLength" in bytes ? seekable(new Uint8Array(bytes)) : bytes;

async function* firstWindows({ windows }: RawTable, lines = Infinity): AsyncGenerator<Part[]> {
  let left = lines;
  for await (const parts of windows) {
    yield parts;
    for (const { size } of parts) left -= size;
    if (left < 0) return;
  }
}

/** Reads CSV, TSV, xlsx, Parquet, SAS, JSON or JSON Lines, plain, gzipped or zipped. The bytes tell the format. */
export async function readTable(bytes: Bytes, options: ReadOptions = {}, context?: Context): Promise<ReadTable> {
  const settings = readSettings(options);
  context?.onProgress?.({ stage: "Reading", done: 0, total: 1 });
  const raw = await openTable(chunksOf(bytes), { ...settings, context }, false);
  return buildTable({ ...raw, windows: firstWindows(raw, settings.firstLines) }, settings, context);
}

/** Reads an array of objects, an object of columns or an Arrow table, and types its text as a file's is typed. */
export async function tableOf(data: object, options: ReadOptions = {}): Promise<ReadTable> {
  const settings = readSettings(options);
  const [{ fromArrow, isArrow }, { fromValue }] = await Promise.all([
    import("../formats/arrow"),
    import("../formats/json"),
  ]);
  return buildTable(isArrow(data) ? fromArrow(data, settings) : fromValue(data, settings, false), settings);
}

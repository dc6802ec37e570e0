import { InputError } from "@scorecard/runtime";

const MB = 2 ** 20;

/** Input past any of these is refused. */
export const LIMITS = {
  columns: 20_000,
  cellCharacters: 1_000_000,
  /** One row of a text file. */
  rowBytes: 4 * MB,
  /** Distinct values in one column of text. */
  categories: 10_000_000,
  /** A text file that is held in memory, or any file in a zip archive, once unpacked. */
  textBytes: 16_384 * MB,
  /** A JSON document, or a workbook once unpacked. */
  documentBytes: 500 * MB,
  /** In a workbook, from A1 to the furthest value of each sheet. */
  sheetCells: 100_000_000,
  /** Parquet, SAS or a zip archive that must be held whole, as one from a pipe or a browser is. */
  parquetBytes: 2000 * MB,
} as const;

/** About what a cell takes on the heap while a library or a list holds it. */
export const CELL_BYTES = 24;

export const withCommas = (value: number): string => value.toLocaleString("en-US");
export const megabytes = (bytes: number): string => `${withCommas(Math.ceil(bytes / MB))} MB`;

export function checkSize(name: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError(`${name} unpacks to more than the limit of ${megabytes(limit)}.`);
}

/** Refuses work that would run out of memory, where the system would end the process with no message. */
export function checkMemory(name: string, bytes: number, free = Infinity): void {
  if (bytes <= free) return;
  throw new InputError(
    `Parsed ${name} needs at least ${megabytes(bytes)} of memory, and ${megabytes(free)} is free. ` +
      "Use fewer rows or columns, or fit from a database.",
  );
}

/** Whether an error says that memory could not be had, as V8, WebAssembly, a worker or the system words it. */
export function isOutOfMemory(error: unknown): boolean {
  const { code = "", message = "" } = Object(error) as { code?: string; message?: string };
  if (["ENOMEM", "ERR_MEMORY_ALLOCATION_FAILED", "ERR_WORKER_OUT_OF_MEMORY", "ERR_WORKER_INIT_FAILED"].includes(code))
    return true;
  return error instanceof RangeError && /allocat|out of memory|WebAssembly\.Memory/i.test(message);
}

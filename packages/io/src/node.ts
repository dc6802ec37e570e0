import type { Pool } from "@scorecard/numerics";
import { createNodePool } from "@scorecard/numerics/node";

export { isOutOfMemory } from "./input/limits";
export { protectInput } from "./node/inputs";
export { readTableFile, scoreFile, startReaders } from "./node/read-file";
export { spool } from "./node/spool";
export { tableFile } from "./node/table-file";
export { type Contents, writeFiles } from "./node/write-files";

/** Worker threads for reading and scoring, by default one for each core. */
export function createPool(threads?: number): Pool {
  // The CommonJS worker starts in two thirds of the time, which counts in a short read.
  return createNodePool(new URL("worker.cjs", import.meta.url), threads);
}

import type { Pool } from "@scorecard/numerics";
import { createNodePool } from "@scorecard/numerics/node";

/** Worker threads for this package, by default one for each core. An idle pool does not keep a process alive. */
export function createPool(threads?: number): Pool {
  return createNodePool(new URL("worker.js", import.meta.url), threads);
}

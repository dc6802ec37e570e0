import type { Pool } from "@scorecard/numerics";
import { createNodePool } from "@scorecard/numerics/node";

/** A pool of threads to pass as `context.pool`. The default is one for each core. */
export function createPool(threads?: number): Pool {
  return createNodePool(new URL("./worker.js", import.meta.url), threads);
}

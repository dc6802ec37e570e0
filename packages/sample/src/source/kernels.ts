import { lazyKernels } from "@scorecard/numerics";
import { KERNELS } from "../kernels.generated";

/** The exports of assembly/index.ts, where each is described. */
interface Program {
  addEntries(sums: number, rows: number, slots: number, table: number): void;
  addHashes(values: number, rows: number, seedA: number, seedB: number, a: number, b: number): void;
  addPairs(table: number, first: number, second: number, width: number, pairs: number, rows: number): void;
  lookUpSteps(values: number, rows: number, bounds: number, count: number, table: number, out: number): void;
}

export const kernels = /* @__PURE__ */ lazyKernels<Program>(KERNELS);

/** The kernels take this many rows at a time, which stay in the processor's cache. */
export const BLOCK = 8192;

import { lazyKernels } from "@scorecard/numerics";
import { KERNELS } from "./kernels.generated";

/** The exports of assembly/index.ts, where each is described. */
interface Program {
  describeRuns(gain: number, level: number, atoms: number): void;
  describeSeparation(good: number, bad: number, chiSquare: number, difference: number, goodWeight: number): void;
  forbidDeadEnds(direction: number, bounds: number): void;
  startTable(table: number, width: number, cost: number): void;
  extendAll(table: number, direction: number, starts: number, keys: number, prefix: number): void;
  predecessor(table: number, middle: number, to: number, k: number, direction: number): number;
  weighRuns(levels: number, gains: number, count: number, ...totalsAndScale: number[]): void;
  describeBins(counts: number, classes: number, groups: number, links: number, levels: number, height: number): void;
  linkBins(from: number, to: number): void;
  mergeBins(bins: number, fewest: number, threshold: number, maxBins: number): number;
}

export const kernels = /* @__PURE__ */ lazyKernels<Program>(KERNELS);

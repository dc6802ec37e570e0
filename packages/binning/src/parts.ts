// What the other Scorecard packages build on. It is not a stable interface.

export { refuseUnmet } from "./check-limits";
export { countColumn } from "./counts/count";
export {
  type CategoryCounts,
  type Cells,
  type CountPlan,
  type Counts,
  categoryCounts,
  filterCells,
  type NumberCounts,
  totalOf,
} from "./counts/counts";
export { GRID } from "./counts/grid";
export * from "./counts/subgrids";
export * from "./cross-validate";
export * from "./fine-classing";
export { type Binning, binCounts, countPlan } from "./fit";
export {
  type BinningOptions,
  binningFields,
  manualFields,
  NO_LIMITS,
  numericCodes,
  type Trend,
  withoutManualLimits,
} from "./options";
export { plausibleRange } from "./plausible-range";
export * from "./search/empirical-bayes";
export { sizeTest } from "./search/limits";
export { bestPartition, type Runs, runIndex, type Shape } from "./search/partition";
export { shortestBetween } from "./shortest-cut";
export { isOrdered, orderedSlots, tallySlots } from "./slots";
export { evidentCodes } from "./special-codes";
export { closestEdges } from "./step-function";

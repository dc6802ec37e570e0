// What the other Scorecard packages build on. It is not a stable interface.
export { countColumn } from "./counts/count";
export * from "./counts/counts";
export { GRID } from "./counts/grid";
export * from "./counts/subgrids";
export * from "./cross-validate";
export * from "./fine-classing";
export { type Binning, binCounts, countPlan, refuseUnmet } from "./fit";
export { type BinningOptions, binningFields, manualFields, NO_LIMITS, numericCodes, type Trend } from "./options";
export { plausibleRange } from "./plausible-range";
export * from "./search/empirical-bayes";
export { sizeTest } from "./search/limits";
export { bestPartition, type Runs, runIndex, type Shape } from "./search/partition";
export { shortestBetween } from "./shortest-cut";
export { isOrdered, orderedSlots, tallySlots } from "./slots";
export { evidentCodes } from "./special-codes";
export { closestEdges } from "./step-function";

export { addRows, drainCells, sortKeys } from "./accumulate";
export { describeBins, linkBins, mergeBins } from "./chimerge";
export { addMark, gridKeys, subgridKeys } from "./keys";
export { describeRuns, describeSeparation, extendAll, forbidDeadEnds, predecessor, startTable } from "./partition";
export { weighRuns } from "./weigh";

export { describeBins, linkBins, mergeBins } from "./chimerge";
export { describeRuns, extendAll, predecessor, startTable } from "./partition";

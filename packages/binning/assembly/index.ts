export { describeBins, linkBins, mergeBins } from "./chimerge";
export { describe, extend, predecessor } from "./partition";

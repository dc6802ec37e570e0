export { tableOfArrays } from "../arrays";
export { eachBlock, openBlock } from "../block";
export { chunkCount, chunkRows } from "../chunks";
export { type Design, designOf } from "../design";
export { fitDesign } from "../fit";
export {
  combine,
  type Frame,
  fillFrom,
  narrow,
  type Source,
  valueIn,
  valuesOf,
  widen,
} from "../frame";
export { linearBaseline, linearFrame, linearMeat } from "../linear";
export { ascendFrom, isSound, logisticBaseline, scalesOf } from "../logistic";
export { differentiatorOf } from "../logistic-rows";
export { crossProducts } from "../products";
export { MAX_RESIDENT_CELLS, ResidentRows } from "../resident";
export { runOnTable } from "../sharing";
export { setAsideWarnings } from "../summary";

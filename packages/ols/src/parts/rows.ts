export { tableOfArrays } from "../arrays";
export { eachBlock, openBlock } from "../block";
export { type Design, designOf } from "../design";
export { fitDesign } from "../fit";
export { linearBaseline, linearFrame, linearMeat } from "../linear";
export { isSound, logisticBaseline, scalesOf } from "../logistic";
export { differentiatorOf } from "../logistic-rows";
export { crossProducts } from "../products";
export { MAX_RESIDENT_CELLS, ResidentRows } from "../resident";
export { runOnTable } from "../sharing";
export {
  chunkCount,
  chunkRows,
  combine,
  type Frame,
  fillFrom,
  narrow,
  type Source,
  valueIn,
  valuesOf,
  widen,
} from "../source";
export { setAsideWarnings } from "../summary";

// The pieces that @scorecard/stepwise builds on. They trust their input.

export { tableOfArrays } from "./arrays";
export { Basis, basisOf, COLLINEAR, type Gram, gramOf } from "./basis";
export { eachBlock, openBlock } from "./block";
export { chunkCount, chunkRows } from "./chunks";
export { spreadOf, whyCollinear } from "./collinearity";
export { inverseOf, multiply, sandwich, submatrix, waldStatistic } from "./covariance";
export { type Design, designOf } from "./design";
export { fitDesign } from "./fit";
export {
  combine,
  type Frame,
  fillFrom,
  narrow,
  type Source,
  valueIn,
  valuesOf,
  widen,
} from "./frame";
export { linearBaseline, linearFrame, linearMeat } from "./linear";
export { ascendFrom, isSound, logisticBaseline, scalesOf } from "./logistic";
export { differentiatorOf } from "./logistic-rows";
export { type Baseline, INTERCEPT, measuresOf } from "./measures";
export type { Ascent } from "./newton";
export { crossProducts } from "./products";
export { MAX_RESIDENT_CELLS, ResidentRows } from "./resident";
export { runOnTable } from "./sharing";
export { overallTest, termPValue } from "./significance";
export { setAsideWarnings } from "./summary";

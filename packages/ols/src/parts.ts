// The pieces that @scorecard/stepwise builds on. They trust their input.

export { tableOfArrays } from "./arrays";
export * from "./basis";
export * from "./block";
export * from "./collinearity";
export * from "./covariance";
export * from "./design";
export { fitDesign } from "./fit";
export * from "./linear";
export * from "./logistic";
export * from "./logistic-rows";
export * from "./measures";
export { type Ascent, newton } from "./newton";
export { crossProducts } from "./products";
export * from "./sharing";
export * from "./significance";
export * from "./source";
export { setAsideWarnings } from "./summary";
export * from "./vectors";

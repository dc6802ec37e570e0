export { type Predictors, tableOf, type WithArrays } from "./arrays";
export type { Encoding } from "./encoding";
export type { SetAside } from "./estimate";
export { type ArrayOptions, fitLogit, fitOls, fitRegression } from "./fit";
export { type Intervals, type PredictOptions, predict, predictIntervals } from "./predict";
export type * from "./regression";

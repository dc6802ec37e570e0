export { type Predictors, tableOf, type WithArrays } from "./arrays";
export { correlationsOf, vifOf } from "./collinearity";
export { addDerivatives, type Derivatives, type LogisticRows, logisticDerivatives } from "./derivatives";
export type { Encoding } from "./encoding";
export { type ArrayOptions, fitLogit, fitOls, fitRegression } from "./fit";
export { type LogisticSolution, type NewtonOptions, newton, solveLogistic } from "./newton";
export { columnFields, modelFields, type RegressionOptions, regressionFields } from "./options";
export { type Intervals, type PredictOptions, predict, predictIntervals } from "./predict";
export type * from "./regression";

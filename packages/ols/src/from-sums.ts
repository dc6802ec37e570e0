export { correlationsOf, vifOf } from "./collinearity";
export { addDerivatives, type Derivatives, type LogisticRows, logisticDerivatives } from "./derivatives";
export { type LogisticSolution, type NewtonOptions, newton, solveLogistic } from "./newton";

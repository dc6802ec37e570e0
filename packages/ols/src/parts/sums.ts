export { Basis, basisOf, COLLINEAR, type Gram, gramOf } from "../basis";
export { spreadOf, whyCollinear } from "../collinearity";
export { inverseOf, multiply, sandwich, submatrix, waldStatistic } from "../covariance";
export { type Baseline, INTERCEPT, measuresOf } from "../measures";
export type { Ascent } from "../newton";
export { overallTest, termPValue } from "../significance";

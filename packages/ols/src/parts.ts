// The pieces that @scorecard/stepwise builds on. They trust their input.
export * from "./basis";
export * from "./collinearity";
export * from "./covariance";
export * from "./measures";
export * from "./significance";
export * from "./vectors";
export * from "./work";

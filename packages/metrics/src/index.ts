export type { Labels } from "@scorecard/runtime";
export * from "./calibration";
export * from "./classification";
export * from "./concentration";
export { countRisks, type RiskCounts } from "./counts";
export * from "./delong";
export * from "./losses";
export * from "./psi";
export * from "./ranking";

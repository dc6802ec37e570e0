export type { Labels } from "@scorecard/runtime";
export * from "./classification";
export { countRisks, type RiskCounts } from "./counts";
export * from "./delong";
export * from "./losses";
export * from "./psi";
export * from "./ranking";

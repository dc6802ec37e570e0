export * from "./classification";
export { countRisks, type Labels, type RiskCounts } from "./counts";
export * from "./delong";
export * from "./losses";
export * from "./psi";
export * from "./ranking";

export { type Comparison, challenge, compareModels } from "./compare";
export type { ShareComparison } from "./compare-shares";
export { compareFields } from "./options";
export type { ModelSummary } from "./summary";
export { ownCardFields, type Tuning, tuneFields, tuneModel } from "./tune";

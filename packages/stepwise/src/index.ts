export * from "./from-sums";
export { type SearchOptions, type StepwiseOptions, searchFields, stepwiseFields } from "./options";
export * from "./select";
export type { Refusal, Selection, Step } from "./selection";

export * from "./from-sums";
export { type SearchOptions, type StepwiseOptions, searchFields, stepwiseFields } from "./options";
export type { Refusal, Selection, Step } from "./search";
export * from "./select";

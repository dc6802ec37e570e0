export * from "./from-sums";
export { type SearchOptions, searchFields } from "./options";
export type { Refusal, Selection, Step } from "./search";

// Only `export *` here: one named re-export would make esbuild put all of these in the chunk of any importer.
export * from "./from-sums";
export * from "./options";
export * from "./select";
export type { Refusal, Selection, Step } from "./selection";

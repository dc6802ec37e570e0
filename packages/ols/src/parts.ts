// The pieces that @scorecard/stepwise builds on. They trust their input.
// Only `export *` here: one named re-export would make esbuild put all of these in the chunk of any importer.
export * from "./parts/rows";
export * from "./parts/sums";

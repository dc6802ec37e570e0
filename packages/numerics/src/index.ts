// Only `export *` here: one named re-export would make esbuild put all of these in the chunk of any importer.
export * from "./memory";
export * from "./pool";
export * from "./quantiles";
export * from "./random";
export * from "./rank";
export * from "./student";
export * from "./tails";
export * from "./vectors";
export * from "./wasm";

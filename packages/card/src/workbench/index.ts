export * from "./edits";
export * from "./effect";
export * from "./preview";
export * from "./ruler";
export * from "./split";

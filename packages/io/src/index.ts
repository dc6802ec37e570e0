export * from "./read-options";

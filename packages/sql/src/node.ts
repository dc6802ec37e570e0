export * from "./connect";
export * from "./open";

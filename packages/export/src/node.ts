export * from "./verify/verify";

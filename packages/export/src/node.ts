export { engineFields } from "./engines/engine";
export * from "./verify";
export * from "./write";

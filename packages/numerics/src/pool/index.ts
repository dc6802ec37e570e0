export * from "./browser";
export { BREATH_MS, breathe } from "./jobs";
export { INLINE } from "./pool";
export type { TaskModules } from "./serve";
export * from "./task";
export * from "./work";

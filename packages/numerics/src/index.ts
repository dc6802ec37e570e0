export * from "./distributions";
export * from "./memory";
export * from "./pool/browser";
export { BREATH_MS, breathe } from "./pool/jobs";
export { INLINE } from "./pool/pool";
export type { TaskModules } from "./pool/serve";
export * from "./pool/task";
export * from "./random";
export * from "./wasm";

export * from "./calibrate";
export type { Drift, DriftStatus, ShareShift, VariableDrift } from "./drift";
export { type Monitoring, monitorCard, monitorFields } from "./monitor";
export * from "./refit";

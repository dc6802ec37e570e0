export * from "./calibrate";
export type { Drift, DriftStatus, ShareShift, VariableDrift } from "./drift";
export * from "./monitor";
export * from "./refit";

export {
  addCut,
  automaticBins,
  type Editing,
  type Extra,
  extrasOf,
  mergeBins,
  moveCategory,
  moveCut,
  placeExtra,
  withLimits,
} from "./edits";
export * from "./effect";
export * from "./formula";
export * from "./over-time";
export * from "./points-lost";
export * from "./preview";
export * from "./rescale";
export { placeOf, type Ruler, rulerOf, stopsFor } from "./ruler";
export * from "./split";

export {
  addCut,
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
export * from "./preview";
export { placeOf, type Ruler, rulerOf, stopsFor } from "./ruler";
export * from "./split";

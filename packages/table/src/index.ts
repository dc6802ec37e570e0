export * from "./arrays";
export { codeCategories, columnFrom, tableFrom } from "./build";
export { classesOf, classSizes, MAX_CLASSES } from "./classes";
export * from "./dates";
export * from "./drop-outcomes";
export * from "./guess-target";
export { hasManyValues } from "./ids-and-dates";
export * from "./levels";
export * from "./missing-markers";
export * from "./origin";
export * from "./outcome";
export * from "./outcome-lists";
export * from "./roles";
export {
  labelRows,
  labelShares,
  type Outcomes,
  type Sample,
  takeSample,
  unlabelledRows,
  withoutZeroWeights,
} from "./sample";
export { shareFields } from "./shares";
export * from "./spellings";
export { refuseStrayText, STRAY_SHARE, strayText } from "./stray-text";
export * from "./summary";
export * from "./table";
export * from "./take";
export * from "./unusable";
export * from "./weights";
export * from "./words";

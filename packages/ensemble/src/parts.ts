// What @scorecard/card and the applications build on. It is not public, and may change in any release.
export { LARGE_SAMPLE, TUNED_BINS } from "./boosting/tuned";
export { multiclassDataset } from "./data/arrays";
export { forManyFits } from "./data/coding";
export { datasetOf, type LeftOut, leaveOut, rarerRows, sizeOf, takeDataset } from "./data/dataset";
export { classTotals } from "./data/weights";
export { type Measures, type Metric, measure } from "./prediction/measures";
export { predictTable } from "./prediction/predictor";
export type { Params } from "./search/grid";
export { parseGrid } from "./search/parse-grid";
export { type Permuted, permutationImportanceAsync } from "./search/permutation";
export { within } from "./search/progress";
export { type Search, searchFields } from "./search/search";
export { holdoutOf } from "./splits/frequencies";
export { splitDataset, splitFields } from "./splits/split-dataset";
export { foldTaker } from "./splits/take-fold";

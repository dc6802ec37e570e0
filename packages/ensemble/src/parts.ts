// What @scorecard/card and the applications build on. It is not public, and may change in any release.
export { TUNED_BINS } from "./boosting/tuned";
export { multiclassDataset } from "./data/arrays";
export { forManyFits } from "./data/binning";
export { datasetOf, type LeftOut, leaveOut, sizeOf, takeDataset } from "./data/dataset";
export { type Measures, type Metric, measure } from "./prediction/measures";
export { predictTable } from "./prediction/predictor";
export type { Params } from "./search/grid";
export { within } from "./search/learner";
export { parseGrid } from "./search/parse-grid";
export { type Permuted, permutationImportanceAsync } from "./search/permutation";
export { type Search, searchFields } from "./search/search";
export { holdoutOf } from "./splits/frequencies";
export { splitDataset, splitFields } from "./splits/split-dataset";
export { foldTaker } from "./splits/take-fold";

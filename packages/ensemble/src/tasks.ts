export { boostOnWorker, boostTrials } from "./boosting/boost";
export { learnRules } from "./data/binning";
export { voteOutOfBag } from "./forest/out-of-bag";
export { growTrees } from "./forest/splitting";
export { solveOneSvm } from "./linear/svm";
export { predictBlocks } from "./prediction/predictor";
export { shuffleColumns } from "./search/permutation";

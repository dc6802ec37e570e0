export { joinCrew } from "./boosting/crew";
export { boostTrials } from "./boosting/rounds";
export { learnRules } from "./data/learn";
export { growTrees } from "./forest/grow-trees";
export { voteOutOfBag } from "./forest/out-of-bag";
export { solveOneSvm } from "./linear/svm";
export { predictBlocks } from "./predict";
export { shuffleColumns } from "./search/permutation";

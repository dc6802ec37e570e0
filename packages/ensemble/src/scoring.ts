// All that a service needs to load and score a model. It loads no kernels and starts no threads.
export type { LinearModel, Model, SavedModel, TreeModel } from "./model/model";
export { createModelScorer } from "./model/scorer";
export { loadModel, sealModel } from "./model/storage";

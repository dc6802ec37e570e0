export { bin } from "./bin-column";
export * from "./source/tasks";
export { testDealtFold } from "./validation/folds/test-fold";

export { bin } from "./bin-column";
export * from "./source/tasks";

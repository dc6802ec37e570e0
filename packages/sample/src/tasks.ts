export { screenRows } from "./safety/unsafe";
export * from "./source/tasks";

// Hot loops test at their end, because V8 moves work that does not change out of no other kind of loop.
export * from "./forest/node";
export { searchNode } from "./forest/search";
export * from "./gradients";
export * from "./histogram";
export * from "./scan";
export * from "./sort";
export { partition } from "./split";
export * from "./vector";

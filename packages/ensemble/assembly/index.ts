// Hot loops test at their end, because V8 moves work that does not change out of no other kind of loop.
export * from "./cut";
export { writeDistances } from "./distances";
export * from "./forest/node";
export { searchNode } from "./forest/search";
export * from "./gradients";
export { descendHinge } from "./hinge";
export * from "./histogram";
export { partition } from "./partition";
export * from "./predictor";
export { fetched } from "./prefetch";
export { scanHistogram } from "./scan";
export * from "./sort";
export { addScaled, dot, multiply, toKernel } from "./vector";

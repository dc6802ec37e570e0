export * from "./card-learner";
export * from "./compare";
export type { Lacking } from "./lacking";
export type { Standing } from "./standing";

import { shape, type Values } from "@scorecard/runtime";
import { commonFields, maxBinsField } from "../data/options";
import { classWeightField } from "../data/weights";

const candidatesShape = shape.either("How many columns each node draws to choose from.", [
  shape.choice("A function of the number of columns.", ["sqrt", "log2", "all"]),
  shape.number("A count, or below 1 a share.", { exclusiveMinimum: 0 }),
]);

export const treeFields = {
  criterion: shape.choice("The measure of impurity.", ["gini", "entropy"], { default: "gini" }),
  maxDepth: shape.optional(shape.integer("The most splits from the root to a leaf.", { minimum: 1 })),
  maxLeaves: shape.optional(shape.integer("The most leaves. The best splits are made first.", { minimum: 2 })),
  minSplit: shape.integer("The fewest rows that may be split.", { default: 2, minimum: 2 }),
  minLeaf: shape.integer("The fewest rows in a leaf.", { default: 1, minimum: 1, maximum: 1e9 }),
  minLeafShare: shape.number("The smallest share of all weight in a leaf.", { default: 0, minimum: 0, maximum: 0.5 }),
  minGain: shape.number("The least that a split must lower the tree's mean impurity.", { default: 0, minimum: 0 }),
  pruning: shape.number("Cut back branches that lower the mean impurity by less than this a split.", {
    default: 0,
    minimum: 0,
  }),
  maxFeatures: { ...candidatesShape, default: "all" } as typeof candidatesShape,
  classWeight: classWeightField("none"),
  maxBins: maxBinsField,
  ...commonFields,
};

export const forestFields = {
  trees: shape.integer("The number of trees.", { default: 100, minimum: 1, maximum: 100_000 }),
  ...treeFields,
  maxFeatures: { ...candidatesShape, default: "sqrt" } as typeof candidatesShape,
  bootstrap: shape.flag("Grow each tree on rows drawn with replacement.", { default: true }),
  rowShare: shape.number("Draws for each tree, as a share of the rows.", {
    default: 1,
    exclusiveMinimum: 0,
    maximum: 1,
  }),
  outOfBag: shape.flag("Also measure the forest on the rows that each tree did not draw.", { default: false }),
  engine: shape.choice("What grows the trees.", ["native", "ml-random-forest"], { default: "native" }),
};

export type TreeOptions = Values<typeof treeFields>;
export type ForestOptions = Values<typeof forestFields>;

/** How many of `columns` columns a node draws. */
export function candidateCount(maxFeatures: TreeOptions["maxFeatures"], columns: number): number {
  const named = { sqrt: Math.sqrt(columns), log2: Math.log2(columns), all: columns };
  const count =
    typeof maxFeatures === "string" ? named[maxFeatures] : maxFeatures < 1 ? maxFeatures * columns : maxFeatures;
  return Math.max(1, Math.min(columns, Math.floor(count)));
}

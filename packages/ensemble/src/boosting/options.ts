import { type Shape, shape, type Values } from "@scorecard/runtime";
import { commonFields, maxBinsField } from "../data/options";
import { classWeightField } from "../data/weights";

const MAX_LEAVES = 4096;

const share = (description: string): Shape<number> =>
  shape.number(description, { default: 1, exclusiveMinimum: 0, maximum: 1 });
const amount = (description: string, usual: number): Shape<number> =>
  shape.number(description, { default: usual, minimum: 0, maximum: 1e9 });

export const boostingFields = {
  trees: shape.integer("The number of rounds, each of one tree.", { default: 100, minimum: 1, maximum: 100_000 }),
  learningRate: shape.number("The share of each tree's step that is taken.", {
    default: 0.1,
    exclusiveMinimum: 0,
    maximum: 1,
  }),
  growth: shape.choice("Split the leaf that gains most, or level by level.", ["leaf", "depth"], { default: "leaf" }),
  maxLeaves: shape.optional(
    shape.integer("The most leaves. Default: 31, or by depth as many as fit.", { minimum: 2, maximum: MAX_LEAVES }),
  ),
  maxDepth: shape.optional(
    shape.integer("The most splits down to a leaf. Default: any, or by depth 6.", { minimum: 1 }),
  ),
  minLeaf: shape.integer("Each child of a split needs the sum of Hessians of this many of its average rows.", {
    default: 20,
    minimum: 1,
  }),
  minHessian: amount("The least sum of Hessians, each weight × p × (1 − p), in a leaf.", 1e-3),
  minGain: amount("What a split must gain, in twice the log-likelihood.", 0),
  l1: amount("The penalty on the size of a leaf's value.", 0),
  l2: amount("The penalty on half the square of a leaf's value.", 0),
  rowShare: share("The chance that a row helps to grow each tree."),
  columnShare: share("The share of the columns that each tree may use."),
  ascending: shape.list("Columns with which the risk may only rise.", shape.text("A column."), { default: [] }),
  descending: shape.list("Columns with which the risk may only fall.", shape.text("A column."), { default: [] }),
  earlyStopping: shape.optional(
    shape.integer("Stop after this many rounds that do not lower the loss on held-out rows.", { minimum: 1 }),
  ),
  validationShare: shape.number("The share of rows that early stopping holds out.", {
    default: 0.1,
    exclusiveMinimum: 0,
    maximum: 0.5,
  }),
  classWeight: classWeightField("none"),
  maxBins: maxBinsField,
  ...commonFields,
};

export type BoostingOptions = Values<typeof boostingFields>;

/** The limits of a tree, with the defaults of its style of growth. */
export function limitsOf({ growth, maxLeaves, maxDepth }: BoostingOptions): { maxLeaves: number; maxDepth: number } {
  const depth = maxDepth ?? (growth === "depth" ? 6 : Infinity);
  return { maxDepth: depth, maxLeaves: Math.min(2 ** depth, maxLeaves ?? (growth === "depth" ? MAX_LEAVES : 31)) };
}

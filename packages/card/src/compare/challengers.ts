// Each challenger is set up as a careful modeller would set it up, from the training rows alone.

import { countColumn, evidentCodes } from "@scorecard/binning";
import { type Dataset, learners, type Model, type Params, search, sizeOf } from "@scorecard/ensemble";
import { type Context, sum } from "@scorecard/numerics";
import { type CardSettings, choicesFor } from "../options";

export const CHALLENGERS = ["logit", "tree", "svm", "forest", "boosting"] as const;

export type ChallengerName = (typeof CHALLENGERS)[number];
type Common = { readonly seed: number; readonly special: Readonly<Record<string, readonly number[]>> };
type Challenger = (data: Dataset, common: Common, context: Context) => Promise<{ model: Model; chosen: Params }>;

const TREE_FOLDS = 3;
/** A forest's smallest leaf is one row in this many. */
const FINENESSES = [200, 1000, 5000];
const LEAF_ROWS = 15;

/** A tree that is grown out is a straw man, so its size is chosen by cross-validation. */
const tree: Challenger = async (data, common, context) => {
  const fixed = { ...common, minLeaf: Math.max(10, Math.round(sizeOf(data) / 100)) };
  const bads = sum(data.labels);
  if (Math.min(bads, data.rows - bads) < TREE_FOLDS) {
    return { model: await learners.tree.fit(data, fixed, context), chosen: { minLeaf: fixed.minLeaf } };
  }
  const options = {
    grid: { maxLeaves: [4, 8, 16, 32, 64, 128] },
    fixed,
    folds: TREE_FOLDS,
    shuffle: true,
    seed: common.seed,
  };
  const { model, best } = await search(learners.tree, data, options, context);
  return { model: model as Model, chosen: { minLeaf: fixed.minLeaf, ...best } };
};

/** A larger leaf than `LEAF_ROWS` would add nothing that the mean of many trees does not, so trees draw fewer rows. */
function leafOptions(data: Dataset, fineness: number): { minLeaf: number; rowShare: number } {
  const draws = Math.min(sizeOf(data), LEAF_ROWS * fineness);
  return { minLeaf: Math.ceil(draws / fineness), rowShare: draws / sizeOf(data) };
}

/** The noisier the outcome, the larger the best leaves. They shrink for as long as a small forest gains out of bag. */
const forest: Challenger = async (data, common, context) => {
  let best = { auc: -1, leaves: { minLeaf: Infinity, rowShare: 0 } };
  for (const leaves of FINENESSES.map((fineness) => leafOptions(data, fineness))) {
    if (leaves.minLeaf === best.leaves.minLeaf && leaves.rowShare === best.leaves.rowShare) break;
    const { outOfBag } = await learners.forest.fit(data, { ...common, ...leaves, trees: 100, outOfBag: true }, context);
    if (!outOfBag || outOfBag.auc <= best.auc) break;
    best = { auc: outOfBag.auc, leaves };
  }
  const chosen = { trees: 300, ...best.leaves };
  return { model: await learners.forest.fit(data, { ...common, ...chosen }, context), chosen };
};

/** The special codes of each numeric column as the card takes them: those given, and those that stand apart. */
export function specialCodes({ columns, labels, weights }: Dataset, settings: CardSettings): Common["special"] {
  const entries = columns.flatMap((column) => {
    if (column.type !== "number") return [];
    const { special = settings.special, detectCodes = settings.detectCodes } = choicesFor(settings, column.name);
    const found = detectCodes
      ? evidentCodes(countColumn(column, { bad: labels, weights }, { marks: special }), special)
      : [];
    return [[column.name, [...special, ...found]]];
  });
  return Object.fromEntries(entries);
}

export const challengers: Readonly<Record<ChallengerName, Challenger>> = {
  logit: async (data, common, context) => ({ model: await learners.logit.fit(data, common, context), chosen: {} }),
  tree,
  svm: async (data, common, context) => ({ model: await learners.svm.fit(data, common, context), chosen: {} }),
  forest,
  async boosting(data, common, context) {
    const model = await learners.tunedBoosting.fit(data, common, context);
    return { model, chosen: { maxDepth: model.settings.maxDepth, trees: model.trees.length } };
  },
};

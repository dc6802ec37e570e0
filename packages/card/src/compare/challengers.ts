// Each challenger is set up as a careful modeller would set it up, from the training rows alone.
import { type Dataset, learners, type Model, type Params, search } from "@scorecard/ensemble";
import { type Context, sum } from "@scorecard/numerics";

export const CHALLENGERS = ["logit", "tree", "svm", "forest", "boosting"] as const;

type Common = { readonly seed: number; readonly special: readonly number[] };
type Challenger = (data: Dataset, common: Common, context: Context) => Promise<{ model: Model; chosen: Params }>;

const TREE_FOLDS = 3;

/** A tree that is grown out is a straw man, so its size is chosen by cross-validation. */
const tree: Challenger = async (data, common, context) => {
  const fixed = { ...common, minLeaf: Math.max(10, Math.round(data.rows / 500)) };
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

export const challengers: Readonly<Record<(typeof CHALLENGERS)[number], Challenger>> = {
  logit: async (data, common, context) => ({ model: await learners.logit.fit(data, common, context), chosen: {} }),
  tree,
  svm: async (data, common, context) => ({ model: await learners.svm.fit(data, common, context), chosen: {} }),
  async forest(data, common, context) {
    // Outcomes are noisy, so leaves of one row rank worse than leaves that grow with the table.
    const chosen = { trees: 300, minLeaf: Math.ceil(data.rows / 2500) };
    return { model: await learners.forest.fit(data, { ...common, ...chosen }, context), chosen };
  },
  async boosting(data, common, context) {
    const model = await learners.tunedBoosting.fit(data, common, context);
    return { model, chosen: { maxDepth: model.settings.maxDepth, trees: model.trees.length } };
  },
};

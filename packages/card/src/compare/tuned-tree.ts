import { type Dataset, learners, search } from "@scorecard/ensemble";
import {
  foldTaker,
  forManyFits,
  holdoutOf,
  measure,
  type Params,
  predictTable,
  rarerRows,
  sizeOf,
} from "@scorecard/ensemble/parts";
import type { Context } from "@scorecard/numerics";
import { binsFor, type Challenger, type CommonOptions, isLarge } from "./challenger";

const TREE_FOLDS = 3;
const TREE_LEAVES = [4, 8, 16, 32, 64, 128];

/** The leaves of the tree that is best on one held-out part. The AUC has one peak, so they halve until it falls. */
async function leavesOnHoldout(all: Dataset, fixed: CommonOptions, context: Context): Promise<Params> {
  const { data, splits } = holdoutOf(all, 1 / TREE_FOLDS, fixed.seed);
  const [learnt, test] = foldTaker(data)(splits[0]);
  const train = forManyFits(learnt);
  let best = { auc: -1, maxLeaves: 0 };
  let leaves = Infinity;
  for (const maxLeaves of TREE_LEAVES.toReversed()) {
    let { auc } = best;
    // A limit that the last tree kept to gives that tree again.
    if (maxLeaves < leaves) {
      const model = await learners.tree.fit(train, { ...fixed, maxLeaves }, context);
      leaves = model.trees[0].values.length;
      auc = measure((await predictTable(model, test))[0], test).auc;
    }
    if (auc < best.auc) break;
    best = { auc, maxLeaves };
  }
  return { maxLeaves: best.maxLeaves };
}

async function leavesOf(data: Dataset, fixed: CommonOptions, context: Context): Promise<Params> {
  if (rarerRows(data) < TREE_FOLDS) return {};
  if (isLarge(data)) return leavesOnHoldout(data, fixed, context);
  const options = { grid: { maxLeaves: TREE_LEAVES }, fixed, folds: TREE_FOLDS, shuffle: true, seed: fixed.seed };
  return (await search(learners.tree, data, { ...options, refit: false }, context)).best;
}

/** A tree that is grown out overfits, so its size is chosen on rows that it has not seen. */
export const tunedTree: Challenger = async (data, common, context) => {
  const minLeaf = Math.max(10, Math.round(sizeOf(data) / 100));
  const fixed = { ...common, ...binsFor(data), minLeaf };
  const best = await leavesOf(data, fixed, context);
  return { model: await learners.tree.fit(data, { ...fixed, ...best }, context), chosen: { minLeaf, ...best } };
};

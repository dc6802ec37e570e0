// The models that a card is compared with. Each is tuned on the training rows alone.
import { learners } from "@scorecard/ensemble";
import type { Challenger } from "./challenger";
import { tunedForest } from "./tuned-forest";
import { tunedTree } from "./tuned-tree";

export const CHALLENGERS = ["logit", "tree", "svm", "forest", "boosting"] as const;

export type ChallengerName = (typeof CHALLENGERS)[number];
export const challengers: Readonly<Record<ChallengerName, Challenger>> = {
  logit: async (data, common, context) => ({ model: await learners.logit.fit(data, common, context), chosen: {} }),
  tree: tunedTree,
  svm: async (data, common, context) => ({ model: await learners.svm.fit(data, common, context), chosen: {} }),
  forest: tunedForest,
  async boosting(data, common, context) {
    const model = await learners.tunedBoosting.fit(data, common, context);
    return { model, chosen: { maxDepth: model.settings.maxDepth, trees: model.trees.length } };
  },
};

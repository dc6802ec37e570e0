import type { Work } from "@scorecard/numerics";
import { codeDataset, type Description } from "../data/coding";
import type { Dataset } from "../data/dataset";
import { maskOf } from "../data/positions";
import { requireTwoClasses, rowWeights } from "../data/weights";
import { importanceOf } from "../model/importance";
import type { TreeModel } from "../model/model";
import { treesKept } from "../model/probabilities";
import { holdoutOf } from "../splits/frequencies";
import { boost } from "./boost";
import type { BoostingOptions } from "./options";
import type { Rounds } from "./rounds";

/** The model of the rounds up to the best on held-out rows, or of them all. */
export function boostedModel(description: Description, rounds: Rounds, settings: BoostingOptions): TreeModel {
  const validationLoss = rounds.losses.length > 0 ? rounds.losses : undefined;
  const kept = treesKept({ validationLoss }, rounds.trees.length);
  const gains = rounds.gains.slice(0, kept).reduce((total, each) => total.map((gain, i) => gain + each[i]));
  const importance = importanceOf(description.rules, gains);
  const trees = rounds.trees.slice(0, kept);
  const { intercept } = rounds;
  return { kind: "boosting", ...description, settings, warnings: [], importance, intercept, validationLoss, trees };
}

export function* growBooster(given: Dataset, options: BoostingOptions): Work<TreeModel> {
  requireTwoClasses(given, "Boosting");
  const holdout = options.earlyStopping ? holdoutOf(given, options.validationShare, options.seed) : undefined;
  const data = holdout?.data ?? given;
  const { description, coded } = yield* codeDataset(data, options.special, options.maxBins);
  const heldOut = holdout && maskOf(holdout.splits[0].test, data.rows);
  const rows = { data, coded, weights: rowWeights(data, options.classWeight), heldOut };
  return boostedModel(description, yield* boost(description.rules, rows, options), options);
}

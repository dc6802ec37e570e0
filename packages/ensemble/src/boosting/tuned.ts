// Boosting that picks its own depth and rounds by cross-validation inside the rows that it is given.
import { jobs, sum, type Work } from "@scorecard/numerics";
import { readOptions, type Values } from "@scorecard/runtime";
import type { Dataset } from "../data/dataset";
import { codeDataset, type commonFields } from "../data/learn";
import { requireTwoClasses, rowWeights } from "../data/weights";
import type { TreeModel } from "../model/model";
import { type Dealt, dealFolds, dealHoldout } from "../search/deal";
import { boostedModel, marksOf } from "./boosting";
import { boostingFields } from "./options";
import { boost, boostTrials } from "./rounds";

const DEPTHS = [1, 2, 3, 5, 8];
const MAX_ROUNDS = 800;
const TRIAL_RATE = 0.1;
const PATIENCE = 25;
const FOLDS = 4;
/** From this many rows, one held-out part is precise enough, and long steps lose little. */
const PLENTY = 40_000;

function innerSplits(data: Dataset, seed: number): Dealt {
  const bads = sum(data.labels);
  if (data.rows >= PLENTY || Math.min(bads, data.rows - bads) < FOLDS) return dealHoldout(data, 0.2, seed);
  return dealFolds(data, { folds: FOLDS, shuffle: true, seed });
}

/** The lowest mean of the curves, and after how many rounds. A curve that stopped early keeps its last loss. */
function lowestPoint(curves: readonly number[][]): { loss: number; rounds: number } {
  const longest = Math.max(...curves.map((curve) => curve.length));
  const means = Array.from({ length: longest }, (_, i) =>
    sum(curves.map((curve) => curve[Math.min(i, curve.length - 1)])),
  );
  const loss = Math.min(...means);
  return { loss, rounds: means.indexOf(loss) + 1 };
}

export function* growTunedBooster(given: Dataset, common: Values<typeof commonFields>): Work<TreeModel> {
  requireTwoClasses(given, "Boosting");
  const { data, splits } = innerSplits(given, common.seed);
  const base = readOptions(boostingFields, {
    ...common,
    learningRate: TRIAL_RATE,
    rowShare: 0.8,
    columnShare: 0.5,
    l2: 1,
    maxLeaves: 64,
  });
  const { description, coded } = yield* codeDataset(data, base.special, base.maxBins);
  const rows = { data: { ...data, columns: [] }, coded: { ...coded, values: [] }, weights: rowWeights(data, "none") };
  const held = splits.map(({ test }) => marksOf(test, data.rows));

  let best = { loss: Infinity, rounds: 1, place: 0 };
  // The loss falls and then rises with depth, so the search ends after two depths that are no better.
  for (let place = 0; place < DEPTHS.length && place - best.place <= 2; place++) {
    const trial = { ...base, maxDepth: DEPTHS[place], trees: MAX_ROUNDS, earlyStopping: PATIENCE };
    const trials = { rules: description.rules, rows, held, options: trial };
    const curves =
      held.length > 1
        ? yield* jobs(boostTrials, trials, held.length, `Trying depth ${DEPTHS[place]}`)
        : [(yield* boost(description.rules, { ...rows, heldOut: held[0] }, trial)).losses];
    const point = lowestPoint(curves);
    if (point.loss < best.loss) best = { ...point, place };
  }
  // The last fit takes shorter steps than the trials, and has more rows, which bear a few more rounds.
  const slowing = data.rows >= PLENTY ? 2 : 4;
  const trees = Math.ceil(best.rounds * slowing * 1.1);
  const options = { ...base, maxDepth: DEPTHS[best.place], learningRate: TRIAL_RATE / slowing, trees };
  return boostedModel(description, yield* boost(description.rules, rows, options), options);
}

// Boosting that picks its own depth and rounds by cross-validation inside the rows that it is given.

import { jobs, range, sum, type Work } from "@scorecard/numerics";
import { readOptions, type Values } from "@scorecard/runtime";
import { codeDataset } from "../data/coding";
import { type Dataset, rarerRows, sizeOf } from "../data/dataset";
import type { commonFields } from "../data/options";
import { maskOf } from "../data/positions";
import { requireTwoClasses, rowWeights } from "../data/weights";
import type { TreeModel } from "../model/model";
import { foldsOf, holdoutOf, type SplitData } from "../splits/frequencies";
import { boost, boostTrials } from "./boost";
import { boostedModel } from "./boosting";
import { boostingFields } from "./options";

const DEPTHS = [1, 2, 4, 8];
const MAX_ROUNDS = 800;
const PATIENCE = 15;
export const TUNED_BINS = 127;
const FIXED = { rowShare: 0.8, l2: 3, minLeaf: 10, maxLeaves: 64, maxBins: TUNED_BINS };
/** Each tree draws this share of the columns, but no fewer than a few, or it could not find an interaction. */
const COLUMN_SHARE = 0.4;
const FEWEST_COLUMNS = 3;
/** A deeper trial must gain this much held-out log-likelihood in all. Less is chance. */
const MIN_GAIN = 2;
const FOLDS = 4;
/** From this many rows, one held-out part is precise enough, and long steps lose little. */
export const LARGE_SAMPLE = 40_000;

/** The learning rate of a trial. A step has less variance, and so may be longer, with more rows and with fewer splits. */
function trialRate(data: Dataset, depth: number): number {
  return Math.min(0.3, Math.max(0.1, Math.sqrt(sizeOf(data)) / 300)) * Math.sqrt(2 / depth);
}

function innerSplits(data: Dataset, seed: number): SplitData {
  if (data.rows >= LARGE_SAMPLE || rarerRows(data) < FOLDS) return holdoutOf(data, 0.2, seed);
  return foldsOf(data, { folds: FOLDS, shuffle: true, seed });
}

/** The lowest sum of the curves, and after how many rounds. A curve that stopped early keeps its last loss. */
function lowestPoint(curves: readonly number[][]): { loss: number; rounds: number } {
  const longest = Math.max(...curves.map((curve) => curve.length));
  const sums = range(longest).map((i) => sum(curves.map((curve) => curve[Math.min(i, curve.length - 1)])));
  const loss = Math.min(...sums);
  return { loss, rounds: sums.indexOf(loss) + 1 };
}

export function* growTunedBooster(given: Dataset, common: Values<typeof commonFields>): Work<TreeModel> {
  requireTwoClasses(given, "Boosting");
  const { data, splits } = innerSplits(given, common.seed);
  const { description, coded } = yield* codeDataset(data, common.special, FIXED.maxBins);
  const columnShare = Math.min(1, Math.max(COLUMN_SHARE, FEWEST_COLUMNS / description.rules.length));
  const base = readOptions(boostingFields, { ...common, ...FIXED, columnShare });
  const rows = { data: { ...data, columns: [] }, coded: { ...coded, values: [] }, weights: rowWeights(data, "none") };
  const held = splits.map(({ test }) => maskOf(test, data.rows));

  const heldSize = (sizeOf(data) * splits[0].test.length) / data.rows;
  let best = { loss: Infinity, rounds: 1, maxDepth: 1 };
  for (const maxDepth of DEPTHS) {
    const learningRate = trialRate(data, maxDepth);
    const trial = { ...base, maxDepth, learningRate, trees: MAX_ROUNDS, earlyStopping: PATIENCE };
    const trials = { rules: description.rules, rows, held, options: trial };
    const curves =
      held.length > 1
        ? yield* jobs(boostTrials, trials, held.length, `Trying depth ${maxDepth}`)
        : [(yield* boost(description.rules, { ...rows, heldOut: held[0] }, trial)).losses];
    const point = lowestPoint(curves);
    if ((best.loss - point.loss) * heldSize > MIN_GAIN) best = { ...point, maxDepth };
    // The loss falls and then rises with depth, but an interaction of three columns gains nothing at depth 2.
    else if (maxDepth > 2) break;
  }
  // The last fit takes shorter steps than the trials, and has more rows, which allow a few more rounds before it overfits.
  const { maxDepth, rounds } = best;
  const learningRate = trialRate(data, Math.min(2, maxDepth)) / (data.rows >= LARGE_SAMPLE ? 3 : 6);
  const trees = Math.ceil((1.3 * rounds * trialRate(data, maxDepth)) / learningRate);
  const options = { ...base, maxDepth, learningRate, trees };
  return boostedModel(description, yield* boost(description.rules, rows, options), options);
}

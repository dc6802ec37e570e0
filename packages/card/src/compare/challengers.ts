// Each challenger is set up as a careful modeller would set it up, from the training rows alone.

import { countColumn, evidentCodes, numericCodes } from "@scorecard/binning/parts";
import { crossValidate, type Dataset, learners, type Model, search } from "@scorecard/ensemble";
import {
  foldTaker,
  forManyFits,
  holdoutOf,
  measure,
  type Params,
  predictTable,
  sizeOf,
  TUNED_BINS,
} from "@scorecard/ensemble/parts";
import { type CardSettings, choicesFor } from "@scorecard/fit";
import { type Context, meanOf, sum } from "@scorecard/numerics";

export const CHALLENGERS = ["logit", "tree", "svm", "forest", "boosting"] as const;

export type ChallengerName = (typeof CHALLENGERS)[number];
type Common = { readonly seed: number; readonly special: Readonly<Record<string, readonly number[]>> };
type Challenger = (data: Dataset, common: Common, context: Context) => Promise<{ model: Model; chosen: Params }>;

const TREE_FOLDS = 3;
const TREE_LEAVES = [4, 8, 16, 32, 64, 128];
/** A forest's smallest leaf is one row in this many. */
const FINENESSES = [200, 1000, 5000];
/** A leaf is large enough with this many rows, if they hold this many of the rarer outcome on average. */
const LEAF_ROWS = 15;
const LEAF_RARE_ROWS = 1.5;

/** From this many rows, a trial's AUC is precise and each tree is costly, so the tuning is shorter. */
const LARGE_SAMPLE = 40_000;
/** The trees that vote on a row out of bag, in a forest of 100 that each draw as many rows as there are. */
const VOTES = 37;
/** The share of 1 − AUC that a step must remove before a large sample's finest leaves are tried. */
const WORTHWHILE_GAIN = 0.04;

const isLarge = (data: Dataset): boolean => data.rows >= LARGE_SAMPLE;

/** On a large sample, the tree and the forest take the bins of boosting, so that the rows are coded once. */
const binsFor = (data: Dataset): { maxBins?: number } => (isLarge(data) ? { maxBins: TUNED_BINS } : {});

/** The leaves of the tree that is best on one held-out part. The AUC has one peak, so they halve until it falls. */
async function leavesOnHoldout(all: Dataset, fixed: Common, context: Context): Promise<Params> {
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

async function leavesOf(data: Dataset, fixed: Common, context: Context): Promise<Params> {
  const bads = sum(data.labels);
  if (Math.min(bads, data.rows - bads) < TREE_FOLDS) return {};
  if (isLarge(data)) return leavesOnHoldout(data, fixed, context);
  const options = { grid: { maxLeaves: TREE_LEAVES }, fixed, folds: TREE_FOLDS, shuffle: true, seed: fixed.seed };
  return (await search(learners.tree, data, { ...options, refit: false }, context)).best;
}

/** A tree that is grown out is a straw man, so its size is chosen on rows that it has not seen. */
const tree: Challenger = async (data, common, context) => {
  const minLeaf = Math.max(10, Math.round(sizeOf(data) / 100));
  const fixed = { ...common, ...binsFor(data), minLeaf };
  const best = await leavesOf(data, fixed, context);
  return { model: await learners.tree.fit(data, { ...fixed, ...best }, context), chosen: { minLeaf, ...best } };
};

function rarerShare(data: Dataset): number {
  const frequencies = data.weights?.kind === "frequency" ? data.weights.values : undefined;
  const share = data.labels.reduce((bads, label, row) => bads + label * (frequencies?.[row] ?? 1), 0) / sizeOf(data);
  return Math.min(share, 1 - share);
}

/**
 * The forests to try, from the largest leaves down. Where a leaf would be more than large enough, each tree draws
 * fewer rows: the mean of many trees makes up for them.
 */
function leafOptions(data: Dataset): { minLeaf: number; rowShare: number }[] {
  const size = sizeOf(data);
  const enough = Math.max(LEAF_ROWS, Math.ceil(LEAF_RARE_ROWS / rarerShare(data)));
  return FINENESSES.map((fineness) => {
    const draws = Math.min(size, enough * fineness);
    return { minLeaf: Math.ceil(draws / fineness), rowShare: draws / size };
  }).filter((_, i, all) => i === 0 || all[i - 1].minLeaf > 1);
}

/** With more than this share of the rows in groups, a row that is out of bag is seldom unseen. */
const MOST_GROUPED = 0.05;

/** The AUC of a forest on rows that it has not seen: out of bag, or by cross-validation that keeps groups whole. */
async function forestAuc(data: Dataset, fixed: Common & { readonly trees: number }, context: Context): Promise<number> {
  const grouped = data.groups?.filter((group) => group >= 0).length ?? 0;
  if (grouped <= MOST_GROUPED * data.rows)
    return (await learners.forest.fit(data, { ...fixed, outOfBag: true }, context)).outOfBag?.auc ?? -1;
  const folds = await crossValidate(
    learners.forest,
    data,
    { fixed, folds: 2, shuffle: true, seed: fixed.seed },
    context,
  );
  return meanOf(folds.map(({ auc }) => auc));
}

/**
 * The noisier the outcome, the larger the best leaves. They shrink for as long as a small forest gains on unseen rows.
 * Each step costs several times as much as the last and gains less, so on a large sample a slight gain ends the search.
 */
const forest: Challenger = async (data, common, context) => {
  const fixed = { ...common, ...binsFor(data) };
  let best = { auc: -1, leaves: {} };
  for (const leaves of leafOptions(data)) {
    const trees = isLarge(data) ? Math.round(VOTES * Math.exp(leaves.rowShare)) : 100;
    const auc = await forestAuc(data, { ...fixed, ...leaves, trees }, context);
    const gain = (auc - best.auc) / (1 - best.auc);
    if (!(gain > 0)) break;
    best = { auc, leaves };
    if (isLarge(data) && gain < WORTHWHILE_GAIN) break;
  }
  const chosen = { trees: isLarge(data) ? 200 : 300, ...best.leaves };
  return { model: await learners.forest.fit(data, { ...fixed, ...chosen }, context), chosen };
};

/** The special codes of each numeric column as the card takes them: those given, and those that stand apart. */
export function specialCodes({ columns, labels, weights }: Dataset, settings: CardSettings): Common["special"] {
  const entries = columns.flatMap((column) => {
    if (column.type !== "number") return [];
    const { special: own = [], detectCodes = settings.detectCodes } = choicesFor(settings, column.name);
    const special = [...new Set(numericCodes([...settings.special, ...own]))];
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

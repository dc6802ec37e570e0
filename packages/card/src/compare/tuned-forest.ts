import { crossValidate, type Dataset, learners } from "@scorecard/ensemble";
import { sizeOf } from "@scorecard/ensemble/parts";
import { type Context, meanOf } from "@scorecard/numerics";
import { binsFor, type Challenger, type CommonOptions, isLarge } from "./challenger";

/** A forest's smallest leaf is one row in this many. */
const LEAF_DIVISORS = [200, 1000, 5000];
/** A leaf is large enough with this many rows, if they hold this many of the rarer outcome on average. */
const LEAF_ROWS = 15;
const LEAF_RARE_ROWS = 1.5;

/** The trees that vote on a row out of bag, in a forest of 100 that each draw as many rows as there are. */
const VOTES = 37;
/** The share of 1 − AUC that a step must remove before a large sample's finest leaves are tried. */
const WORTHWHILE_GAIN = 0.04;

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
  return LEAF_DIVISORS.map((divisor) => {
    const draws = Math.min(size, enough * divisor);
    return { minLeaf: Math.ceil(draws / divisor), rowShare: draws / size };
  }).filter((_, i, all) => i === 0 || all[i - 1].minLeaf > 1);
}

/** With more than this share of the rows in groups, a row that is out of bag is seldom unseen. */
const MOST_GROUPED = 0.05;

/** The AUC of a forest on rows that it has not seen: out of bag, or by cross-validation that keeps groups whole. */
async function forestAuc(
  data: Dataset,
  fixed: CommonOptions & { readonly trees: number },
  context: Context,
): Promise<number> {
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
export const tunedForest: Challenger = async (data, common, context) => {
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

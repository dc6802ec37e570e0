// Breiman's random forest (2001), and the single tree that is a forest of one.
import { jobs, sum, type Work } from "@scorecard/numerics";
import { OptionError, optionName } from "@scorecard/runtime";
import { codeDataset } from "../data/coding";
import { type Dataset, frequenciesOf } from "../data/dataset";
import { rowWeights } from "../data/weights";
import { type Coded, signedCount } from "../model/coded";
import { importanceOf } from "../model/importance";
import type { TreeModel } from "../model/model";
import type { ForestData } from "./layout";
import { growWithMl } from "./ml-engine";
import type { ForestOptions, TreeOptions } from "./options";
import { scoreOutOfBag } from "./out-of-bag";
import { type Grown, growTrees, treesPerJob } from "./splitting";

function drawWeights(data: Dataset, { classWeight }: ForestOptions): Float64Array | undefined {
  if (classWeight === "none" && data.weights?.kind !== "sampling") return undefined;
  const frequencies = frequenciesOf(data);
  return rowWeights(data, classWeight).map((weight, row) => weight / (frequencies?.[row] ?? 1));
}

/** A search that has just passed its best forest goes back to the one before the last. */
const KEPT_FORESTS = 2;
/** The latest forests that were tried out of bag, by their options but for the number of trees. */
const latest = new WeakMap<Coded, { key: string; grown: Grown[] }[]>();

/** A tree depends on its index and not on how many there are, so a forest starts from the trees of a smaller one. */
function* growNative(forest: ForestData, coded: Coded): Work<Grown[]> {
  const { trees, outOfBag: _, ...ofTree } = forest.options;
  const [key, earlier] = [JSON.stringify(ofTree), latest.get(coded) ?? []];
  const known = earlier.find((each) => each.key === key)?.grown.slice(0, trees) ?? [];
  const count = Math.ceil((trees - known.length) / treesPerJob(forest));
  const grown = [known, ...(yield* jobs(growTrees, { ...forest, first: known.length }, count, "Growing trees"))].flat();
  if (forest.options.outOfBag) latest.set(coded, [{ key, grown }, ...earlier].slice(0, KEPT_FORESTS));
  return grown;
}

export function* growForest(data: Dataset, options: ForestOptions): Work<TreeModel> {
  if (!options.bootstrap && (options.outOfBag || options.rowShare < 1)) {
    const key = options.outOfBag ? "outOfBag" : "rowShare";
    throw new OptionError(`${optionName(key)} needs ${optionName("bootstrap")}.`, key);
  }
  const { description, coded } = yield* codeDataset(data, options.special, options.maxBins);
  const { rules } = description;
  const forest: ForestData = {
    codes: coded.codes,
    codeCounts: rules.map(signedCount),
    labels: data.labels,
    classCount: data.classes.length,
    weights: drawWeights(data, options),
    frequencies: frequenciesOf(data),
    options,
  };
  const grown = yield* options.engine === "native" ? growNative(forest, coded) : growWithMl(forest);

  // As in scikit-learn, every tree has the same weight in the importance.
  const shares = new Float64Array(rules.length);
  for (const { gains } of grown) {
    const total = sum(gains) || 1;
    for (let i = 0; i < shares.length; i++) shares[i] += gains[i] / total;
  }
  const trees = grown.map(({ tree }) => tree);
  const outOfBag = options.outOfBag ? yield* scoreOutOfBag(trees, data, coded, options) : undefined;
  const importance = importanceOf(rules, shares);
  return { kind: "forest", ...description, settings: options, warnings: [], importance, outOfBag, trees };
}

export function* growSingleTree(data: Dataset, options: TreeOptions): Work<TreeModel> {
  const alone = { trees: 1, bootstrap: false, rowShare: 1, outOfBag: false, engine: "native" } as const;
  return { ...(yield* growForest(data, { ...options, ...alone })), kind: "tree", settings: options };
}

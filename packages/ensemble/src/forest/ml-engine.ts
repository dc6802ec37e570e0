// Trees grown by the ml-random-forest package, rewritten in our own form so that they save and score like any other.
import { createRandom, pause, type Work } from "@scorecard/numerics";
import { OptionError } from "@scorecard/runtime";
import { MISSING_BIN } from "../model/coded";
import { growTree, type Splitter, type TreeNode } from "../tree/grower";
import type { ForestData } from "./layout";
import { candidateCount } from "./options";
import type { Grown } from "./splitting";

/** A node of ml-cart, which grows the library's trees. Values below `splitValue` go left. */
interface MlNode {
  readonly left?: MlNode;
  readonly right?: MlNode;
  readonly splitColumn: number;
  readonly splitValue: number;
  readonly gain: number;
  readonly numberSamples: number;
  readonly distribution: { getRow(row: number): number[] };
}

interface MlForest {
  readonly indexes: number[][];
  readonly estimators: { root: MlNode }[];
}

function refuseUnsupported({ options, weights, frequencies }: ForestData): void {
  const unsupported = {
    "row or class weights": weights ?? frequencies,
    entropy: options.criterion === "entropy",
    maxLeaves: options.maxLeaves,
    minLeaf: options.minLeaf > 1,
    minLeafShare: options.minLeafShare,
    pruning: options.pruning,
    minGain: options.minGain,
    rowShare: options.rowShare < 1,
    outOfBag: options.outOfBag,
  };
  const [name] = Object.entries(unsupported).find(([, asked]) => asked) ?? [];
  if (name) throw new OptionError(`The ml-random-forest engine does not support ${name}.`, "engine");
}

function rewrite({ indexes: [rules], estimators: [{ root }] }: MlForest, forest: ForestData): Grown {
  const nodeOf = (node: MlNode, depth: number): TreeNode & { node: MlNode } => {
    const lastLeft = Math.min(MISSING_BIN - 1, Math.ceil(node.splitValue) - 1);
    const gain = node.left ? node.gain * node.numberSamples : -1;
    return { node, depth, gain, rule: rules[node.splitColumn], test: lastLeft * 2 + 1, set: undefined, link: 0 };
  };
  const splitter: Splitter<ReturnType<typeof nodeOf>> = {
    split: ({ node, depth }) => [nodeOf(node.left as MlNode, depth + 1), nodeOf(node.right as MlNode, depth + 1)],
    finalizeLeaf({ node }, values) {
      const shares = node.distribution.getRow(0);
      for (let label = 1; label < forest.classCount; label++) values.push(Math.min(1, shares[label] ?? 0));
    },
  };
  const gains = new Float64Array(forest.codeCounts.length);
  return { tree: growTree(nodeOf(root, 0), splitter, { maxLeaves: Infinity, order: "any" }, gains), gains };
}

/**
 * The library takes numbers alone, so it gets each row's slots: missing values are high values, and categories are in
 * order of size. It draws `maxFeatures` columns once for each tree. Each tree is a forest of one, seeded by its index.
 */
export function* growWithMl(forest: ForestData): Work<Grown[]> {
  refuseUnsupported(forest);
  const { RandomForestClassifier } = (yield ({ pool }) => {
    if (pool) return import("ml-random-forest");
    throw new OptionError("The ml-random-forest engine needs the asynchronous learners.forest.fit.", "engine");
  }) as typeof import("ml-random-forest");
  // package.json keeps it out of browser bundles, which its use of Node's crypto would break.
  if (!RandomForestClassifier) throw new OptionError("The ml-random-forest engine runs in Node only.", "engine");
  const { codes, codeCounts, labels, options } = forest;
  const x = Array.from(labels, (_, row) => codeCounts.map((_, rule) => codes[rule * labels.length + row]));
  const count = candidateCount(options.maxFeatures, codeCounts.length);
  const grown: Grown[] = [];
  for (let index = 0; index < options.trees; index++) {
    const classifier = new RandomForestClassifier({
      nEstimators: 1,
      seed: createRandom(options.seed, index).below(2 ** 31),
      // It reads 1 as a share, so one column is asked for as a share that rounds down to it.
      maxFeatures: count > 1 ? count : Math.min(1, 1.5 / codeCounts.length),
      replacement: false,
      useSampleBagging: options.bootstrap,
      noOOB: true,
      treeOptions: { maxDepth: options.maxDepth ?? Infinity, minNumSamples: options.minSplit - 1, gainThreshold: 0 },
    });
    classifier.train(x, Array.from(labels));
    grown.push(rewrite(classifier as unknown as MlForest, forest));
    yield* pause({ stage: "Growing trees", done: index + 1, total: options.trees });
  }
  return grown;
}

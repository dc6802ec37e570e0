// Grows classification trees on one thread's kernels.

import { createRandom, type Task } from "@scorecard/numerics";
import { countUp } from "../data/positions";
import { cachedLayout, setGlobals, type TreeKernels } from "../kernels/instance";
import type { Tree } from "../model/tree";
import { growTree, type Splitter, type TreeNode } from "../tree/grower";
import { growPruned } from "../tree/pruning";
import { listDrawn, weighBag } from "./bag";
import { drawBag } from "./bootstrap";
import { type ForestData, layOut } from "./layout";

export interface Grown {
  readonly tree: Tree;
  readonly gains: Float64Array;
}

interface Node extends TreeNode {
  /** The address of its rows, and their number. */
  readonly rows: number;
  readonly count: number;
}

/** Gives the function that grows the tree of each index. A tree depends on the seed and its index alone. */
function treeBuilder(kernels: TreeKernels, forest: ForestData): (index: number) => Grown {
  const { weighNode, searchNode, partition } = kernels.run;
  const { at, rows, bagCells, columnOrder, found, totals } = layOut(kernels, forest);
  const { options, frequencies } = forest;
  const { maxDepth = Infinity, maxLeaves = Infinity } = options;
  const growth = { maxLeaves, order: options.maxLeaves ? "leaf" : "any" } as const;
  const minSplit = Math.max(options.minSplit, options.minLeaf * 2);
  const draws = new Int32Array(rows.length);
  let minGain = 0;

  function open(first: number, count: number, depth: number, last: boolean): Node {
    const searched = !last && depth < maxDepth && count > 1 && weighNode(first, count) >= minSplit;
    const gain = searched ? searchNode(first, count) : -1;
    const splits = gain >= minGain;
    const set = splits && found[1] < 0 ? found.slice(2) : undefined;
    return { rows: first, count, depth, gain: splits ? gain : -1, rule: found[0], test: found[1], set, link: 0 };
  }

  const splitter: Splitter<Node> = {
    split({ rows: first, count, depth, rule, test, set }, last) {
      if (set) found.set(set, 2);
      const left = partition(at.codes + rule * rows.length, first, count, at.spare, test, at.found + 8);
      return [open(first, left, depth + 1, last), open(first + left * 4, count - left, depth + 1, last)];
    },
    finalizeLeaf(node, values) {
      weighNode(node.rows, node.count);
      let weight = 0;
      for (let c = 0; c < totals.length; c++) weight += totals[c];
      for (let c = 1; c < totals.length; c++) values.push(totals[c] / weight);
    },
  };

  return (index) => {
    const random = createRandom(options.seed, index);
    drawBag(draws, random, options, frequencies);
    const count = listDrawn(draws, rows);
    const total = weighBag(forest, draws, rows.subarray(0, count), bagCells);
    countUp(columnOrder);
    minGain = options.minGain * total;
    setGlobals(kernels, { random: random.below(2 ** 32), minLeafWeight: options.minLeafShare * total });
    const gains = new Float64Array(columnOrder.length);
    const root = open(at.rows, count, 0, false);
    const alpha = options.pruning * total;
    const tree = alpha > 0 ? growPruned(root, splitter, growth, gains, alpha) : growTree(root, splitter, growth, gains);
    return { tree, gains };
  };
}

/** Small trees go several to a job, so that messages cost little beside them. */
export const treesPerJob = ({ labels }: ForestData): number => Math.min(16, Math.ceil(30_000 / labels.length));

/** Grows the trees from the `first` on. */
export const growTrees: Task<ForestData & { readonly first: number }, Grown[]> = {
  name: "ensemble/growTrees",
  start(forest) {
    const build = cachedLayout((kernels) => treeBuilder(kernels, forest));
    const batch = treesPerJob(forest);
    return (job) => {
      const first = forest.first + job * batch;
      return Array.from({ length: Math.min(batch, forest.options.trees - first) }, (_, i) => build()(first + i));
    };
  },
};

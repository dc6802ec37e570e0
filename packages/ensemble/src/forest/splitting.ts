// Grows classification trees on one thread's kernels.
import { createRandom, type Task } from "@scorecard/numerics";
import { cachedLayout, setGlobals, type TreeKernels } from "../kernels/instance";
import type { Tree } from "../model/tree";
import { growTree, type Splitter, type TreeNode } from "../tree/grower";
import { growPruned } from "../tree/pruning";
import { drawBag } from "./bootstrap";
import { candidateCount, type ForestOptions } from "./options";

export interface ForestData {
  readonly codes: Uint8Array;
  /** `signedCount` of each rule. */
  readonly codeCounts: readonly number[];
  readonly labels: Uint8Array;
  readonly classCount: number;
  /** The weight of one draw of each row, unless they are all the same. */
  readonly weights?: Float64Array;
  readonly frequencies?: Float64Array;
  readonly options: ForestOptions;
}

export interface Grown {
  readonly tree: Tree;
  readonly gains: Float64Array;
}

interface Node extends TreeNode {
  /** The address of its rows, and their number. */
  readonly rows: number;
  readonly count: number;
}

/** A tree's weights are whole numbers that add up to about this, which leaves room in 32 bits for rounding up. */
const TOTAL_WEIGHT = 2 ** 30;
/** As in assembly/forest/cells.ts. */
const [TABLES, PADDING] = [4, 320];

function listDrawn(draws: Int32Array, rows: Int32Array): number {
  let count = 0;
  for (let row = 0; row < draws.length; row++) {
    rows[count] = row;
    count += -draws[row] >>> 31;
  }
  return count;
}

/** Writes the cell of each row of a bag, with its weight in whole units, and returns the bag's weight in those units. */
function weighBag(forest: ForestData, draws: Int32Array, bag: Int32Array, cells: Int32Array): number {
  const { labels, classCount, weights, frequencies } = forest;
  let exact = 0;
  for (let i = 0; i < bag.length; i++) exact += draws[bag[i]] * (weights ? weights[bag[i]] : 1);
  const unit = weights ? TOTAL_WEIGHT / exact : Math.min(1, TOTAL_WEIGHT / exact);
  for (let i = 0; i < bag.length; i++) {
    const row = bag[i];
    cells[row * 4] = frequencies ? Math.min(draws[row], frequencies[row]) : 1;
    cells[row * 4 + 1 + (classCount > 3 ? 0 : labels[row])] = Math.ceil(
      draws[row] * unit * (weights ? weights[row] : 1),
    );
  }
  return exact * unit;
}

function layOut(kernels: TreeKernels, { codes, codeCounts, labels, classCount, options }: ForestData) {
  const rowCount = labels.length;
  const columnCount = codeCounts.length;
  const cellSize = Math.ceil((classCount + 1) / 4) * 16;
  const { at, buffer } = kernels.reserve({
    cells: TABLES * (cellSize * 256 + PADDING),
    seen: TABLES * 256,
    order: 320,
    keys: 2048,
    totals: cellSize,
    lefts: cellSize,
    found: 40,
    codeCounts: columnCount * 4,
    columnOrder: columnCount * 4,
    labels: rowCount,
    bagCells: rowCount * 16,
    rowCells: rowCount * 16,
    codes: codes.length,
    rows: rowCount * 4,
    spare: rowCount * 4,
  });
  const ints = (address: number, length: number): Int32Array => new Int32Array(buffer, address, length);
  const bytes = new Uint8Array(buffer);
  bytes.fill(0, at.cells, at.order);
  bytes.set(labels, at.labels);
  bytes.set(codes, at.codes);
  ints(at.codeCounts, columnCount).set(codeCounts);
  const { rows: _rows, spare: _spare, ...addresses } = at;
  setGlobals(kernels, {
    ...addresses,
    order: at.order + 1,
    rowCount,
    columnCount,
    classCount,
    cellSize,
    candidates: candidateCount(options.maxFeatures, columnCount),
    entropy: Number(options.criterion === "entropy"),
    minLeaf: options.minLeaf,
  });
  const [rows, bagCells] = [ints(at.rows, rowCount), ints(at.bagCells, rowCount * 4).fill(0)];
  const columnOrder = ints(at.columnOrder, columnCount);
  return { at, rows, bagCells, columnOrder, found: ints(at.found, 10), totals: ints(at.totals + 4, classCount) };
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
    for (let i = 0; i < columnOrder.length; i++) columnOrder[i] = i;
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

// The main thread's side of one round: second-order splits (Chen and Guestrin, 2016) from histograms, of which only the
// smaller child's is summed and the other is the parent's less that (Ke and others, 2017).

import type { ThreadTeam } from "@scorecard/numerics";
import { range, sum } from "@scorecard/numerics";
import type { TreeKernels } from "../kernels/instance";
import type { Splitter, TreeNode } from "../tree/grower";
import { bestAt, COMMAND, type Layout, LEAF_SIZE, PHASE, SPAN } from "./layout";
import type { Columns } from "./load";
import { type BoostingOptions, limitsOf } from "./options";
import { openFit, sumColumns } from "./phases";

/** Added to each category's sum of Hessians before they are put in order, and to the penalty of a split among many. */
const CATEGORY_SMOOTHING = 10;
/** With fewer rows, adding up a histogram for each shard costs more than it saves. */
const MIN_SHARDED_ROWS = 4000;
/** Scores are in single precision, so a gain below this share of the parent's is rounding. */
const ROUNDING = 1e-6;

/**
 * Sums are in the whole units of the histograms. Gradients are those of the log-likelihood, so a step has their sign.
 */
interface Leaf extends TreeNode {
  readonly node: number;
  readonly size: number;
  readonly sumGradients: number;
  readonly sumHessians: number;
  /** The bounds that monotonic constraints put on its step. */
  lowest: number;
  highest: number;
  histogram: number;
  column: number;
}

export interface Round extends Splitter<Leaf> {
  /** Searches the root once `PHASE.start` has run at `scale` units to the weight. Only `usable` columns may split. */
  root(scale: number, usable: Uint8Array): Leaf;
  /** Adds the finished tree to every row's score. */
  finish(): void;
}

export function boostingSplitter(
  kernels: TreeKernels,
  layout: Layout,
  team: ThreadTeam,
  columns: Columns,
  options: BoostingOptions,
): Round {
  const { at, shards } = layout;
  const { buffer } = kernels.memory;
  const { describeCut } = kernels.run;
  const fit = openFit(kernels, layout);
  const { command, counts, steps } = fit;
  const children = new Float64Array(buffer, at.children, LEAF_SIZE * 2);
  const cut = new Int32Array(buffer, at.cut, 10);
  const scores = [0, 1].map((child) => new Float32Array(buffer, bestAt(layout, child), layout.columns));
  const { maxDepth } = limitsOf(options);
  // With fewer rows than a column has slots, summing a leaf's children afresh is quicker than keeping its histogram.
  const minKept = sum(columns.codeCounts.map(Math.abs)) / layout.columns;
  let spare: number[] = [];
  let usable: Uint8Array;
  let nodes = 0;
  let scale = 1;

  function runPhase(phase: number, parts: number): void {
    command[COMMAND.phase] = phase;
    team.run(parts);
  }

  const reported = (place: number): number => counts.reduce((total, report) => total + report[place], 0);
  const shrunk = ({ sumGradients }: Leaf): number =>
    Math.sign(sumGradients) * Math.max(0, Math.abs(sumGradients) - options.l1 * scale);
  const stepOf = (leaf: Leaf): number =>
    Math.min(leaf.highest, Math.max(leaf.lowest, shrunk(leaf) / (leaf.sumHessians + options.l2 * scale) || 0));
  const minHessian = ({ sumHessians, size }: Leaf): number =>
    Math.ceil(Math.max(1, options.minHessian * scale, ((options.minLeaf - 0.5) * sumHessians) / size));
  const canSplit = (leaf: Leaf): boolean =>
    leaf.depth < maxDepth && leaf.size >= options.minLeaf * 2 && leaf.sumHessians >= minHessian(leaf) * 2;

  /** A leaf that has not been searched. It keeps within its parent's bounds. */
  function open(size: number, sumGradients: number, sumHessians: number, parent?: Leaf): Leaf {
    steps[nodes] = 0;
    const { depth = -1, lowest = -Infinity, highest = Infinity } = parent ?? {};
    return {
      node: nodes++,
      size,
      sumGradients,
      sumHessians,
      lowest,
      highest,
      depth: depth + 1,
      histogram: 0,
      column: 0,
      gain: -1,
      rule: 0,
      test: 0,
      set: undefined,
      link: 0,
    };
  }

  function writeLeaf(leaf: Leaf, child: number): void {
    // In the order of assembly/leaf.ts.
    const first = child * LEAF_SIZE;
    children[first] = leaf.sumGradients;
    children[first + 1] = leaf.sumHessians;
    children[first + 2] = minHessian(leaf);
    children[first + 3] = leaf.lowest;
    children[first + 4] = leaf.highest;
    children[first + 5] = options.l1 * scale;
    children[first + 6] = options.l2 * scale;
    children[first + 7] = CATEGORY_SMOOTHING * scale;
  }

  function takeBest(leaf: Leaf, child: number): void {
    const found = scores[child];
    let best = -Infinity;
    for (let column = 0; column < layout.columns; column++) {
      if (!(found[column] > best && usable[column])) continue;
      best = found[column];
      leaf.column = column;
    }
    const step = stepOf(leaf);
    const unsplit = step * (2 * shrunk(leaf) - (leaf.sumHessians + options.l2 * scale) * step);
    const gain = (best - unsplit) / scale;
    if (gain > options.minGain && best - unsplit > Math.abs(unsplit) * ROUNDING) leaf.gain = gain;
  }

  function release(leaf: Leaf): void {
    if (leaf.histogram) spare.push(leaf.histogram);
    leaf.histogram = 0;
  }

  /** `second` comes with its parent's histogram, if that was kept. */
  function search(first: Leaf, second?: Leaf): void {
    const scanFirst = canSplit(first);
    const scanSecond = second !== undefined && canSplit(second);
    const byShards = layout.sharded && (!second || first.size >= MIN_SHARDED_ROWS);
    if (byShards || first.size >= minKept) first.histogram = spare.pop() as number;
    if (second && second.size < minKept) release(second);
    if (scanFirst || scanSecond) {
      command[COMMAND.node] = first.node;
      command[COMMAND.secondNode] = second?.node ?? 0;
      command[COMMAND.first] = first.histogram;
      command[COMMAND.second] = second?.histogram ?? 0;
      command[COMMAND.scanFirst] = Number(scanFirst);
      command[COMMAND.scanSecond] = Number(scanSecond);
      command[COMMAND.byShards] = Number(byShards);
      writeLeaf(first, 0);
      if (second) writeLeaf(second, 1);
      // The root was summed as its gradients were set.
      if (byShards && second) runPhase(PHASE.fill, shards);
      runPhase(PHASE.scan, layout.groups.length - 1);
    }
    if (scanFirst) takeBest(first, 0);
    if (second && scanSecond) takeBest(second, 1);
  }

  /** No leaf under one child may cross the middle of the two steps, which keeps the whole tree monotone. */
  function bound(low: Leaf, high: Leaf): void {
    const middle = (stepOf(low) + stepOf(high)) / 2;
    low.highest = middle;
    high.lowest = middle;
  }

  return {
    root(newScale, newUsable) {
      [scale, usable, nodes] = [newScale, newUsable, 0];
      spare = range(layout.leaves).map((i) => at.histograms + (layout.leaves - 1 - i) * layout.columns * SPAN);
      const root = open(reported(2), reported(1), reported(0));
      search(root);
      return root;
    },
    split(leaf, last) {
      const { column } = leaf;
      writeLeaf(leaf, 0);
      leaf.rule = columns.rules[column];
      const histogram = leaf.histogram || sumColumns(fit, leaf.node, column & ~3, (column & ~3) + 4);
      leaf.test = describeCut(at.cut, histogram, at.columns, column, at.children, Number(layout.plain), at.scratch);
      if (leaf.test < 0) leaf.set = cut.slice(2);
      command[COMMAND.node] = leaf.node;
      command[COMMAND.left] = nodes;
      command[COMMAND.column] = column;
      command[COMMAND.test] = leaf.test;
      runPhase(PHASE.split, shards);
      const left = open(reported(2), cut[1], cut[0], leaf);
      const right = open(reported(3), leaf.sumGradients - cut[1], leaf.sumHessians - cut[0], leaf);
      if (columns.trends[column] > 0) bound(left, right);
      if (columns.trends[column] < 0) bound(right, left);
      const small = left.size <= right.size ? left : right;
      const large = small === left ? right : left;
      large.histogram = leaf.histogram;
      if (!last) search(small, large);
      return [left, right];
    },
    finalizeLeaf(leaf, values) {
      release(leaf);
      const value = options.learningRate * stepOf(leaf) + 0;
      steps[leaf.node] = value;
      values.push(value);
    },
    finish() {
      command[COMMAND.node] = nodes;
      runPhase(PHASE.score, shards);
    },
  };
}

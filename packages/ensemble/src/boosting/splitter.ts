// The leader's side of one round: second-order splits (Chen and Guestrin, 2016) from histograms, of which only the
// smaller half's is summed and the other is the parent's less that (Ke and others, 2017).
import { sum } from "@scorecard/numerics";
import type { Splitter } from "../engine/grow";
import type { Engine } from "../engine/kernels";
import { type Board, bestAt, LEAF_SIZE, ORDER, PHASE, SPAN, viewsOf } from "./board";
import type { Crew } from "./crew";
import { type Leaf, newLeaf } from "./leaf";
import type { Columns } from "./load";
import { type BoostingOptions, limitsOf } from "./options";
import { pieceWorker } from "./pieces";

/** Curvature added to each category before they are put in order, and to the penalty of a split among many. */
const CATEGORY_SMOOTHING = 10;
/** With fewer rows, adding up a histogram for each shard costs more than it saves. */
const MIN_SHARDED_ROWS = 4000;
/** Scores are in single precision, so a gain below this share of the parent's is rounding. */
const ROUNDING = 1e-6;

export interface Round extends Splitter<Leaf> {
  /** Searches the root once `PHASE.start` has run at `scale` units to the weight. Only `usable` columns may split. */
  root(scale: number, usable: Uint8Array): Leaf;
  /** Adds the finished tree to every row's score. */
  finish(): void;
}

export function boostingSplitter(
  kernels: Engine,
  board: Board,
  crew: Crew,
  columns: Columns,
  options: BoostingOptions,
): Round {
  const { at, shards } = board;
  const { buffer } = kernels.memory;
  const { order, counts, steps } = viewsOf(kernels, board);
  const halves = new Float64Array(buffer, at.halves, LEAF_SIZE * 2);
  const cut = new Int32Array(buffer, at.cut, 10);
  const scores = [0, 1].map((half) => new Float32Array(buffer, bestAt(board, half), board.columns));
  const { sumColumns } = pieceWorker(kernels, board);
  const { maxDepth } = limitsOf(options);
  // With fewer rows than a column has slots, summing a leaf's halves afresh is quicker than keeping its histogram.
  const minKept = sum(columns.codeCounts.map(Math.abs)) / board.columns;
  let spare: number[] = [];
  let usable: Uint8Array;
  let nodes = 0;
  let scale = 1;

  function act(phase: number, pieces: number): void {
    order[ORDER.phase] = phase;
    crew.run(pieces);
  }

  const reported = (place: number): number => counts.reduce((total, report) => total + report[place], 0);
  const shrunk = ({ pull }: Leaf): number => Math.sign(pull) * Math.max(0, Math.abs(pull) - options.l1 * scale);
  const stepOf = (leaf: Leaf): number =>
    Math.min(leaf.highest, Math.max(leaf.lowest, shrunk(leaf) / (leaf.curve + options.l2 * scale) || 0));
  const minCurve = ({ curve, size }: Leaf): number =>
    Math.ceil(Math.max(1, options.minHessian * scale, ((options.minLeaf - 0.5) * curve) / size));
  const canSplit = (leaf: Leaf): boolean =>
    leaf.depth < maxDepth && leaf.size >= options.minLeaf * 2 && leaf.curve >= minCurve(leaf) * 2;

  function open(size: number, pull: number, curve: number, parent?: Leaf): Leaf {
    steps[nodes] = 0;
    return newLeaf(nodes++, size, pull, curve, parent);
  }

  function post(leaf: Leaf, half: number): void {
    const first = half * LEAF_SIZE;
    halves[first] = leaf.pull;
    halves[first + 1] = leaf.curve;
    halves[first + 2] = minCurve(leaf);
    halves[first + 3] = leaf.lowest;
    halves[first + 4] = leaf.highest;
    halves[first + 5] = options.l1 * scale;
    halves[first + 6] = options.l2 * scale;
    halves[first + 7] = CATEGORY_SMOOTHING * scale;
  }

  function takeBest(leaf: Leaf, half: number): void {
    const found = scores[half];
    let best = -Infinity;
    for (let column = 0; column < board.columns; column++) {
      if (!(found[column] > best && usable[column])) continue;
      best = found[column];
      leaf.column = column;
    }
    const step = stepOf(leaf);
    const unsplit = step * (2 * shrunk(leaf) - (leaf.curve + options.l2 * scale) * step);
    const gain = (best - unsplit) / scale;
    if (gain > options.minGain && best - unsplit > Math.abs(unsplit) * ROUNDING) leaf.gain = gain;
  }

  function release(leaf: Leaf): void {
    if (leaf.histogram) spare.push(leaf.histogram);
    leaf.histogram = 0;
  }

  /** `second` comes with its parent's histogram, if that was kept. */
  function search(first: Leaf, second?: Leaf): void {
    const [scanFirst, scanSecond] = [canSplit(first), second !== undefined && canSplit(second)];
    const byShards = board.sharded && (!second || first.size >= MIN_SHARDED_ROWS);
    if (byShards || first.size >= minKept) first.histogram = spare.pop() as number;
    if (second && second.size < minKept) release(second);
    if (scanFirst || scanSecond) {
      order[ORDER.node] = first.node;
      order[ORDER.secondNode] = second?.node ?? 0;
      order[ORDER.first] = first.histogram;
      order[ORDER.second] = second?.histogram ?? 0;
      order[ORDER.scanFirst] = Number(scanFirst);
      order[ORDER.scanSecond] = Number(scanSecond);
      order[ORDER.byShards] = Number(byShards);
      post(first, 0);
      if (second) post(second, 1);
      // The root was summed as its gradients were set.
      if (byShards && second) act(PHASE.fill, shards);
      act(PHASE.scan, board.groups.length - 1);
    }
    if (scanFirst) takeBest(first, 0);
    if (second && scanSecond) takeBest(second, 1);
  }

  /** No leaf under one half may cross the middle of the two steps, which keeps the whole tree monotone. */
  function bound(low: Leaf, high: Leaf): void {
    const middle = (stepOf(low) + stepOf(high)) / 2;
    low.highest = middle;
    high.lowest = middle;
  }

  return {
    root(newScale, newUsable) {
      [scale, usable, nodes] = [newScale, newUsable, 0];
      spare = Array.from(
        { length: board.leaves },
        (_, i) => at.histograms + (board.leaves - 1 - i) * board.columns * SPAN,
      );
      const root = open(reported(2), reported(1), reported(0));
      search(root);
      return root;
    },
    divide(leaf, last) {
      const { column } = leaf;
      post(leaf, 0);
      leaf.rule = columns.rules[column];
      leaf.test = kernels.run.describeCut(
        at.cut,
        leaf.histogram || sumColumns(leaf.node, column & ~3, (column & ~3) + 4),
        at.columns,
        column,
        at.halves,
        Number(board.plain),
        at.scratch,
      );
      if (leaf.test < 0) leaf.set = cut.slice(2);
      order[ORDER.node] = leaf.node;
      order[ORDER.left] = nodes;
      order[ORDER.column] = column;
      order[ORDER.test] = leaf.test;
      act(PHASE.divide, shards);
      const left = open(reported(2), cut[1], cut[0], leaf);
      const right = open(reported(3), leaf.pull - cut[1], leaf.curve - cut[0], leaf);
      if (columns.trends[column] > 0) bound(left, right);
      if (columns.trends[column] < 0) bound(right, left);
      const [small, large] = left.size <= right.size ? [left, right] : [right, left];
      large.histogram = leaf.histogram;
      if (!last) search(small, large);
      return [left, right];
    },
    close(leaf, values) {
      release(leaf);
      const value = options.learningRate * stepOf(leaf) + 0;
      steps[leaf.node] = value;
      values.push(value);
    },
    finish() {
      order[ORDER.node] = nodes;
      act(PHASE.score, shards);
    },
  };
}

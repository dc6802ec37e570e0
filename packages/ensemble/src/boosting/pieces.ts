// The work of boosting in pieces that any thread may take. Sums are exact, so it does not matter which does.
import type { Engine } from "../engine/kernels";
import { type Board, bestAt, FEW_COLUMNS, LEAF_SIZE, ORDER, SCRATCH, SPAN, strideOf, viewsOf } from "./board";

/** Above this many bytes, scattered rows are unlikely to be in a core's own cache. */
const NEAR_BYTES = 1e6;
/** The root is summed in blocks of this many rows, while their new gradients are still in the cache. */
const BLOCK = 1024;

export interface Pieces {
  /** Does a piece, a shard or a group by the phase, of the order that stands on the board. */
  work(piece: number): void;
  /** Sums a few columns of a node from its rows, in the leader's scratch, and gives the histogram's address. */
  sumColumns(node: number, from: number, to: number): number;
}

export function pieceWorker(kernels: Engine, board: Board): Pieces {
  const { run } = kernels;
  const { at, rows, columns, shards } = board;
  const { order, ranges, counts, forces, steps } = viewsOf(kernels, board);
  const shardRows = Math.ceil(rows / shards / 4) * 4;
  const stride = strideOf(columns);
  const isLarge = rows * stride > NEAR_BYTES;
  const sizeOf = (first: number, count: number): number =>
    board.hasCopies ? run.countRows(at.copies, first, count) : count;
  const histogramOf = (shard: number): number =>
    shard === 0 ? order[ORDER.first] : at.shardHistograms + (shard - 1) * columns * SPAN;

  /** Sets a shard's gradients, and deals its rows to the root. */
  function start(shard: number): void {
    const first = shard * shardRows;
    const end = Math.min(first + shardRows, rows);
    const [bag, riders] = [at.bag + first * 4, at.riders + first * 4];
    const heldOut = board.hasHeldOut ? at.heldOut : 0;
    const histogram = shard === 0 ? at.histograms : histogramOf(shard);
    if (board.sharded) run.clearHistogram(histogram, at.columns, 0, columns);
    counts[shard].fill(0);
    let [force, kept] = [0, 0];
    for (let from = first; from < end; from += BLOCK) {
      const to = Math.min(from + BLOCK, end);
      const dealt = bag + kept * 4;
      force += run.setGradients(
        at.records + from * stride,
        stride,
        at.scores + from * 4,
        at.weights + from * 4,
        to - from,
        order[ORDER.scale],
      );
      const count = run.dealRows(
        dealt,
        riders + (from - first - kept) * 4,
        from,
        to,
        heldOut,
        board.rowShare,
        order[ORDER.seed],
      );
      run.sumRows(at.reports + shard * 64, at.records, stride, dealt, count);
      if (board.sharded) run.fillHistogram(histogram, 0, columns, at.records, stride, dealt, count, 0);
      kept += count;
    }
    ranges[shard].set([bag, kept, riders, end - first - kept]);
    forces[shard][0] = force;
    counts[shard][2] = sizeOf(bag, kept);
  }

  function divide(shard: number): void {
    const range = ranges[shard];
    const parent = order[ORDER.node] * 4;
    const left = order[ORDER.left] * 4;
    const column = at.byColumn + order[ORDER.column] * rows;
    for (let lane = 0; lane < 4; lane += 2) {
      const first = range[parent + lane];
      const count = range[parent + lane + 1];
      const kept =
        count && run.partition(column, first, count, at.spare + shard * shardRows * 4, order[ORDER.test], at.cut + 8);
      range[left + lane] = first;
      range[left + lane + 1] = kept;
      range[left + lane + 4] = first + kept * 4;
      range[left + lane + 5] = count - kept;
    }
    counts[shard][2] = sizeOf(range[left], range[left + 1]);
    counts[shard][3] = sizeOf(range[left + 4], range[left + 5]);
  }

  function addRows(histogram: number, node: number, shard: number, from: number, to: number): void {
    const range = ranges[shard];
    run.fillHistogram(histogram, from, to, at.records, stride, range[node * 4], range[node * 4 + 1], Number(isLarge));
  }

  function fill(shard: number): void {
    run.clearHistogram(histogramOf(shard), at.columns, 0, columns);
    addRows(histogramOf(shard), order[ORDER.node], shard, 0, columns);
  }

  /** Sums a few columns into the `kept` histogram or, if there is none, into `scratch` as if it were a part of one. */
  function sumColumns(node: number, from: number, to: number, kept = 0, scratch = at.scratch): number {
    const histogram = kept || scratch + SCRATCH - (FEW_COLUMNS + from) * SPAN;
    run.clearHistogram(histogram, at.columns, from, to);
    for (let shard = 0; shard < shards; shard++) addRows(histogram, node, shard, from, to);
    return histogram;
  }

  function scan(group: number): void {
    const end = board.groups[group + 1];
    for (let from = board.groups[group]; from < end; from += FEW_COLUMNS)
      scanColumns(group, from, Math.min(from + FEW_COLUMNS, end));
  }

  /** Completes and scans each half's histogram. If the second has its parent's, the first's is taken from that. */
  function scanColumns(group: number, from: number, to: number): void {
    const scratch = at.scratch + (group + 1) * SCRATCH;
    let first = order[ORDER.first];
    let second = order[ORDER.second];
    if (order[ORDER.byShards]) {
      for (let shard = 1; shard < shards; shard++)
        run.combineHistograms(first, histogramOf(shard), 1, at.columns, from, to);
    } else if (order[ORDER.scanFirst] || second) first = sumColumns(order[ORDER.node], from, to, first, scratch);
    if (order[ORDER.scanFirst]) scanHalf(0, first, from, to, scratch);
    if (!order[ORDER.scanSecond]) return;
    if (second) run.combineHistograms(second, first, -1, at.columns, from, to);
    else second = sumColumns(order[ORDER.secondNode], from, to, 0, scratch);
    scanHalf(1, second, from, to, scratch);
  }

  function scanHalf(half: number, histogram: number, from: number, to: number, scratch: number): void {
    const leaf = at.halves + half * LEAF_SIZE * 8;
    run.scanHistogram(bestAt(board, half), histogram, at.columns, from, to, leaf, Number(board.plain), scratch);
  }

  function score(shard: number): void {
    const range = ranges[shard];
    for (let node = 0; node < order[ORDER.node]; node++) {
      if (steps[node] === 0) continue;
      run.addScore(at.scores, range[node * 4], range[node * 4 + 1], steps[node]);
      run.addScore(at.scores, range[node * 4 + 2], range[node * 4 + 3], steps[node]);
    }
  }

  const phases = [start, divide, fill, scan, score];
  return { work: (piece) => phases[order[ORDER.phase]](piece), sumColumns };
}

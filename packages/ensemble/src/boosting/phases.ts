// The work of boosting in parts that any thread may take. Sums are exact, so it does not matter which does.
import type { TreeKernels } from "../kernels/instance";
import { bestAt, COMMAND, FEW_COLUMNS, type Layout, LEAF_SIZE, SCRATCH, SPAN, strideOf, viewsOf } from "./layout";

/** Above this many bytes, scattered rows are unlikely to be in a core's own cache. */
const NEAR_BYTES = 1e6;
/** The root is summed in blocks of this many rows, while their new gradients are still in the cache. */
const BLOCK = 1024;

/** One thread's view of a fit's memory. */
export function openFit(kernels: TreeKernels, layout: Layout) {
  const { at, rows, columns, shards } = layout;
  const shardRows = Math.ceil(rows / shards / 4) * 4;
  const stride = strideOf(columns);
  const isLarge = rows * stride > NEAR_BYTES;
  return {
    run: kernels.run,
    layout,
    at,
    rows,
    columns,
    shards,
    shardRows,
    stride,
    isLarge,
    ...viewsOf(kernels, layout),
  };
}

type Fit = ReturnType<typeof openFit>;

function sizeOf(fit: Fit, first: number, count: number): number {
  const { run, layout, at } = fit;
  return layout.hasFrequencies ? run.countRows(at.frequencies, first, count) : count;
}

function histogramOf(fit: Fit, shard: number): number {
  const { at, columns, command } = fit;
  return shard === 0 ? command[COMMAND.first] : at.shardHistograms + (shard - 1) * columns * SPAN;
}

function fillRows(
  fit: Fit,
  histogram: number,
  from: number,
  to: number,
  listed: number,
  count: number,
  far: number,
): void {
  const { run, layout, at, stride } = fit;
  run.fillHistogram(histogram, from, to, at.records, stride, listed, count, far, layout.drawsFew ? at.drawn : 0);
}

/** Sets a shard's gradients, and samples its rows for the root. */
function start(fit: Fit, shard: number): void {
  const { run, layout, at, rows, columns, command, ranges, counts, gradientNorms, shardRows, stride } = fit;
  const first = shard * shardRows;
  const end = Math.min(first + shardRows, rows);
  const bag = at.bag + first * 4;
  const outOfBag = at.outOfBag + first * 4;
  const heldOut = layout.hasHeldOut ? at.heldOut : 0;
  const histogram = shard === 0 ? at.histograms : histogramOf(fit, shard);
  if (layout.sharded) run.clearHistogram(histogram, at.columns, 0, columns);
  counts[shard].fill(0);
  let gradientNorm = 0;
  let kept = 0;
  for (let from = first; from < end; from += BLOCK) {
    const to = Math.min(from + BLOCK, end);
    const sampled = bag + kept * 4;
    const records = at.records + from * stride;
    const scores = at.scores + from * 4;
    const weights = at.weights + from * 4;
    gradientNorm += run.setGradients(records, stride, scores, weights, to - from, command[COMMAND.scale]);
    const rest = outOfBag + (from - first - kept) * 4;
    const count = run.sampleRows(sampled, rest, from, to, heldOut, layout.rowShare, command[COMMAND.seed]);
    run.sumRows(at.reports + shard * 64, at.records, stride, sampled, count);
    if (layout.sharded) fillRows(fit, histogram, 0, columns, sampled, count, 0);
    kept += count;
  }
  ranges[shard].set([bag, kept, outOfBag, end - first - kept]);
  gradientNorms[shard][0] = gradientNorm;
  counts[shard][2] = sizeOf(fit, bag, kept);
}

function split(fit: Fit, shard: number): void {
  const { run, at, rows, command, ranges, counts, shardRows } = fit;
  const range = ranges[shard];
  const parent = command[COMMAND.node] * 4;
  const left = command[COMMAND.left] * 4;
  const column = at.byColumn + command[COMMAND.column] * rows;
  for (let lane = 0; lane < 4; lane += 2) {
    const first = range[parent + lane];
    const count = range[parent + lane + 1];
    const kept =
      count && run.partition(column, first, count, at.spare + shard * shardRows * 4, command[COMMAND.test], at.cut + 8);
    range[left + lane] = first;
    range[left + lane + 1] = kept;
    range[left + lane + 4] = first + kept * 4;
    range[left + lane + 5] = count - kept;
  }
  counts[shard][2] = sizeOf(fit, range[left], range[left + 1]);
  counts[shard][3] = sizeOf(fit, range[left + 4], range[left + 5]);
}

function addRows(fit: Fit, histogram: number, node: number, shard: number, from: number, to: number): void {
  const { ranges, isLarge } = fit;
  const range = ranges[shard];
  fillRows(fit, histogram, from, to, range[node * 4], range[node * 4 + 1], Number(isLarge));
}

function fill(fit: Fit, shard: number): void {
  const { run, at, columns, command } = fit;
  run.clearHistogram(histogramOf(fit, shard), at.columns, 0, columns);
  addRows(fit, histogramOf(fit, shard), command[COMMAND.node], shard, 0, columns);
}

/** Sums a few columns into the `kept` histogram or, if there is none, into `scratch` as if it were a part of one. */
export function sumColumns(
  fit: Fit,
  node: number,
  from: number,
  to: number,
  kept = 0,
  scratch = fit.at.scratch,
): number {
  const { run, at, shards } = fit;
  const histogram = kept || scratch + SCRATCH - (FEW_COLUMNS + from) * SPAN;
  run.clearHistogram(histogram, at.columns, from, to);
  for (let shard = 0; shard < shards; shard++) addRows(fit, histogram, node, shard, from, to);
  return histogram;
}

function scan(fit: Fit, group: number): void {
  const { layout } = fit;
  const end = layout.groups[group + 1];
  for (let from = layout.groups[group]; from < end; from += FEW_COLUMNS)
    scanColumns(fit, group, from, Math.min(from + FEW_COLUMNS, end));
}

/** Completes and scans each child's histogram. If the second has its parent's, the first's is taken from that. */
function scanColumns(fit: Fit, group: number, from: number, to: number): void {
  const { run, at, shards, command } = fit;
  const scratch = at.scratch + (group + 1) * SCRATCH;
  let first = command[COMMAND.first];
  let second = command[COMMAND.second];
  if (command[COMMAND.byShards]) {
    for (let shard = 1; shard < shards; shard++)
      run.combineHistograms(first, histogramOf(fit, shard), 1, at.columns, from, to);
  } else if (command[COMMAND.scanFirst] || second)
    first = sumColumns(fit, command[COMMAND.node], from, to, first, scratch);
  if (command[COMMAND.scanFirst]) scanChild(fit, 0, first, from, to, scratch);
  if (!command[COMMAND.scanSecond]) return;
  if (second) run.combineHistograms(second, first, -1, at.columns, from, to);
  else second = sumColumns(fit, command[COMMAND.secondNode], from, to, 0, scratch);
  scanChild(fit, 1, second, from, to, scratch);
}

function scanChild(fit: Fit, child: number, histogram: number, from: number, to: number, scratch: number): void {
  const { run, layout, at } = fit;
  const leaf = at.children + child * LEAF_SIZE * 8;
  run.scanHistogram(bestAt(layout, child), histogram, at.columns, from, to, leaf, Number(layout.plain), scratch);
}

function score(fit: Fit, shard: number): void {
  const { run, at, command, ranges, steps } = fit;
  const range = ranges[shard];
  for (let node = 0; node < command[COMMAND.node]; node++) {
    if (steps[node] === 0) continue;
    run.addScore(at.scores, range[node * 4], range[node * 4 + 1], steps[node]);
    run.addScore(at.scores, range[node * 4 + 2], range[node * 4 + 3], steps[node]);
  }
}

const PHASES = [start, split, fill, scan, score];

/** Gives the function that does one part of the current command: a shard of rows or a group of columns, by the phase. */
export function phaseRunner(kernels: TreeKernels, layout: Layout): (part: number) => void {
  const fit = openFit(kernels, layout);
  return (part) => PHASES[fit.command[COMMAND.phase]](fit, part);
}

import { deviance } from "@scorecard/woe/parts";
import type { Trend } from "../options";
import { type Limits, limitEdges } from "../search/limits";
import { bestPartition, type Partition, type Runs, runIndex, type Shape } from "../search/partition";
import { binsAt, edgeAtRows, innerEdges, type Prebins, rowsBefore } from "../search/prebins";
import { runsOver } from "../search/runs";

export const CANDIDATES = 100;
/** How many finer candidates go on each side of a chosen edge, and for how many rounds at most. */
const REFINE_STEPS = 3;
const REFINE_ROUNDS = 4;
/** A turning point is sought among fewer candidates, which gives noise fewer chances to look like one. */
const TURN_CANDIDATES = 20;
/** The chi-square that a turning point must add. It is the 99.9% point on one degree, since the turn was chosen to fit. */
const TURN_EVIDENCE = 10.83;

export interface Solution extends Partition {
  readonly shape: Shape;
}

/** Every edge, if there are few. Otherwise quantiles, both sides of each frequent value, and the extreme end bins. */
export function candidateEdges(prebins: Prebins, parts: number): number[] {
  if (prebins.size <= parts + 1) return Array.from({ length: Math.max(0, prebins.size - 1) }, (_, i) => i + 1);
  const rows = rowsBefore(prebins, prebins.size);
  const edges = [0, prebins.size].flatMap((end) => limitEdges(prebins, end));
  // A frequent value takes one candidate's place, however many rows it holds, and leaves the rest to the others.
  for (let edge = 0, left = parts + 1; left > 1 && edge < prebins.size; left--) {
    const step = (rows - rowsBefore(prebins, edge)) / left;
    const next = Math.max(edge + 1, edgeAtRows(prebins, rowsBefore(prebins, edge) + step));
    if (rowsBefore(prebins, next) - rowsBefore(prebins, next - 1) > step) edges.push(next - 1);
    edges.push(next);
    edge = next;
  }
  return innerEdges(edges, prebins.size);
}

function solve(
  prebins: Prebins,
  candidates: readonly number[],
  shape: Shape,
  runs: Runs = runsOver(prebins, candidates),
): Solution {
  const { maxBins, minBins } = prebins.limits;
  const { edges, value, shortfall } = bestPartition(runs, shape, maxBins, prebins.binCost, minBins);
  return { edges: edges.map((atom) => candidates[atom - 1]), value, shortfall, shape };
}

/** Whether the bad rate from edge `b` to `c` moves in the direction from that from `a` to `b`. */
const turns = (good: Float64Array, bad: Float64Array, a: number, b: number, c: number, direction: number): boolean =>
  direction * ((bad[c] - bad[b]) * (good[b] - good[a]) - (bad[b] - bad[a]) * (good[c] - good[b])) > 0;

/**
 * The corners of the convex hull of the ROC curve in one direction, by pooling adjacent violators. Without limits
 * on size the best cuts are among them, however they fall between the quantiles.
 */
function hullEdges(good: Float64Array, bad: Float64Array, direction: number): number[] {
  const hull = [0];
  for (let c = 1; c < good.length; c++) {
    // Most edges are no corner even beside their neighbours.
    if (c + 1 < good.length && !turns(good, bad, c - 1, c, c + 1, direction)) continue;
    while (hull.length > 1 && !turns(good, bad, hull[hull.length - 2], hull[hull.length - 1], c, direction)) hull.pop();
    hull.push(c);
  }
  return hull;
}

/** Candidates near a chosen edge: steps towards its neighbours among those tried, and the extreme bins on each side. */
function edgesAround(prebins: Prebins, edge: number, tried: readonly number[]): number[] {
  const at = tried.indexOf(edge);
  const edges = [edge, ...limitEdges(prebins, edge)];
  for (const far of [tried[at - 1] ?? 0, tried[at + 1] ?? prebins.size]) {
    for (let i = 1; i <= REFINE_STEPS; i++) edges.push(edge + Math.round(((far - edge) * i) / (REFINE_STEPS + 1)));
  }
  return edges;
}

/** Solves again among ever closer candidates around the chosen edges. The value cannot fall. */
function refine(prebins: Prebins, first: Solution, candidates: readonly number[]): Solution {
  if (candidates.length === prebins.size - 1) return first;
  const direction = { ascending: 1, descending: -1 }[first.shape as string];
  const hull = direction ? hullEdges(prebins.cumulative.good, prebins.cumulative.bad, direction) : [];
  const corners = hull.length > CANDIDATES / 2 ? [] : hull;
  let [best, tried] = [first, candidates];
  for (let round = 0; round < REFINE_ROUNDS; round++) {
    const wider = round > 0 ? [] : corners.flatMap((edge) => [edge, ...limitEdges(prebins, edge)]);
    const next = innerEdges(
      [...wider, ...best.edges.flatMap((edge) => edgesAround(prebins, edge, tried))],
      prebins.size,
    );
    if (next.every((edge) => tried.includes(edge))) break;
    [best, tried] = [solve(prebins, next, best.shape), next];
  }
  return best;
}

const bestOf = (solutions: readonly Solution[]): Solution =>
  solutions.reduce((best, next) => ((best.shortfall - next.shortfall || next.value - best.value) > 0 ? next : best));

const withLimits = (prebins: Prebins, limits: Partial<Limits>): Prebins => ({
  ...prebins,
  limits: { ...prebins.limits, ...limits },
});

/** A peak or a valley, if one fits clearly better than both directions. */
function significantTurn(given: Prebins): Shape[] {
  // Limits that force cuts are no evidence of a turn.
  const isForced = given.limits.minBins > 1 || given.limits.maxRows < Infinity;
  const prebins = isForced ? withLimits(given, { minBins: 1, maxRows: Infinity }) : given;
  const candidates = candidateEdges(prebins, TURN_CANDIDATES);
  const runs = runsOver(prebins, candidates);
  const bestAs = (...shapes: Shape[]): Solution =>
    bestOf(shapes.map((shape) => solve(prebins, candidates, shape, runs)));
  const evidence = ({ edges }: Solution): number => deviance(binsAt(prebins, edges), prebins.effective);
  const turning = bestAs("peak", "valley");
  const most = evidence(turning);
  return most > TURN_EVIDENCE && most - evidence(bestAs("ascending", "descending")) > TURN_EVIDENCE
    ? [turning.shape]
    : [];
}

/** The shapes that a trend may take on these prebins. */
export function shapesOf(prebins: Prebins, trend: Trend): Shape[] {
  if (trend !== "auto" && trend !== "monotone") return [trend];
  return ["ascending", "descending", ...(trend === "auto" ? significantTurn(prebins) : [])];
}

/** The most informative bins within the limits, from the given edges alone. */
export function bestSubset(prebins: Prebins, candidates: readonly number[], trend: Trend): Solution {
  const shapes = shapesOf(prebins, trend);
  const runs = runsOver(prebins, candidates);
  return bestOf(shapes.map((shape) => solve(prebins, candidates, shape, runs)));
}

/** The bins of greatest IV within the limits: exact over the candidates, then refined around the chosen cuts. */
export function optimalEdges(prebins: Prebins, trend: Trend, parts: number = CANDIDATES): Solution {
  const candidates = candidateEdges(prebins, parts);
  const shapes = shapesOf(prebins, trend);
  const runs = runsOver(prebins, candidates);
  const firsts = shapes.map((shape) => solve(prebins, candidates, shape, runs));
  // Refining adds a few percent, so a shape with under half the best one's gain over a single bin cannot win.
  const whole = Math.max(0, runs.gain[runIndex(0, runs.atoms)]);
  const best = bestOf(firsts);
  if (best.shortfall === Infinity && prebins.limits.maxRows < Infinity) {
    return optimalEdges(withLimits(prebins, { maxRows: Infinity }), trend, parts);
  }
  const close = firsts.filter((first) => first === best || first.value - whole >= (best.value - whole) / 2);
  return bestOf(close.map((first) => refine(prebins, first, candidates)));
}

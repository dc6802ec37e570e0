import { weighTally } from "@scorecard/woe/parts";
import type { Settings } from "../options";
import { isLargeEnough } from "../search/limits";
import { follows } from "../search/partition";
import { binsAt, type Prebins, quantileEdges } from "../search/prebins";
import { type MergeLimits, mergeByChiSquare } from "./chimerge";
import { bestSubset, CANDIDATES, optimalEdges, shapesOf } from "./optimal";
import { predictiveEdges } from "./predictive";
import { treeEdges } from "./tree";

function chiMergeEdges({ cumulative, effective, size }: Prebins, limits: MergeLimits): number[] {
  const counts = new Float64Array(2 * size);
  for (let i = 0; i < size; i++) {
    counts[2 * i] = (cumulative.good[i + 1] - cumulative.good[i]) * effective.good;
    counts[2 * i + 1] = (cumulative.bad[i + 1] - cumulative.bad[i]) * effective.bad;
  }
  return mergeByChiSquare(counts, 2, limits);
}

/** Differences between neighbours are left to the dynamic program, which keeps every edge that it can. */
function meetsLimits(prebins: Prebins, edges: readonly number[], { trend }: Settings): boolean {
  const bounds = [0, ...edges, prebins.size];
  const woes = weighTally(binsAt(prebins, edges), prebins.scale).bins.map((bin) => bin.woe);
  return (
    edges.length < prebins.limits.maxBins &&
    bounds.slice(1).every((to, i) => isLargeEnough(prebins, bounds[i], to)) &&
    prebins.limits.maxPValue === undefined &&
    !prebins.limits.minDifference &&
    shapesOf(prebins, trend).some((shape) => follows(woes, shape))
  );
}

/** A method's own edges if they meet the limits, and otherwise the most informative of them that do. */
export function withinLimits(prebins: Prebins, edges: number[], settings: Settings): number[] {
  return meetsLimits(prebins, edges, settings) ? edges : bestSubset(prebins, edges, settings.trend).edges;
}

/** Where the cuts are chosen, by each method. Equal widths need values, so on categories they are equal shares. */
export function chooseEdges(prebins: Prebins, settings: Settings, candidates?: number, isOrdered = true): number[] {
  const { method, threshold, trend } = settings;
  if (prebins.size < 2) return [];
  if (method === "optimal") {
    const optimal = optimalEdges(prebins, trend, candidates);
    return settings.constrained && isOrdered ? predictiveEdges(prebins, optimal) : optimal.edges;
  }
  if (method === "tree") return withinLimits(prebins, treeEdges(prebins), settings);
  if (method !== "chimerge") return withinLimits(prebins, quantileEdges(prebins, prebins.limits.maxBins), settings);
  const merged = chiMergeEdges(prebins, { threshold, maxBins: prebins.limits.maxBins });
  if (meetsLimits(prebins, merged, settings)) return merged;
  return bestSubset(prebins, chiMergeEdges(prebins, { threshold, maxBins: CANDIDATES }), trend).edges;
}

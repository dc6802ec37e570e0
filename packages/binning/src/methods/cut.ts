import { isLargeEnough, type Line, quantileEdges } from "../line";
import type { Settings } from "../options";
import { mergeByChiSquare } from "./chimerge";
import { bestSubset, CANDIDATES, optimalEdges, shapeAt, shapesOf } from "./optimal";
import { treeEdges } from "./tree";

function chiMergeEdges({ before, worth, size }: Line, threshold: number | undefined, maxBins: number): number[] {
  const counts = new Float64Array(2 * size);
  for (let i = 0; i < size; i++) {
    counts[2 * i] = (before.good[i + 1] - before.good[i]) * worth.good;
    counts[2 * i + 1] = (before.bad[i + 1] - before.bad[i]) * worth.bad;
  }
  return mergeByChiSquare(counts, 2, { threshold, maxBins });
}

/** Significance gaps are left to the dynamic program, which keeps every edge that it can. */
function meetsLimits(line: Line, edges: readonly number[], { trend }: Settings): boolean {
  const bounds = [0, ...edges, line.size];
  return (
    edges.length < line.limits.maxBins &&
    bounds.slice(1).every((to, i) => isLargeEnough(line, bounds[i], to)) &&
    line.limits.maxPValue === undefined &&
    shapeAt(line, edges, shapesOf(line, trend)) !== undefined
  );
}

/** A method's own edges if they meet the limits, and otherwise the most informative of them that do. */
export function withinLimits(line: Line, edges: number[], settings: Settings): number[] {
  return meetsLimits(line, edges, settings) ? edges : bestSubset(line, edges, settings.trend).edges;
}

/** Cuts a line by the chosen method. Equal widths need values, so on categories they are equal shares. */
export function cutLine(line: Line, settings: Settings, candidates?: number): number[] {
  const { method, threshold, trend } = settings;
  if (line.size < 2) return [];
  if (method === "optimal") return optimalEdges(line, trend, candidates).edges;
  if (method === "tree") return withinLimits(line, treeEdges(line), settings);
  if (method !== "chimerge") return withinLimits(line, quantileEdges(line, line.limits.maxBins), settings);
  const merged = chiMergeEdges(line, threshold, line.limits.maxBins);
  if (meetsLimits(line, merged, settings)) return merged;
  return bestSubset(line, chiMergeEdges(line, threshold, CANDIDATES), trend).edges;
}

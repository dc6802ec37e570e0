import { isLargeEnough } from "../search/limits";
import type { Prebins } from "../search/prebins";

/** Half the Gini impurity of a bin, times its weight. */
function impurity({ cumulative }: Prebins, from: number, to: number): number {
  const good = cumulative.good[to] - cumulative.good[from];
  const bad = cumulative.bad[to] - cumulative.bad[from];
  return (good * bad) / (good + bad);
}

function bestSplit(
  prebins: Prebins,
  from: number,
  to: number,
): { from: number; to: number; edge: number; gain: number } {
  const whole = impurity(prebins, from, to);
  const best = { from, to, edge: 0, gain: 0 };
  for (let edge = from + 1; edge < to; edge++) {
    if (!isLargeEnough(prebins, from, edge) || !isLargeEnough(prebins, edge, to)) continue;
    const gain = whole - impurity(prebins, from, edge) - impurity(prebins, edge, to);
    if (gain > best.gain + 1e-12 * whole) Object.assign(best, { edge, gain });
  }
  return best;
}

/** The splits of a decision tree on this one column, grown best first by Gini impurity. */
export function treeEdges(prebins: Prebins): number[] {
  const leaves = [bestSplit(prebins, 0, prebins.size)];
  while (leaves.length < prebins.limits.maxBins) {
    const leaf = leaves.reduce((best, next) => (next.gain > best.gain ? next : best));
    if (leaf.gain === 0) break;
    leaves.splice(
      leaves.indexOf(leaf),
      1,
      bestSplit(prebins, leaf.from, leaf.edge),
      bestSplit(prebins, leaf.edge, leaf.to),
    );
  }
  return leaves.slice(1).map((leaf) => leaf.from);
}

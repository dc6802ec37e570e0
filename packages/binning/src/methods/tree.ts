import { isLargeEnough, type Line } from "../line";

/** Half the Gini impurity of a bin, times its weight. */
function impurity({ before }: Line, from: number, to: number): number {
  const good = before.good[to] - before.good[from];
  const bad = before.bad[to] - before.bad[from];
  return (good * bad) / (good + bad);
}

function bestSplit(line: Line, from: number, to: number): { from: number; to: number; edge: number; gain: number } {
  const whole = impurity(line, from, to);
  const best = { from, to, edge: 0, gain: 0 };
  for (let edge = from + 1; edge < to; edge++) {
    if (!isLargeEnough(line, from, edge) || !isLargeEnough(line, edge, to)) continue;
    const gain = whole - impurity(line, from, edge) - impurity(line, edge, to);
    if (gain > best.gain + 1e-12 * whole) Object.assign(best, { edge, gain });
  }
  return best;
}

/** The splits of a decision tree on this one column, grown best first by Gini impurity. */
export function treeEdges(line: Line): number[] {
  const leaves = [bestSplit(line, 0, line.size)];
  while (leaves.length < line.limits.maxBins) {
    const leaf = leaves.reduce((best, next) => (next.gain > best.gain ? next : best));
    if (leaf.gain === 0) break;
    leaves.splice(leaves.indexOf(leaf), 1, bestSplit(line, leaf.from, leaf.edge), bestSplit(line, leaf.edge, leaf.to));
  }
  return leaves.slice(1).map((leaf) => leaf.from);
}

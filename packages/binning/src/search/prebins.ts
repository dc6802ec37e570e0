import { bisect, normalQuantile } from "@scorecard/numerics";
import { mapTally, type Tally, type WoeScale } from "@scorecard/woe/parts";
import type { Runs } from "./partition";

/** What every bin must meet. Sizes are in real rows. */
export interface Limits {
  readonly minBins: number;
  readonly maxBins: number;
  readonly minRows: number;
  /** A bin between two others needs `rows`, or else both `fewerRows` and `bads`. */
  readonly inner: { readonly rows: number; readonly fewerRows: number; readonly bads: number };
  readonly maxRows: number;
  readonly minClassRows: number;
  /** The largest p-value for the difference between neighbours. */
  readonly maxPValue?: number;
  /** The least difference between the bad rates of neighbours. */
  readonly minDifference?: number;
}

/** The fine classes of a column, in order, to be merged into bins. An edge is the prebin at which a bin starts, from 0 to `size`. */
export interface Prebins {
  readonly size: number;
  /** Running totals: entry i sums the prebins before edge i. */
  readonly cumulative: Tally;
  readonly scale: WoeScale;
  /** The effective rows in a unit of each class's weight. */
  readonly effective: { readonly good: number; readonly bad: number };
  readonly limits: Limits;
  /** The IV that each further bin must add. */
  readonly binCost: number;
}

export function runningTotals(tally: Tally): Tally {
  return mapTally(tally, (sums) => {
    const totals = new Float64Array(sums.length + 1);
    for (let i = 0; i < sums.length; i++) totals[i + 1] = totals[i] + sums[i];
    return totals;
  });
}

export const rowsBefore = ({ cumulative }: Pick<Prebins, "cumulative">, edge: number): number =>
  cumulative.goodRows[edge] + cumulative.badRows[edge];

/** The first edge with at least that many rows before it. */
export const edgeAtRows = (prebins: Pick<Prebins, "cumulative" | "size">, rows: number): number =>
  bisect(0, prebins.size, (edge) => rowsBefore(prebins, edge) >= rows);

/** Edges in order, once each, without the two ends. */
export function innerEdges(edges: readonly number[], size: number): number[] {
  const [sorted, inner] = [new Int32Array(edges).sort(), [] as number[]];
  for (let i = 0, last = 0; i < sorted.length && sorted[i] < size; i++) {
    if (sorted[i] <= last) continue;
    last = sorted[i];
    inner.push(last);
  }
  return inner;
}

/** The edges nearest to equal numbers of rows. */
export function quantileEdges(prebins: Pick<Prebins, "cumulative" | "size">, parts: number): number[] {
  const edges = Array.from({ length: parts - 1 }, (_, i) => {
    const rows = (rowsBefore(prebins, prebins.size) * (i + 1)) / parts;
    const edge = edgeAtRows(prebins, rows);
    const nearer = edge > 0 && rows - rowsBefore(prebins, edge - 1) < rowsBefore(prebins, edge) - rows;
    return (nearer && edge > 1) || edge === prebins.size ? edge - 1 : edge;
  });
  return innerEdges(edges, prebins.size);
}

/** The tally of the bins that the edges make. */
export function binsAt(prebins: Pick<Prebins, "cumulative" | "size">, edges: readonly number[]): Tally {
  const bounds = [0, ...edges, prebins.size];
  return mapTally(prebins.cumulative, (totals) => {
    const sums = new Float64Array(edges.length + 1);
    for (let i = 0; i < sums.length; i++) sums[i] = totals[bounds[i + 1]] - totals[bounds[i]];
    return sums;
  });
}

function hasRowsEnough(prebins: Prebins, from: number, to: number): boolean {
  const { minRows, inner } = prebins.limits;
  const rows = rowsBefore(prebins, to) - rowsBefore(prebins, from);
  if (rows < minRows) return false;
  if (rows >= inner.rows || from === 0 || to === prebins.size) return true;
  return rows >= inner.fewerRows && prebins.cumulative.badRows[to] - prebins.cumulative.badRows[from] >= inner.bads;
}

export function isLargeEnough(prebins: Prebins, from: number, to: number): boolean {
  const { goodRows, badRows } = prebins.cumulative;
  const rarer = Math.min(goodRows[to] - goodRows[from], badRows[to] - badRows[from]);
  return rarer >= prebins.limits.minClassRows && hasRowsEnough(prebins, from, to);
}

/** One value cannot be split, so it may be a bin however many rows it holds. */
export const isSmallEnough = (prebins: Prebins, from: number, to: number): boolean =>
  rowsBefore(prebins, to) - rowsBefore(prebins, from) <= prebins.limits.maxRows || to - from === 1;

/** The far edges of the smallest and the largest allowed bins on either side of an edge. */
export function limitEdges(prebins: Prebins, edge: number): number[] {
  const { size, limits } = prebins;
  const smallest = [
    bisect(0, edge + 1, (from) => !hasRowsEnough(prebins, from, edge)) - 1,
    bisect(edge, size, (to) => hasRowsEnough(prebins, edge, to)),
  ];
  if (limits.maxRows === Infinity) return smallest;
  const rows = rowsBefore(prebins, edge);
  return [
    ...smallest,
    edgeAtRows(prebins, rows - limits.maxRows),
    edgeAtRows(prebins, rows + limits.maxRows + 0.5) - 1,
  ];
}

/** What neighbours must differ by, if anything, for atoms that start at these edges and end at the last. */
export function separationOver(
  { cumulative, effective, limits }: Prebins,
  bounds: readonly number[],
): Runs["separation"] {
  const { maxPValue, minDifference } = limits;
  if (maxPValue === undefined && !minDifference) return undefined;
  return {
    chiSquare: maxPValue === undefined ? 0 : normalQuantile(1 - maxPValue / 2) ** 2,
    difference: minDifference ?? 0,
    goodWeight: effective.bad / effective.good,
    good: Float64Array.from(bounds, (edge) => cumulative.good[edge] * effective.good),
    bad: Float64Array.from(bounds, (edge) => cumulative.bad[edge] * effective.bad),
  };
}

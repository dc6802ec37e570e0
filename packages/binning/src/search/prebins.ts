import { bisect } from "@scorecard/numerics";
import { mapTally, type Tally, type WoeScale } from "@scorecard/woe/parts";
import type { Limits } from "./limits";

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

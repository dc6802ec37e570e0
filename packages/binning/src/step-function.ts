import type { Sums, Tally } from "@scorecard/woe/parts";
import { type BinningOptions, readSettings } from "./options";
import { isLargeEnough, isSmallEnough, prebinsOf, separationOver } from "./search/limits";
import { bestPartition, runIndex, type Shape } from "./search/partition";

/** A further bin must bring the steps this much closer to the curve, as a chi-square. */
const BIN_COST = 0.02;

/** Ordered groups with a value and its precision for each. `total` also has the column's other rows. */
export interface Curve {
  readonly tally: Tally;
  readonly total: Sums;
  readonly values: readonly number[];
  readonly weights: readonly number[];
  readonly shape: Shape;
}

/**
 * The edges of the bins whose mean values come closest to a curve in weighted least squares, within the limits. There
 * are none if the curve is too flat to give as many bins as `minBins` or `maxShare` asks for.
 */
export function closestEdges(
  { tally, total, values, weights, shape }: Curve,
  options: BinningOptions,
): number[] | undefined {
  const prebins = prebinsOf(tally, total, readSettings(options));
  const gain = new Float64Array(runIndex(0, prebins.size + 1)).fill(-Infinity);
  const level = new Float64Array(gain.length);
  for (let to = 1; to <= prebins.size; to++) {
    for (let from = to - 1, weight = 1e-12, weighted = 0; from >= 0; from--) {
      weight += weights[from];
      weighted += weights[from] * values[from];
      if (!isLargeEnough(prebins, from, to) || !isSmallEnough(prebins, from, to)) continue;
      level[runIndex(from, to)] = weighted / weight;
      gain[runIndex(from, to)] = weighted ** 2 / weight;
    }
  }
  const separation = separationOver(prebins, [...values.keys(), prebins.size]);
  const { minBins, maxBins, maxRows } = prebins.limits;
  const { edges, shortfall } = bestPartition(
    { atoms: prebins.size, gain, level, separation },
    shape,
    maxBins,
    BIN_COST,
    minBins,
  );
  return shortfall > 0 && (minBins > 1 || maxRows < Infinity) ? undefined : edges;
}

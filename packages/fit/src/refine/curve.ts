import {
  distancesOf,
  isOrdered,
  orderedSlots,
  type Shape,
  type Shrunk,
  shrinkToLevel,
  shrinkToNeighbours,
} from "@scorecard/binning/parts";
import { sum } from "@scorecard/numerics";
import type { Rule } from "@scorecard/runtime";
import type { Residuals } from "@scorecard/sample";
import type { Tally } from "@scorecard/woe/parts";
import type { BinnedColumn } from "../bin/bin-column";
import { coarseSlots } from "../bin/coarse-slots";
import { turningSlots } from "../bin/turning-slots";
import { isotonic } from "../encode/isotonic";

/** A column's log-odds over its fine slots while they are being fitted. */
export interface Curve {
  readonly column: BinnedColumn;
  readonly rule: Rule;
  readonly tally: Tally;
  /** The trends that it may take. */
  readonly shapes: readonly Shape[];
  /** Between neighbouring ordered slots. Unordered categories have none. */
  readonly distances?: readonly number[];
  /** The slots at which a peak or a valley may turn. */
  readonly modes: readonly number[];
  readonly values: readonly number[];
  readonly shape: Shape;
  /** Whether it is in the model. */
  readonly active: boolean;
}

/** A curve that starts from the classic card. A column that is not in it has no coefficient. */
export function curveOf(column: BinnedColumn, coefficient: number | undefined, shapes: readonly Shape[]): Curve {
  const { rule, tally } = column.fine as NonNullable<BinnedColumn["fine"]>;
  const ordered = isOrdered(rule);
  return {
    column,
    rule,
    tally,
    shapes: ordered ? shapes : ["none"],
    distances: ordered ? distancesOf(tally, orderedSlots(rule)) : undefined,
    modes: turningSlots(rule, column),
    values: coarseSlots(rule, column.rule).map((slot) => (coefficient ?? 0) * column.bins[slot].woe),
    shape: column.trend,
    active: coefficient !== undefined,
  };
}

export interface Proposal extends Shrunk {
  readonly shape: Shape;
}

/**
 * The best values for a curve given the others, from its slots' residuals at its present values. Whatever keeping to
 * the trend loses is taken off the evidence.
 */
export function proposeValues(curve: Curve, { gradient, curvature }: Residuals): Proposal {
  const size = orderedSlots(curve.rule);
  const information = Array.from(curvature, (value) => value + 1e-9);
  const scores = curve.values.map((value, slot) => gradient[slot] + information[slot] * value);
  const [ownScores, weights] = [scores.slice(0, size), information.slice(0, size)];
  const level = size > 0 ? sum(ownScores) / sum(weights) : sum(scores) / sum(information);
  const own = curve.distances
    ? shrinkToNeighbours(ownScores, weights, curve.distances)
    : shrinkToLevel(ownScores, weights, level);
  const extras = shrinkToLevel(scores.slice(size), information.slice(size), level);
  const gain = (values: number[]): number =>
    sum(values.map((value, slot) => value * (2 * scores[slot] - weights[slot] * value)));
  const proposals = curve.shapes.map((shape) => {
    const values = isotonic(own.values, weights, shape, curve.modes);
    const evidence = own.evidence + gain(values) - gain(own.values) + extras.evidence;
    return { shape, values: [...values, ...extras.values], evidence };
  });
  return proposals.reduce((best, next) => (next.evidence > best.evidence ? next : best));
}

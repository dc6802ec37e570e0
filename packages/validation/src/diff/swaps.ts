import { auc, aucDifference, countRisks, giniOf } from "@scorecard/metrics";
import { pick, rankValues, sum } from "@scorecard/numerics";
import {
  type Card,
  type Direction,
  type Given,
  InputError,
  type Labels,
  optionName,
  reaches,
  readOptions,
  safetySign,
  shape,
} from "@scorecard/runtime";
import type { Table } from "@scorecard/table";
import { mapTally, type Tally, tallyRows } from "@scorecard/woe/parts";
import { cutoffApproving, USUAL_APPROVAL } from "../checks/cutoffs";
import { cutoffField } from "../checks/options";
import type { Interval } from "../checks/performance";
import { risksOf, scoreRows } from "../checks/score-rows";

export const swapFields = {
  cutoff: cutoffField,
  newCutoff: shape.optional(
    shape.number(
      `The second card's cut-off. Default: ${optionName("cutoff")}, or its own, or else one that approves as many.`,
    ),
  ),
};

export interface SwapSet {
  readonly count: number;
  readonly share: number;
  /** Only for rows with outcomes, and a set that has some. */
  readonly bad?: number;
  readonly badRate?: number;
}

export interface Swaps {
  readonly cutoffs: readonly [before: number, after: number];
  readonly approvedByBoth: SwapSet;
  /** Approved by the second card only. */
  readonly swapIn: SwapSet;
  /** Approved by the first card only. */
  readonly swapOut: SwapSet;
  readonly approvedByNeither: SwapSet;
  /** All that each card approves. */
  readonly approved: readonly [before: SwapSet, after: SwapSet];
  /** The second card's Gini less the first's, by DeLong's paired test. */
  readonly gini?: {
    readonly before: number;
    readonly after: number;
    readonly interval: Interval;
    readonly pValue: number;
  };
}

/** The cut-off that comes nearest to approving a share of all the rows, referred ones included. */
function cutoffFor(scores: Float64Array, labels: Labels, share: number, { higherIs }: Direction): number {
  const { distinct, ranks } = rankValues(scores);
  if (distinct.length === 0)
    throw new InputError("A card's policy decides every row by a rule, so there is no cut-off to find.");
  const withReferred = tallyRows(
    ranks.map((rank) => rank + 1),
    distinct.length + 1,
    labels,
  );
  const tally = mapTally(withReferred, (sums) => sums.subarray(1));
  const weightOf = ({ good, bad }: Tally): number => sum(good) + sum(bad);
  return cutoffApproving({ scores: distinct, tally, higherIs }, (share * weightOf(withReferred)) / weightOf(tally));
}

function giniChange(first: Float64Array, second: Float64Array, labels: Labels): Swaps["gini"] {
  const { value, low, high, pValue } = aucDifference(second, first, labels);
  const before = giniOf(auc(countRisks(first, labels)));
  return { before, after: before + 2 * value, interval: [2 * low, 2 * high], pValue };
}

/** Who is approved by one card and not by the other. A row that a policy rule refers is not approved. */
export function swapSets(
  before: Card,
  after: Card,
  rows: Table & Partial<Labels>,
  options: Given<typeof swapFields> = {},
): Swaps {
  const { cutoff, newCutoff } = readOptions(swapFields, options);
  const labels = { bad: rows.bad ?? new Uint8Array(rows.rows), weights: rows.weights, shares: rows.shares };
  const [old, now] = [scoreRows(before, rows), scoreRows(after, rows)];
  const setsAt = (first: number, second: number): ((...cells: number[]) => SwapSet) => {
    const { good, bad } = tallyRows(
      old.map(
        (score, row) =>
          2 * Number(reaches(before.scale, score, first)) + Number(reaches(after.scale, now[row], second)),
      ),
      4,
      labels,
    );
    const add = (sums: Float64Array, cells: readonly number[]): number => sum(pick(sums, cells));
    const all = add(good, [0, 1, 2, 3]) + add(bad, [0, 1, 2, 3]);
    return (...cells) => {
      const count = add(good, cells) + add(bad, cells);
      return {
        count,
        share: count / all,
        ...(rows.bad && count > 0 && { bad: add(bad, cells), badRate: add(bad, cells) / count }),
      };
    };
  };
  const first = cutoff ?? before.policy?.cutoff ?? cutoffFor(old, labels, USUAL_APPROVAL, before.scale);
  // A cut-off means nothing on a scale that runs the other way.
  const shared = safetySign(before.scale) === safetySign(after.scale) ? cutoff : undefined;
  const second =
    newCutoff ?? shared ?? after.policy?.cutoff ?? cutoffFor(now, labels, setsAt(first, 0)(2, 3).share, after.scale);
  const set = setsAt(first, second);
  return {
    cutoffs: [first, second],
    approvedByBoth: set(3),
    swapIn: set(1),
    swapOut: set(2),
    approvedByNeither: set(0),
    approved: [set(2, 3), set(1, 3)],
    gini: rows.bad && giniChange(risksOf(before, rows, old), risksOf(after, rows, now), labels),
  };
}

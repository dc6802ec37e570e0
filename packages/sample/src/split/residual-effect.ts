// The design effect of Rao and Scott for a logistic fit: the cluster-robust variance of its summed residuals, over
// that of independent rows. It is exact for a predictor that a group's rows share, and cautious for one that varies.
import { logistic } from "@scorecard/runtime";
import type { Sample } from "@scorecard/table";
import { sumTerms } from "../source/coded";
import { codeTerms, wholeRows } from "../source/rows";
import type { Additive } from "../source/source";
import type { Groups } from "./groups";

/** A smaller effect is ignored. A test at 5% then errs in at most 5.6% of cases. */
const LEAST_EFFECT = 1.05;
/** So is one within this many standard errors of 1. */
const LEAST_Z = 2;

/** The design effect of some rows' groups under a model. */
export type ResidualEffect = (model: Additive) => Promise<number>;

/** Sums of weighted residuals. A row on its own is a group, and a frequency counts as so many rows. */
export interface ResidualSums {
  /** Of each row's square. */
  readonly squares: number;
  /** Over the ordered pairs of rows within a group, of their product and of its square. */
  readonly products: number;
  readonly squaredProducts: number;
}

export function effectFrom({ squares, products, squaredProducts }: ResidualSums): number {
  const effect = 1 + products / squares;
  return effect >= LEAST_EFFECT && products > LEAST_Z * Math.sqrt(2 * squaredProducts) ? effect : 1;
}

/** The effect of rows in memory. O(rows × terms). */
export async function residualEffect(sample: Sample, groups: Groups, { intercept, terms }: Additive): Promise<number> {
  const { rows, weights } = sample;
  const logOdds = sumTerms({ terms: await codeTerms(wholeRows(sample, {}), terms) }, 0, rows);
  const outcomes = sample.shares?.values ?? sample.bad;
  const count = 1 + groups.reduce((most, group) => Math.max(most, group), 0);
  const [firsts, seconds] = [new Float64Array(count), new Float64Array(count)];
  const sums = { squares: 0, products: 0, squaredProducts: 0 };
  for (let row = 0; row < rows; row++) {
    const [group, weight] = [groups[row], weights ? weights.values[row] : 1];
    const [times, scale] = weights?.kind === "frequency" ? [weight, 1] : [1, weight];
    const residual = scale * (outcomes[row] - logistic(intercept + logOdds[row]));
    const square = residual * residual;
    sums.squares += times * square;
    if (group < 0) continue;
    sums.products += times * (2 * residual * firsts[group] + (times - 1) * square);
    sums.squaredProducts += times * square * (2 * seconds[group] + (times - 1) * square);
    firsts[group] += times * residual;
    seconds[group] += times * square;
  }
  return effectFrom(sums);
}

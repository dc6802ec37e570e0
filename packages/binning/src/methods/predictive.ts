// Cuts of the greatest IV follow the noise of a small sample, and so overstate the differences between their bins. These
// cuts are chosen for the likelihood that their WOE can expect on new rows, under a smoothed curve of risk.
import { logistic } from "@scorecard/runtime";
import { distancesOf, shrinkToNeighbours, withJumps } from "../search/empirical-bayes";
import { bestPartition, runIndex } from "../search/partition";
import { binsAt, innerEdges, type Prebins } from "../search/prebins";
import { runsOver } from "../search/runs";
import { candidateEdges, type Solution } from "./optimal";

/** The curve is estimated on about this many fine classes, beside the bins of greatest IV. */
export const FINE_PARTS = 32;
const NEWTON_STEPS = 3;
/** The chi-square that each further bin must be expected to add. */
const BIN_COST = 0.1;

/** The empirical-Bayes log-odds of ordered classes, by Newton's method from a step function. */
function smoothedLogOdds(rows: number[], bads: number[], spacing: number[], steps: number[]): number[] {
  let [values, distances] = [steps, spacing];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const rates = values.map(logistic);
    const information = rates.map((rate, i) => rows[i] * rate * (1 - rate) + 1e-9);
    const scores = values.map((value, i) => bads[i] - rows[i] * rates[i] + information[i] * value);
    if (step === 0) distances = withJumps(scores, information, spacing, steps);
    values = shrinkToNeighbours(scores, information, distances).values;
  }
  return values;
}

/** Sets the gain of each allowed run to twice the log-likelihood that its WOE can expect, at the atoms' true `rates`. */
function expectLikelihoods(
  gain: Float64Array,
  level: Float64Array,
  base: number,
  rows: Float64Array,
  rates: Float64Array,
): void {
  for (let to = 1; to <= rows.length; to++) {
    for (let from = to - 1, count = 0, expected = 0; from >= 0; from--) {
      count += rows[from];
      expected += rows[from] * rates[from];
      const run = runIndex(from, to);
      const logOdds = base + level[run];
      if (gain[run] > -Infinity) gain[run] = 2 * (expected * logOdds - count * Math.log1p(Math.exp(logOdds)));
    }
  }
}

/**
 * The bins, in the shape of the `optimal` ones, whose observed WOE has the greatest posterior expected log-likelihood.
 * A bin whose bad rate strays from the curve by chance costs what it would lose on new rows. The more rows there are,
 * the closer the curve keeps to the counts.
 */
export function predictiveEdges(prebins: Prebins, optimal: Solution): number[] {
  if (optimal.edges.length === 0) return [];
  const { effective, scale, limits, size } = prebins;
  const candidates = innerEdges([...candidateEdges(prebins, FINE_PARTS), ...optimal.edges], size);
  const classes = binsAt(prebins, candidates);
  const bads = Array.from(classes.bad, (bad) => bad * effective.bad);
  const rows = bads.map((bad, i) => bad + classes.good[i] * effective.good);
  const base = Math.log((scale.allBad * effective.bad) / (scale.allGood * effective.good));
  const runs = runsOver(prebins, candidates);
  const bounds = [0, ...optimal.edges.map((edge) => candidates.indexOf(edge) + 1), runs.atoms];
  const start = bounds
    .slice(1)
    .flatMap((to, b) => new Array(to - bounds[b]).fill(base + runs.level[runIndex(bounds[b], to)]));
  const rates = smoothedLogOdds(rows, bads, distancesOf(classes, runs.atoms), start).map(logistic);
  expectLikelihoods(runs.gain, runs.level, base, new Float64Array(rows), new Float64Array(rates));
  // The bins of greatest IV are among the candidates, so there is a partition that meets the limits as well as they do.
  const { edges } = bestPartition(runs, optimal.shape, limits.maxBins, BIN_COST, limits.minBins);
  // Where the curve is flat the column keeps its bins, and its p-value decides whether it is used.
  return edges.length === 0 ? optimal.edges : edges.map((atom) => candidates[atom - 1]);
}

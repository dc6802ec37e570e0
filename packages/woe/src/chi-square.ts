import { type Sums, sumsOf, type Tally } from "./tally";

/**
 * The effective rows in a unit of each class's weight, by Kish's effective sample size. For goods sampled one in ten
 * and weighted by 10 it is 0.1. Without sampling weights both are 1.
 */
export function effectiveWeights(total: Sums): { good: number; bad: number } {
  return { good: total.good / total.goodSquares || 1, bad: total.bad / total.badSquares || 1 };
}

const timesLog = (count: number, share: number): number => (count > 0 ? count * Math.log(share) : 0);

/** The log-likelihood of a group at its own bad rate. */
function binomialLogLikelihood(good: number, bad: number): number {
  return timesLog(good, good / (good + bad)) + timesLog(bad, bad / (good + bad));
}

/** The likelihood-ratio chi-square, G², of the groups against one bad rate for all of them. */
export function deviance(
  tally: Tally,
  effective: { good: number; bad: number } = effectiveWeights(sumsOf(tally)),
): number {
  const total = sumsOf(tally);
  let gain = -binomialLogLikelihood(total.good * effective.good, total.bad * effective.bad);
  for (let i = 0; i < tally.good.length; i++)
    gain += binomialLogLikelihood(tally.good[i] * effective.good, tally.bad[i] * effective.bad);
  return Math.max(0, 2 * gain);
}

/**
 * The chi-square of the groups against one bad rate, with its degrees of freedom. G² runs high on many small groups,
 * and Pearson's statistic on a tiny one, so it is the lesser of the two.
 */
export function groupTest(tally: Tally): { statistic: number; degrees: number } {
  const total = sumsOf(tally);
  const effective = effectiveWeights(total);
  const rate = (total.bad * effective.bad) / (total.good * effective.good + total.bad * effective.bad);
  let [pearson, degrees] = [0, -1];
  for (let i = 0; i < tally.good.length; i++) {
    const size = tally.good[i] * effective.good + tally.bad[i] * effective.bad;
    if (size === 0) continue;
    pearson += (tally.bad[i] * effective.bad - rate * size) ** 2 / (size * rate * (1 - rate));
    degrees++;
  }
  return { statistic: Math.min(pearson || 0, deviance(tally, effective)), degrees: Math.max(0, degrees) };
}

/**
 * Empirical-Bayes estimates of the log-odds of a variable's slots. Each slot comes with a score, Σ(y − p), and its
 * information, Σp(1 − p). How far to shrink is not a setting: estimates under a range of prior variances are
 * averaged by how likely each makes the scores, so noise is flattened and a strong pattern is left alone.
 */
import { normalQuantile, sum } from "@scorecard/numerics";
import { rowsAt, type Tally } from "@scorecard/woe/parts";

const VARIANCES = [0.01, 0.03, 0.1, 0.3, 1, 3, 10];
/** Many slots pin the prior variance down, so its grid must be finer: 0.003 to 10, in steps of a quarter. */
const FINE_VARIANCES = Array.from({ length: 37 }, (_, i) => 10 / 1.25 ** i);
const MANY_SLOTS = 20;
/** A jump has this many times the variance of the whole walk. Its place was chosen to fit, so it needs this much evidence. */
const [JUMP_DISTANCE, JUMP_EVIDENCE] = [10, 11];

type Values = readonly number[];

export interface Shrunk {
  readonly values: number[];
  /** Twice the log of the Bayes factor against no effect at all. */
  readonly evidence: number;
}

/** Bayesian model averaging over prior variances. `fitAt` writes one's estimates into `values`, and gives their evidence. */
function modelAverage(
  variances: Values,
  slots: number,
  fitAt: (variance: number, values: Float64Array) => number,
): Shrunk {
  const fits = new Float64Array(variances.length * slots);
  const evidence = variances.map((variance, i) => fitAt(variance, fits.subarray(i * slots, (i + 1) * slots)));
  const best = Math.max(...evidence);
  const odds = evidence.map((each) => Math.exp((each - best) / 2));
  const total = sum(odds);
  return {
    values: weightedMeans(fits, new Float64Array(odds), total),
    evidence: best + 2 * Math.log(total / variances.length),
  };
}

function weightedMeans(fits: Float64Array, odds: Float64Array, total: number): number[] {
  const slots = fits.length / odds.length;
  const means: number[] = [];
  for (let slot = 0; slot < slots; slot++) {
    let mean = 0;
    for (let i = 0; i < odds.length; i++) mean += (odds[i] / total) * fits[i * slots + slot];
    means.push(mean);
  }
  return means;
}

/** Slots with no order, each shrunk towards `level`. */
export function shrinkToLevel(scores: Values, information: Values, level: number): Shrunk {
  const excess = scores.map((score, slot) => score - level * information[slot]);
  return modelAverage(scores.length < MANY_SLOTS ? VARIANCES : FINE_VARIANCES, scores.length, (variance, values) => {
    const moves = excess.map((score, slot) => score / (information[slot] + 1 / variance));
    values.set(moves.map((move) => level + move));
    return sum(moves.map((move, slot) => move * excess[slot] - Math.log1p(variance * information[slot])));
  });
}

/** Ordered slots with their total information, and room for a pivot each. */
type Chain = Readonly<Record<"scores" | "information" | "distances" | "pivots", Float64Array>> & {
  readonly total: number;
};

/**
 * Writes the posterior means under a random walk whose step i has the variance `variance × distances[i]`, by the Thomas
 * algorithm for tridiagonal systems. Gives twice the log of the marginal likelihood, up to a constant.
 */
function solveRandomWalk(
  { scores, information, distances, pivots, total }: Chain,
  variance: number,
  values: Float64Array,
): number {
  const last = scores.length - 1;
  let precision = 0;
  let score = 0;
  let evidence = 0;
  for (let slot = 0, multiplier = 0; slot <= last; slot++) {
    const stepPrecision = slot < last ? 1 / (variance * distances[slot]) : 0;
    precision = information[slot] + multiplier * precision;
    score = scores[slot] + multiplier * score;
    pivots[slot] = precision + stepPrecision;
    values[slot] = score;
    evidence += (score * score) / pivots[slot] - Math.log(pivots[slot] / (slot < last ? stepPrecision : total));
    multiplier = stepPrecision / pivots[slot];
  }
  for (let slot = last; slot >= 0; slot--) {
    const fromNext = slot < last ? (1 / (variance * distances[slot])) * values[slot + 1] : 0;
    values[slot] = (values[slot] + fromNext) / pivots[slot];
  }
  return evidence;
}

/** Ordered slots, under a random-walk prior. `distances` lie between neighbours and add up to about 1. */
export function shrinkToNeighbours(scores: Values, information: Values, distances: Values): Shrunk {
  const chain = {
    scores: new Float64Array(scores),
    information: new Float64Array(information),
    distances: new Float64Array(distances),
    pivots: new Float64Array(scores.length),
    total: sum(information),
  };
  const flat = sum(scores) ** 2 / chain.total;
  return modelAverage(VARIANCES, scores.length, (variance, values) => solveRandomWalk(chain, variance, values) - flat);
}

/** Risk moves fastest in the tails, so the first `size` slots are spaced by their normal scores. */
export function distancesOf(tally: Tally, size: number): number[] {
  const rows = Array.from({ length: size }, (_, slot) => rowsAt(tally, slot) + 0.5);
  const total = sum(rows);
  let passed = 0;
  const places = rows.map((own) => {
    passed += own;
    return normalQuantile((passed - own / 2) / total);
  });
  return places.slice(1).map((place, i) => (place - places[i]) / (places[size - 1] - places[0]));
}

/**
 * A random walk blurs a true jump, such as one at a policy limit. This lengthens the distance at each rise or fall of
 * the `steps`, largest first, for as long as that makes the scores clearly likelier.
 */
export function withJumps(scores: Values, information: Values, distances: Values, steps: Values): number[] {
  const size = (i: number): number => Math.abs(steps[i + 1] - steps[i]);
  let best = { distances: [...distances], ...shrinkToNeighbours(scores, information, distances) };
  for (const i of [...distances.keys()].filter((i) => size(i) > 0).sort((a, b) => size(b) - size(a))) {
    const longer = best.distances.with(i, JUMP_DISTANCE);
    const next = { distances: longer, ...shrinkToNeighbours(scores, information, longer) };
    if (next.evidence > best.evidence + JUMP_EVIDENCE) best = next;
  }
  return best.distances;
}

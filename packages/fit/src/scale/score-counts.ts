import { auc, ks, type RiskCounts } from "@scorecard/metrics";
import { sum } from "@scorecard/numerics";
import {
  type Card,
  type Development,
  type Direction,
  type ShareSpread,
  safetySign,
  tidy,
  type Variable,
} from "@scorecard/runtime";
import { overSegments, pooledTotals, type Scoring, type Source } from "@scorecard/sample";
import { mapTally, regroup, type Tally } from "@scorecard/woe/parts";
import { lookupBy } from "../encode/feature";

const BANDS = 10;

/** The goods and bads at each distinct score, lowest first. */
export interface ScoreCounts extends Direction {
  readonly scores: Float64Array;
  readonly tally: Tally;
  /** For an outcome that is a share. */
  readonly spread?: ShareSpread;
}

/** The counts of several sets of rows as one. The `spread` of a share does not follow from the parts. */
export function pooledScores(parts: readonly ScoreCounts[], spread?: ShareSpread): ScoreCounts {
  if (parts.length === 1) return parts[0];
  const { sums, tally } = pooledTotals(parts.map(({ scores, tally }) => ({ sums: scores, tally })));
  return { higherIs: parts[0].higherIs, spread, scores: sums, tally };
}

/** Scores every row of a source, in one pass for each segment. Policy rules play no part. */
export async function countScores(source: Source, card: Scoring & Pick<Card, "basePoints">): Promise<ScoreCounts> {
  if (card.segments)
    return pooledScores(await overSegments(source, card, countScores), (await source.describe()).spread);
  const unit = 10 ** card.scale.decimals;
  const whole = (points: number): number => Math.round(points * unit);
  const { sums, tally, spread } = await source.totals(
    card.variables.map((each) => lookupBy(each, (bin) => whole(bin.points))),
  );
  return {
    scores: sums.map((total) => (total + whole(card.basePoints ?? 0)) / unit),
    tally,
    spread,
    higherIs: card.scale.higherIs,
  };
}

const negated = ({ scores, tally, spread }: ScoreCounts): ScoreCounts => ({
  spread,
  scores: scores.map((score) => -score).reverse(),
  tally: mapTally(tally, (sums) => sums.toReversed()),
});

/** The same counts with each score times the `safetySign`, so that they run from the riskiest to the safest. */
export const orientedCounts = (counts: ScoreCounts): ScoreCounts => (safetySign(counts) > 0 ? counts : negated(counts));

/** The same counts as @scorecard/metrics takes them: a row's risk is minus its oriented score. */
export function riskCounts(counts: ScoreCounts): RiskCounts {
  const { scores: risk, tally } = negated(orientedCounts(counts));
  return { risk, ...tally, spread: counts.spread };
}

/** Bands of about equal weight. Equal scores are never separated, so there may be fewer. */
export function scoreBands({ scores, tally }: ScoreCounts, parts: number = BANDS): Development["bands"] {
  const total = sum(tally.good) + sum(tally.bad);
  const bands: { from?: number; count: number; bad: number }[] = [];
  let [passed, part] = [0, -1];
  for (const [i, score] of scores.entries()) {
    const count = tally.good[i] + tally.bad[i];
    const middle = Math.floor(((passed + count / 2) / total) * parts + 1e-9);
    if (middle > part) bands.push({ from: i === 0 ? undefined : score, count: 0, bad: 0 });
    [passed, part] = [passed + count, middle];
    bands[bands.length - 1].count += count;
    bands[bands.length - 1].bad += tally.bad[i];
  }
  return bands.map((band) => ({ ...band, count: tidy(band.count, 12), bad: tidy(band.bad, 12) }));
}

/** What a model keeps of the rows that it was built on. */
export async function developmentOf(source: Source, scores: ScoreCounts): Promise<Development> {
  const { total, dataHash, designEffect } = await source.describe();
  const risks = riskCounts(scores);
  return {
    dataHash,
    rows: total.goodRows + total.badRows,
    count: tidy(total.good + total.bad, 12),
    bad: tidy(total.bad, 12),
    designEffect,
    auc: tidy(auc(risks)),
    ks: tidy(ks(risks)),
    bands: scoreBands(scores),
  };
}

/** The rows in each bin, from those in each cell of a variable's rules. */
export const tallyBins = ({ grid, bins }: Pick<Variable, "grid" | "bins">, cells: Tally): Tally =>
  grid ? regroup(cells, grid.flat(), bins.length) : cells;

export const weightsIn = ({ good, bad }: Tally): number[] => Array.from(good, (count, i) => count + bad[i]);

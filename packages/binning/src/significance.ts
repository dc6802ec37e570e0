import { chiSquareTail } from "@scorecard/numerics";
import { groupTest, joinTallies, pickGroups, regroup, type Tally } from "@scorecard/woe/parts";
import { commonLevels } from "./categories";
import type { CategoryCounts } from "./counts/counts";
import type { Settings } from "./options";
import { binsAt, type Prebins, quantileEdges } from "./search/prebins";

const SHAPE_BINS = 10;

/** The chi-square of a trend in the ranks: the Mann-Whitney test with ties. */
function rankStatistic({ cumulative, effective, size }: Prebins): number {
  const rowsTo = (edge: number): number =>
    cumulative.good[edge] * effective.good + cumulative.bad[edge] * effective.bad;
  const rows = rowsTo(size);
  const rate = (cumulative.bad[size] * effective.bad) / rows;
  let score = 0;
  let spread = 0;
  for (let i = 0; i < size; i++) {
    const rank = (rowsTo(i) + rowsTo(i + 1) - rows) / 2;
    score += rank * (cumulative.bad[i + 1] - cumulative.bad[i]) * effective.bad;
    spread += rank * rank * (rowsTo(i + 1) - rowsTo(i));
  }
  return spread > 0 && rate > 0 && rate < 1 ? score ** 2 / (spread * rate * (1 - rate)) : 0;
}

const pValueOf = (statistic: number, degrees: number): number => (degrees > 0 ? chiSquareTail(statistic, degrees) : 1);

/**
 * The p-value of a numeric column having nothing to do with the outcome. A test on bins that were chosen on the
 * outcome would be optimistic, so this is the lesser p-value of a Mann-Whitney test and a chi-square test of deciles,
 * with the Bonferroni correction. `extras` holds the missing values and the codes.
 */
export function numberPValue(prebins: Prebins, extras: Tally): number {
  const [ofExtras, ofDeciles] = [[], quantileEdges(prebins, SHAPE_BINS)].map((edges) =>
    groupTest(joinTallies([binsAt(prebins, edges), extras])),
  );
  const shape = pValueOf(ofDeciles.statistic, ofDeciles.degrees);
  if (prebins.size <= 2) return shape;
  return Math.min(1, 2 * Math.min(shape, pValueOf(ofExtras.statistic + rankStatistic(prebins), ofExtras.degrees + 1)));
}

/** The same for a text column: a test of its common categories before they are grouped. */
export function categoryPValue(counts: CategoryCounts, settings: Settings): number {
  const common = commonLevels(counts, settings);
  const rare = new Int8Array(counts.levels.length);
  for (const level of common) rare[level] = -1;
  const groups = joinTallies([pickGroups(counts.tally, common), regroup(counts.tally, rare, 1), counts.missing]);
  return binsPValue(groups);
}

/**
 * The nominal p-value of some bins. It is a floor for a column's: a pattern that its bins do not hold is of no use.
 * Ordered bins count as one degree of freedom, since many of them may follow a single trend.
 */
export function binsPValue(bins: Tally, isOrdered = false): number {
  const { statistic, degrees } = groupTest(bins);
  return pValueOf(statistic, isOrdered ? Math.min(1, degrees) : degrees);
}

import { type Counts, shortestBetween } from "@scorecard/binning/parts";
import { chiSquareTail, range, sum } from "@scorecard/numerics";
import {
  type Card,
  type Condition,
  categoryRule,
  numberRule,
  oddsLine,
  type Rule,
  slotCount,
} from "@scorecard/runtime";
import type { Additive, Source } from "@scorecard/sample";
import { commonestLevels } from "@scorecard/table";
import { rowsAt, sumsOf, type Tally } from "@scorecard/woe/parts";
import { lookupBy } from "../encode/feature";
import { type PairTable, pairTables, withMainEffects } from "./main-effects";

/** A column is cut into about this many parts, without regard to the outcome. */
const PARTS = 12;
/** The chance that noise alone passes any pair of columns, by Bonferroni's bound. */
const FAMILY_LEVEL = 0.05;
/** A cell whose bads have less variance than this is left out of a test, since it is far from normal. */
const LEAST_INFORMATION = 2;
/** An interaction adds at least this to the variance of the log-odds. On many rows, the edges of parts show less. */
const LEAST_VARIANCE = 0.01;
/** Each side of a split holds at least this share of the rows. */
const LEAST_SHARE = 0.05;

export interface SplitCandidate {
  readonly when: Condition;
  /** The columns whose effect differs between the two sides, most first. */
  readonly differing: readonly string[];
  /** The sum of their chi-square statistics, less the degrees of freedom. */
  readonly statistic: number;
}

function coarseRule(column: string, counts: Counts): Rule {
  const rows = range(counts.tally.good.length).map((cell) => rowsAt(counts.tally, cell));
  if (counts.type === "category") {
    const largest = commonestLevels(counts.levels, (level) => rows[level]);
    const groups = largest.slice(0, 2 * PARTS).map((level) => [counts.levels[level]]);
    return categoryRule(column, groups);
  }
  const [cuts, part] = [[] as number[], sum(rows) / PARTS];
  for (let cell = 1, held = rows[0]; cell < rows.length; held += rows[cell++]) {
    if ((held < part && rows[cell] < part / 2) || !Number.isFinite(counts.low[cell])) continue;
    cuts.push(shortestBetween(counts.high[cell - 1], counts.low[cell]));
    held = 0;
  }
  return numberRule(column, cuts);
}

/** The score test of whether the partner's effect differs between the `inside` slots and the rest, beyond a constant. */
function interaction(
  { residuals: { gradient, curvature }, ownStride, otherStride }: PairTable,
  inside: readonly boolean[],
) {
  let [weights, first, second, degrees] = [0, 0, 0, -1];
  for (let other = 0; other < gradient.length / inside.length; other++) {
    let scoreIn = 0;
    let scoreOut = 0;
    let informationIn = 0;
    let informationOut = 0;
    for (let own = 0; own < inside.length; own++) {
      const cell = own * ownStride + other * otherStride;
      if (inside[own]) {
        scoreIn += gradient[cell];
        informationIn += curvature[cell];
      } else {
        scoreOut += gradient[cell];
        informationOut += curvature[cell];
      }
    }
    if (Math.min(informationIn, informationOut) < LEAST_INFORMATION) continue;
    const difference = scoreIn / informationIn - scoreOut / informationOut;
    const weight = 1 / (1 / informationIn + 1 / informationOut);
    weights += weight;
    first += weight * difference;
    second += weight * difference ** 2;
    degrees++;
  }
  const statistic = Math.max(0, second - first ** 2 / weights);
  return { excess: statistic - degrees, pValue: degrees > 0 ? chiSquareTail(statistic, degrees) : 1 };
}

/** The strongest split of one column: below a cut, missing, or in a set of categories that is grown greedily. */
function bestSplit(
  rules: readonly Rule[],
  j: number,
  tally: Tally,
  tables: readonly PairTable[],
  leastBads: number,
): SplitCandidate | undefined {
  const [rule, level] = [rules[j], FAMILY_LEVEL / (rules.length * tables.length * PARTS)];
  const least = LEAST_VARIANCE * sum(tables[0].residuals.curvature);
  const total = sumsOf(tally);
  function tried(slots: readonly number[], when: Omit<Condition, "column">) {
    const [good, bad] = [tally.goodRows, tally.badRows].map((rows) => sum(slots.map((slot) => rows[slot])));
    const share = (good + bad) / (total.goodRows + total.badRows);
    const isLarge =
      Math.min(good, bad, total.goodRows - good, total.badRows - bad) >= leastBads &&
      Math.min(share, 1 - share) >= LEAST_SHARE;
    const inside = range(slotCount(rule)).map((slot) => slots.includes(slot));
    const found = tables
      .map((table) => ({ name: rules[table.partner].column, ...interaction(table, inside) }))
      .filter(({ pValue }) => pValue < level)
      .sort((a, b) => b.excess - a.excess);
    const statistic = sum(found.map(({ excess }) => excess));
    return {
      slots,
      isLarge,
      when: { column: rule.column, ...when },
      differing: found.map(({ name }) => name),
      statistic,
    };
  }
  const strongest = <T extends SplitCandidate>(splits: readonly T[]): T | undefined =>
    splits.filter(({ statistic }) => statistic > 0).sort((a, b) => b.statistic - a.statistic)[0];

  const splits = [tried([rule.missing], { missing: true })];
  if (rule.type === "number") splits.push(...rule.cuts.map((below, i) => tried(range(i + 1), { below })));
  for (let slots: readonly number[] = []; rule.type === "category"; ) {
    const grown = range(rule.groups.length).flatMap((slot) => (slots.includes(slot) ? [] : [[...slots, slot]]));
    const next = strongest(grown.map((each) => tried(each, { in: each.flatMap((slot) => rule.groups[slot]).sort() })));
    if (!next) break;
    splits.push(next);
    slots = next.slots;
  }
  return strongest(splits.filter(({ isLarge, statistic }) => isLarge && statistic >= least));
}

function modelOf(card: Card | undefined, { good, bad }: { good: number; bad: number }): Additive {
  if (!card) return { intercept: Math.log(bad / good), terms: [] };
  const { intercept, slope } = oddsLine(card);
  return { intercept, terms: card.variables.map((variable) => lookupBy(variable, (bin) => slope * bin.points)) };
}

/**
 * For each of some columns, the split under which the others act most differently, strongest first. It tests the
 * residuals of the best additive model, which starts from the single `card`. So it finds a trend that reverses and is
 * in no card, and does not take a column that the card missed for a reason to split.
 */
export async function screenSplits(
  source: Source,
  card: Card | undefined,
  names: readonly string[],
  leastBads: number,
): Promise<SplitCandidate[]> {
  const counts = await source.counts(names.map((column) => ({ column, plan: {} })));
  const rules = counts.map((found, j) => coarseRule(names[j], found));
  if (rules.length < 2) return [];
  const additive = await withMainEffects(source, rules, modelOf(card, (await source.describe()).total));
  const tables = await pairTables(source, rules, additive);
  const tallies = await source.tallies(rules.map((rule) => [rule]));
  return rules
    .flatMap((_, j) => bestSplit(rules, j, tallies[j], tables[j], leastBads) ?? [])
    .sort((a, b) => b.statistic - a.statistic);
}

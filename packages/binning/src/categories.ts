import { chiSquareTail } from "@scorecard/numerics";
import {
  type CategoryRule,
  categoryRule,
  commonestSpellings,
  InputError,
  quote,
  readCategory,
} from "@scorecard/runtime";
import { commonestLevels } from "@scorecard/table";
import { deviance, groupTest, mapTally, pickGroups, rowsAt, type Sums, type Tally, woeOf } from "@scorecard/woe/parts";
import { type CategoryCounts, totalOf } from "./counts/counts";
import { chooseEdges } from "./methods/choose-cuts";
import { optimalEdges } from "./methods/optimal";
import { naturalOrderOf } from "./natural-order";
import { readSettings, type Settings } from "./options";
import { prebinsOf, scaleOf } from "./search/limits";
import { binsAt } from "./search/prebins";

/** A card lists no more categories than this for one column; the smallest go to the others. */
const MOST_LISTED = 200;
/** When this many categories are small, they are listed only if their bad rates really differ. */
const MANY_SMALL = 10;
const SMALL_SHARE = 0.05;
const SMALL_P_VALUE = 0.01;
const GRADE_NAMES = /grade|rating|rank|tier|band|score|level|risk|等级|评级/i;

type Named = NonNullable<Settings["order"]>;

const byName = (levels: readonly string[]) => (a: number, b: number) => (levels[a] < levels[b] ? -1 : 1);

/** The levels with rows enough to be listed, largest first. The outcome plays no part. */
export function commonLevels({ levels, tally }: CategoryCounts, { minCategoryRows }: Settings): number[] {
  return commonestLevels(levels, (level) => rowsAt(tally, level), minCategoryRows).slice(0, MOST_LISTED);
}

/** Sorting many small categories by their own bad rates would make a postcode look predictive. */
function listedLevels(counts: CategoryCounts, total: Sums, settings: Settings): number[] {
  const common = commonLevels(counts, settings);
  const enough = SMALL_SHARE * (total.goodRows + total.badRows);
  const small = common.filter((level) => rowsAt(counts.tally, level) < enough);
  if (small.length < MANY_SMALL) return common;
  const { statistic, degrees } = groupTest(pickGroups(counts.tally, small));
  const differ = chiSquareTail(statistic, degrees) < SMALL_P_VALUE;
  return differ ? common : common.slice(0, common.length - small.length);
}

/** The positions among the levels of categories that the analyst named. */
function namedLevels(name: string, { levels, tally }: CategoryCounts, named: Named, option: string): number[] {
  const texts = named.map((category) => readCategory(category) ?? "");
  // A name stands for the commonest spelling of its category. It counts as less than any level, so it is never chosen.
  const rows = [...levels.map((_, level) => rowsAt(tally, level) || 0.75), ...texts.map(() => 0.5)];
  const commonest = commonestSpellings([...levels, ...texts], rows).slice(levels.length);
  const used = new Set<number>();
  return named.map((category, i) => {
    const level = commonest[i];
    if (level >= levels.length)
      throw new InputError(`${quote(name)} has no category ${quote(category)}.`, option, name);
    if (used.has(level))
      throw new InputError(`The category ${quote(category)} of ${quote(name)} is listed twice.`, option, name);
    used.add(level);
    return level;
  });
}

function orderedLevels(name: string, counts: CategoryCounts, order: Named, settings: Settings): number[] {
  const levels = namedLevels(name, counts, order, "order");
  const common = commonLevels(counts, settings);
  const left = common.find((level) => !levels.includes(level));
  if (left !== undefined)
    throw new InputError(`The order of ${quote(name)} leaves out ${quote(counts.levels[left])}.`, "order", name);
  return levels.filter((level) => rowsAt(counts.tally, level) > 0);
}

/** The best groups of unordered categories are runs in the order of their risk (Fisher, 1958). */
function levelsByRisk(counts: CategoryCounts, total: Sums, settings: Settings): number[] {
  const scale = scaleOf(total, settings);
  const { good, bad } = counts.tally;
  const risk = (level: number): number => woeOf(scale, good[level], bad[level]);
  return listedLevels(counts, total, settings).sort((a, b) => risk(a) - risk(b) || byName(counts.levels)(a, b));
}

/** Whether letters are grades: the column's name says so, or risk moves clearly with them and in no other way. */
function areGrades(name: string, tally: Tally, total: Sums): boolean {
  if (GRADE_NAMES.test(name)) return true;
  const prebins = prebinsOf(tally, total, readSettings({ minShare: 0, maxBins: MOST_LISTED }));
  const monotone = binsAt(prebins, optimalEdges(prebins, "monotone").edges);
  const [explained, all] = [monotone, tally].map((groups) => deviance(groups, prebins.effective));
  const degrees = tally.good.length - 1;
  return (
    degrees > 1 &&
    chiSquareTail(explained, degrees) < SMALL_P_VALUE &&
    chiSquareTail(Math.max(0, all - explained), degrees - 1) >= SMALL_P_VALUE
  );
}

/** The levels in their natural order, if they have one, and the common ones that are off that scale, such as n/a. */
function naturalLevels(
  name: string,
  counts: CategoryCounts,
  total: Sums,
  settings: Settings,
): { levels: number[]; unplaced: number[] } | undefined {
  const seen = [...counts.levels.keys()].filter((level) => rowsAt(counts.tally, level) > 0);
  if (!settings.naturalOrder || seen.length > MOST_LISTED) return undefined;
  const common = commonLevels(counts, settings);
  const found = naturalOrderOf(
    seen.map((level) => counts.levels[level]),
    seen.map((level) => common.includes(level)),
  );
  if (!found) return undefined;
  const levels = found.order.map((i) => seen[i]);
  if (found.isLetters && !areGrades(name, pickGroups(counts.tally, levels), total)) return undefined;
  return { levels, unplaced: common.filter((level) => !levels.includes(level)) };
}

/** The groups of a column that has no special codes, and the levels that are to be special all the same. */
function groupsOf(
  name: string,
  counts: CategoryCounts,
  total: Sums,
  settings: Settings,
): { groups: number[][]; ordered: boolean; unplaced: number[] } {
  const { groups, order } = settings;
  if (groups) {
    const named = namedLevels(name, counts, groups.flat(), "groups");
    return { groups: groups.map((group) => named.splice(0, group.length)), ordered: false, unplaced: [] };
  }
  const scale = order
    ? { levels: orderedLevels(name, counts, order, settings), unplaced: [] }
    : naturalLevels(name, counts, total, settings);
  const { levels, unplaced } = scale ?? { levels: levelsByRisk(counts, total, settings), unplaced: [] };
  if (levels.length === 0) return { groups: [], ordered: false, unplaced };
  const prebins = prebinsOf(pickGroups(counts.tally, levels), total, settings);
  const edges = chooseEdges(prebins, scale ? settings : { ...settings, trend: "none" }, levels.length, Boolean(scale));
  const runs = [0, ...edges].map((from, i) => levels.slice(from, edges[i]));
  return {
    groups: scale ? runs : runs.map((run) => run.sort(byName(counts.levels))),
    ordered: Boolean(scale),
    unplaced,
  };
}

/** The declared codes that the column has, or that a merge names. One that the analyst placed in a group or an order is no code. */
function textCodes(
  { levels, tally }: CategoryCounts,
  { special, groups = [], order = [], merge = [] }: Settings,
): string[] {
  const placed = [...groups.flat(), ...order].map(readCategory);
  const merged = merge.flatMap(({ from, into }) => [from, into]).map(readCategory);
  return [...new Set(special.flatMap((code) => readCategory(code) ?? []))].filter(
    (code) => !placed.includes(code) && (merged.includes(code) || rowsAt(tally, levels.indexOf(code)) > 0),
  );
}

/** Groups a column's categories. Each special code follows as a group of its own. */
export function fitCategoryRule(name: string, counts: CategoryCounts, settings: Settings): CategoryRule {
  if (settings.cuts) throw new InputError(`${quote(name)} holds text, so it takes groups, not cuts.`, "cuts", name);
  const codes = textCodes(counts, settings);
  const withoutCodes = (sums: Float64Array): Float64Array =>
    sums.map((sum, level) => (codes.includes(counts.levels[level]) ? 0 : sum));
  const ordinary = codes.length > 0 ? { ...counts, tally: mapTally(counts.tally, withoutCodes) } : counts;
  const { groups, ordered, unplaced } = groupsOf(name, ordinary, totalOf(counts), settings);
  const named = (levels: readonly number[]): string[] => levels.map((level) => counts.levels[level]);
  const special = [...codes, ...named(unplaced)].sort().map((code) => [code]);
  return {
    ...categoryRule(name, [...groups.map(named), ...special]),
    ...(ordered && { ordered }),
    ...(special.length > 0 && { specialGroups: special.length }),
  };
}

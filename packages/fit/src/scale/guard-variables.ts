import { type CategoryCounts, type Counts, plausibleRange, tallySlots } from "@scorecard/binning/parts";
import { sum } from "@scorecard/numerics";
import {
  type CategoryRule,
  categoryLookup,
  GUARD_LABELS,
  meanOver,
  type NumberRule,
  type Rule,
  type Support,
  supportOf,
  tidy,
  type Variable,
  withGuards,
} from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { commonestLevels } from "@scorecard/table";
import { rowsAt } from "@scorecard/woe/parts";
import { type CardSettings, choicesFor } from "../options/card-options";
import { tallyBins } from "./score-counts";

/** The rare categories of a column take at most this many characters, which keeps a model and its exports small. */
const RARE_CHARACTERS = 500_000;
/** A category of a few rows may identify a person. Such categories go unnamed while they hold under this share of the rows in all. */
const UNNAMED_SHARE = 0.005;

/** `moves` says whether the guard takes any development row out of its bin. */
type Learnt = Support & { readonly moves: boolean };

/** The unlisted categories that are to be named, largest first, as far as there is room. */
function rareCategories(
  rule: CategoryRule,
  { levels, tally }: CategoryCounts,
  least: number,
  earlier: Support,
): Learnt {
  const lookup = categoryLookup(rule);
  const rows = (level: number): number => rowsAt(tally, level);
  const unlisted = levels.map((text, level) => (rows(level) > 0 && lookup(text) === rule.other ? rows(level) : 0));
  const rareRows = sum(unlisted.filter((count) => count < least));
  const areFew = rareRows < Math.max(least, UNNAMED_SHARE * sum(levels.map((_, level) => rows(level))));
  const named = commonestLevels(levels, (level) => unlisted[level], areFew ? least : 0).map((level) => levels[level]);
  let characters = 0;
  const fits = (text: string): boolean => {
    characters += text.length + 3;
    return characters <= RARE_CHARACTERS;
  };
  return { rare: [...new Set([...(earlier.rare ?? []), ...named])].filter(fits).sort(), moves: unlisted.length > 0 };
}

const codesOf = (rule: NumberRule): number[] => rule.special.map((code) => code.value);

function learn(rule: Rule, counts: Counts, settings: CardSettings, earlier: Support): Learnt {
  if (rule.type === "category" && counts.type === "category") {
    const least = choicesFor(settings, rule.column).minCategoryRows ?? settings.minCategoryRows;
    return rareCategories(rule, counts, least, earlier);
  }
  if (rule.type !== "number" || counts.type !== "number") return { moves: false };
  const { low, high, strays, least, most } = plausibleRange(counts, codesOf(rule));
  // An earlier limit lasts unless plausible values have passed it.
  return {
    low: least >= (earlier.low ?? Infinity) ? earlier.low : low,
    high: most <= (earlier.high ?? -Infinity) ? earlier.high : high,
    moves: strays,
    binary: least === 0 && most === 1 && counts.low.every((value) => !(value > 0 && value < 1)),
  };
}

/** Moves the counts of the rows that guards have put in other bins. */
async function recount(
  source: Source,
  counts: ReadonlyMap<string, Counts>,
  before: readonly Variable[],
  after: readonly Variable[],
): Promise<Variable[]> {
  const both = [...before, ...after];
  // The counts of a text column give the tally of any rule, with no further pass.
  const asked = both.filter(({ rules }) => rules.length > 1 || rules[0].type !== "category");
  const found = asked.length > 0 ? await source.tallies(asked.map((variable) => variable.rules)) : [];
  const cells = both.map((variable) => {
    const [rule] = variable.rules;
    return found[asked.indexOf(variable)] ?? tallySlots(rule, counts.get(rule.column) as Counts);
  });
  return after.map((variable, v) => {
    const [was, is] = [v, before.length + v].map((at) => tallyBins(both[at], cells[at]));
    const bins = variable.bins.map((bin, b) => {
      const [good, bad] = (["good", "bad"] as const).map((name) => is[name][b] - (was[name][b] ?? 0));
      const moved = (count: number, change: number): number => Math.max(0, tidy(count + tidy(change, 12), 12));
      return { ...bin, count: moved(bin.count, good + bad), bad: moved(bin.bad, bad) };
    });
    return { ...variable, bins };
  });
}

/**
 * Gives each variable's riskiest points to the categories and numbers that the source's rows do not support. Manual
 * points for `(other)` stand. The guards of the `earlier` variables, those of a card that is being refitted, are kept.
 */
export async function guardVariables(
  source: Source,
  variables: readonly Variable[],
  settings: CardSettings,
  earlier: readonly Variable[],
): Promise<Variable[]> {
  const rules = variables.flatMap((variable) => variable.rules);
  const counts = await source.counts(
    rules.map((rule) => ({ column: rule.column, plan: { marks: rule.type === "number" ? codesOf(rule) : [] } })),
  );
  const supports = variables.map(({ name, rules: own }) =>
    own.map((rule, i) => {
      const old = earlier.find((variable) => variable.name === name)?.rules[i];
      return learn(rule, counts[rules.indexOf(rule)], settings, old ? supportOf(old) : {});
    }),
  );
  const guarded = variables.map((variable, v) => withGuards(variable, supports[v], settings));
  const moves = (_: Variable, v: number): boolean => supports[v].some((support) => support.moves);
  const byColumn = new Map(rules.map(({ column }, r) => [column, counts[r]]));
  const recounted = await recount(source, byColumn, variables.filter(moves), guarded.filter(moves));
  return guarded.map((each) => {
    const variable = recounted.find(({ name }) => name === each.name) ?? each;
    const manual = choicesFor(settings, variable.name).points?.[GUARD_LABELS.other];
    const bins = variable.bins.map((bin) => (bin.flag === "other" ? { ...bin, points: manual ?? bin.points } : bin));
    const mean = meanOver(bins, (bin) => bin.points);
    return { ...variable, bins, meanPoints: variable === each ? variable.meanPoints : tidy(mean, 12) };
  });
}

// Each edit turns a column's present bins into the choices, as a config file has them, that give the edited bins.
import { NO_LIMITS, orderedSlots } from "@scorecard/binning/parts";
import type { VariableChoices } from "@scorecard/fit";
import { type CategoryRule, InputError, type NumberRule, quote, type Rule } from "@scorecard/runtime";

/** A column as the analyst has it now: its choices, and the rule that they give. */
export interface Editing<R extends Rule = Rule> {
  readonly rule: R;
  readonly choices: VariableChoices;
}

/** The missing values, or a special code. */
export type Extra = "missing" | number;

type Bins = { readonly cuts: readonly number[] } | { readonly groups: readonly (readonly string[])[] };

/** The missing values and each special code of a rule, with the slot that it is in. */
export function extrasOf(rule: Rule): { readonly extra: Extra; readonly slot: number }[] {
  const codes = rule.type === "number" ? rule.special.map(({ value, slot }) => ({ extra: value, slot })) : [];
  return [...codes, { extra: "missing", slot: rule.missing }];
}

/** A value by which a merge can name a bin. It comes from the cuts, so it is no applicant's, and it is not a code. */
function valueIn(bins: Bins, slot: number, rule: Rule): number | string {
  if ("groups" in bins) return bins.groups[slot][0];
  const [first = 0, last = 0] = [bins.cuts[0], bins.cuts.at(-1)];
  const [low = first - Math.abs(first) - 1, high = last + Math.abs(last) + 1] = [bins.cuts[slot - 1], bins.cuts[slot]];
  let value = low;
  while (extrasOf(rule).some(({ extra }) => extra === value)) value = (value + high) / 2;
  return value;
}

const withoutLimits = (choices: VariableChoices): VariableChoices =>
  Object.fromEntries(Object.entries(choices).filter(([key]) => !(key in NO_LIMITS)));

/**
 * Fixes the bins by hand. The column's limits were for finding bins and its manual points name the old ones, so both
 * go. Missing values and codes that were merged into a bin follow it to `successor`.
 */
function withBins({ rule, choices }: Editing, bins: Bins, successor: (slot: number) => number): VariableChoices {
  const { order, points, merge = [], ...rest } = choices;
  const merges = merge.flatMap((each) => {
    // Manual groups list the text codes, so the only merge left to make is that of the missing values.
    if (rule.type === "category" && each.from !== "missing" && each.into !== "missing") return [];
    const slot = extrasOf(rule).find(({ extra }) => extra === each.from)?.slot ?? Infinity;
    if (slot >= orderedSlots(rule)) return [each];
    return successor(slot) < 0 ? [] : [{ from: each.from, into: valueIn(bins, successor(slot), rule) }];
  });
  return { ...withoutLimits(rest), ...bins, ...(merges.length > 0 && { merge: merges }) };
}

/** Moves a cut, which must stay between its neighbours. */
export function moveCut(editing: Editing<NumberRule>, index: number, cut: number): VariableChoices {
  const { cuts, column } = editing.rule;
  const [below = -Infinity, above = Infinity] = [cuts[index - 1], cuts[index + 1]];
  if (!(cut > below && cut < above)) {
    const limits = [index > 0 && `above ${below}`, index + 1 < cuts.length && `below ${above}`].filter(Boolean);
    throw new InputError(
      `That cut of ${quote(column)} must be ${["a number", limits.join(" and ")].join(" ").trim()}.`,
    );
  }
  return withBins(editing, { cuts: cuts.with(index, cut) }, (slot) => slot);
}

export function addCut(editing: Editing<NumberRule>, cut: number): VariableChoices {
  const { cuts } = editing.rule;
  if (cuts.includes(cut)) return editing.choices;
  const at = cuts.filter((other) => other < cut).length;
  return withBins(editing, { cuts: cuts.toSpliced(at, 0, cut) }, (slot) => slot + Number(slot > at));
}

/** Puts these groups in place of one. */
export function replaceGroup(
  editing: Editing<CategoryRule>,
  at: number,
  parts: CategoryRule["groups"],
): VariableChoices {
  const groups = editing.rule.groups.toSpliced(at, 1, ...parts);
  return withBins(editing, { groups }, (slot) => (slot > at ? slot + parts.length - 1 : slot));
}

/** Joins an interval or a group with the next. */
export function mergeBins(editing: Editing, at: number): VariableChoices {
  const { rule } = editing;
  const bins =
    rule.type === "number"
      ? { cuts: rule.cuts.toSpliced(at, 1) }
      : { groups: rule.groups.toSpliced(at, 2, rule.groups.slice(at, at + 2).flat()) };
  return withBins(editing, bins, (slot) => slot - Number(slot > at));
}

/** Moves a category to a group, to a new one, or among the others. A group that is left empty goes. */
export function moveCategory(
  editing: Editing<CategoryRule>,
  category: string,
  to: number | "new" | "other",
): VariableChoices {
  const all = [...editing.rule.groups, []].map((group) => group.filter((member) => member !== category));
  if (to !== "other") all[to === "new" ? all.length - 1 : to].push(category);
  const groups = all.filter((group) => group.length > 0);
  return withBins(editing, { groups }, (slot) =>
    groups.indexOf(all[slot].length > 0 || to === "other" ? all[slot] : all[to === "new" ? all.length - 1 : to]),
  );
}

/** Merges the missing values or a code into an interval or a group or, with no `slot`, gives it back its own bin. */
export function placeExtra({ rule, choices }: Editing, extra: Extra, slot?: number): VariableChoices {
  const { points, merge = [], ...kept } = choices;
  const others = merge.filter(({ from }) => from !== extra);
  const merges = slot === undefined ? others : [...others, { from: extra, into: valueIn(rule, slot, rule) }];
  return { ...kept, ...(merges.length > 0 && { merge: merges }) };
}

/** Hands the bins back to the automatic search, under these limits. */
export function withLimits(
  choices: VariableChoices,
  limits: Pick<VariableChoices, "trend" | "maxBins">,
): VariableChoices {
  const { cuts, groups, points, ...kept } = choices;
  return { ...kept, ...limits };
}

/** Drops every choice that shapes the bins, and the points that name them. Special codes and reasons stay. */
export function automaticBins(choices: VariableChoices): VariableChoices {
  const { cuts, groups, order, merge, method, points, ...rest } = choices;
  return withoutLimits(rest);
}

// Moves the missing values and special codes of a rule into other slots.
import { type CategoryRule, InputError, quote, type Rule, readCategory, slotLookup } from "@scorecard/runtime";
import { regroup, rowsAt, type Tally } from "@scorecard/woe/parts";
import type { Settings } from "./options";
import { orderedSlots } from "./slots";

/** A rule with the rows in each of its slots. */
export interface Slotted {
  readonly rule: Rule;
  readonly tally: Tally;
}

function moveGroups(rule: CategoryRule, places: readonly number[]): CategoryRule {
  const { specialGroups: before = 0, ...rest } = rule;
  const groups = [...new Set(places.slice(0, rule.groups.length))]
    .sort((a, b) => a - b)
    .map((place) => rule.groups.filter((_, slot) => places[slot] === place).flat());
  const specialGroups = before - (rule.groups.length - groups.length);
  return { ...rest, groups, other: places[rule.other], ...(specialGroups > 0 && { specialGroups }) };
}

/** Sends each slot after the ordered ones where `move` says, and renumbers the rest. They keep their order. */
function moveSlots({ rule, tally }: Slotted, move: (slot: number) => number): Slotted {
  const first = orderedSlots(rule);
  const targets = Array.from(tally.good, (_, slot) => move(slot));
  const used = [...new Set(targets.filter((slot) => slot >= first))].sort((a, b) => a - b);
  const places = targets.map((slot) => (slot < first ? slot : first + used.indexOf(slot)));
  const moved =
    rule.type === "category"
      ? moveGroups(rule, places)
      : { ...rule, special: rule.special.map(({ value, slot }) => ({ value, slot: places[slot] })) };
  return {
    rule: { ...moved, missing: places[rule.missing] },
    tally: regroup(tally, places, first + used.length),
  };
}

type Merge = NonNullable<Settings["merge"]>[number];

function mergeTarget(rule: Rule, { into }: Merge): number {
  const category = readCategory(into) ?? "";
  if (rule.type === "category" && rule.groups.some((group) => group.includes(category)))
    return slotLookup(rule)(category);
  if (into === "missing") return rule.missing;
  return rule.type === "number" && typeof into === "number" ? slotLookup(rule)(into) : -1;
}

function mergeSource(rule: Rule, { from }: Merge): number {
  if (from === "missing") return rule.missing;
  return rule.type === "number"
    ? (rule.special.find((code) => code.value === Number(from))?.slot ?? -1)
    : rule.groups.findIndex((group) => group.includes(readCategory(from) ?? ""));
}

/** Applies the analyst's merges of the missing values and of special codes. */
export function mergeSlots(first: Slotted, { merge: merges = [], inFold }: Settings): Slotted {
  return merges.reduce((slotted, merge) => {
    const { rule } = slotted;
    let [from, into] = [mergeSource(rule, merge), mergeTarget(rule, merge)];
    if (inFold && (from < 0 || into < 0)) return slotted;
    if (from < 0)
      throw new InputError(
        `${merge.from} is not a special code of ${quote(rule.column)}, so it cannot be merged.`,
        "merge",
        rule.column,
      );
    if (into < 0)
      throw new InputError(
        `${quote(rule.column)} has no bin with ${quote(merge.into)} to merge into.`,
        "merge",
        rule.column,
      );
    // Every category is in a group, so it is the missing values that move to a text code.
    if (rule.type === "category" && into >= rule.groups.length) [from, into] = [into, from];
    if (from < orderedSlots(rule) && from !== into) {
      if (inFold) return slotted;
      const problem =
        rule.type === "number" || merge.from === "missing"
          ? "is merged twice"
          : "is in a group already, and only a special code can be merged";
      throw new InputError(`${merge.from} of ${quote(rule.column)} ${problem}.`, "merge", rule.column);
    }
    return moveSlots(slotted, (slot) => (slot === from ? into : slot));
  }, first);
}

/** Gathers the missing values and the codes that no row has into one last slot. */
export function gatherUnseen(slotted: Slotted): Slotted {
  const { rule, tally } = slotted;
  if (rule.type === "category" || rule.special.length === 0) return slotted;
  const unseen = (slot: number): boolean => slot >= orderedSlots(rule) && rowsAt(tally, slot) === 0;
  return moveSlots(slotted, (slot) => (unseen(slot) ? tally.good.length : slot));
}

import { categoryLookup, InputError, quote, type Rule, readCategory, slotCount, slotLookup } from "@scorecard/runtime";
import { joinTallies, regroup, rowsAt, type Tally } from "@scorecard/woe";
import type { Counts } from "./counts/counts";
import { slotsOfCells } from "./numbers";
import type { Settings } from "./options";

/** The number of slots that are intervals or groups, which come first. */
export const orderedSlots = (rule: Rule): number =>
  rule.type === "number" ? rule.cuts.length + 1 : rule.groups.length;

/** The rows of a column in each slot of a rule, by the lookup that will score them. */
export function tallySlots(rule: Rule, counts: Counts): Tally {
  const slots = new Int32Array(counts.tally.good.length + 1).fill(rule.missing);
  if (rule.type === "number" && counts.type === "number") slots.set(slotsOfCells(rule, counts));
  if (rule.type === "category" && counts.type === "category") slots.set(counts.levels.map(categoryLookup(rule)));
  return regroup(joinTallies([counts.tally, counts.missing]), slots, slotCount(rule));
}

/** Sends each slot after the ordered ones where `move` says, and closes the holes. They keep their order. */
function moveSlots(rule: Rule, move: (slot: number) => number): Rule {
  const first = orderedSlots(rule);
  const extras = rule.type === "number" ? rule.special.map((code) => code.slot) : [rule.other];
  const used = [...new Set([...extras, rule.missing].map(move))].filter((slot) => slot >= first).sort((a, b) => a - b);
  const place = (slot: number): number => (move(slot) < first ? move(slot) : first + used.indexOf(move(slot)));
  const missing = place(rule.missing);
  if (rule.type === "category") return { ...rule, other: place(rule.other), missing };
  return { ...rule, special: rule.special.map(({ value, slot }) => ({ value, slot: place(slot) })), missing };
}

type Merge = NonNullable<Settings["merge"]>[number];

function mergeTarget(rule: Rule, { into }: Merge): number {
  const category = readCategory(into) ?? "";
  if (rule.type === "category" && rule.groups.some((group) => group.includes(category)))
    return slotLookup(rule)(category);
  if (into === "missing") return rule.missing;
  if (rule.type === "number" && typeof into === "number") return slotLookup(rule)(into);
  throw new InputError(`${quote(rule.column)} has no bin with ${quote(into)} to merge into.`);
}

function mergeSource(rule: Rule, { from }: Merge): number {
  const slot =
    from === "missing"
      ? rule.missing
      : rule.type === "number" && rule.special.find((code) => code.value === from)?.slot;
  if (typeof slot !== "number")
    throw new InputError(`${from} is not a special code of ${quote(rule.column)}, so it cannot be merged.`);
  if (slot < orderedSlots(rule)) throw new InputError(`${from} of ${quote(rule.column)} is merged twice.`);
  return slot;
}

/** Applies the analyst's merges of the gaps and of special codes. */
export function mergeSlots(first: Rule, merges: readonly Merge[]): Rule {
  return merges.reduce((rule, merge) => {
    const [from, into] = [mergeSource(rule, merge), mergeTarget(rule, merge)];
    return moveSlots(rule, (slot) => (slot === from ? into : slot));
  }, first);
}

/** Gathers the gaps and the codes that no row has into one last slot. */
export function gatherUnseen(rule: Rule, tally: Tally): Rule {
  if (rule.type === "category") return rule;
  const unseen = (slot: number): boolean => slot >= orderedSlots(rule) && rowsAt(tally, slot) === 0;
  return moveSlots(rule, (slot) => (unseen(slot) ? slotCount(rule) : slot));
}

import { type Rule, slotLookup } from "@scorecard/runtime";
import type { Counts } from "./counts/counts";
import { type Binning, readSettings } from "./fit";
import { candidateEdges } from "./methods/optimal";
import { cutAt, ordinaryValues } from "./numbers";
import { orderedSlots } from "./slots";

const FINE_PARTS = 32;

/**
 * A rule that parts a binning's intervals further at about equal shares, or gives each of its categories a slot.
 * Gaps, codes and other categories keep their slots' order. The outcome plays no part in the new cuts.
 */
export function fineRule({ rule }: Binning, counts: Counts): Rule {
  const coarse = orderedSlots(rule);
  if (rule.type === "category") {
    const groups = rule.groups.flat().map((category) => [category]);
    const place = (slot: number): number =>
      slot < coarse ? rule.groups.slice(0, slot).flat().length : slot + groups.length - coarse;
    return { ...rule, groups, other: place(rule.other), missing: place(rule.missing) };
  }
  if (counts.type !== "number") return rule;
  const { cells, line } = ordinaryValues(counts, readSettings({ special: rule.special.map((code) => code.value) }));
  const added = candidateEdges(line, FINE_PARTS).map((edge) => cutAt(cells, edge));
  const cuts = [...new Set([...rule.cuts, ...added])].sort((a, b) => a - b);
  const lookup = slotLookup({ ...rule, cuts, special: [] });
  const place = (slot: number): number =>
    slot < coarse ? lookup(rule.cuts[slot - 1] ?? -Infinity) : slot + cuts.length + 1 - coarse;
  return {
    ...rule,
    cuts,
    special: rule.special.map(({ value, slot }) => ({ value, slot: place(slot) })),
    missing: place(rule.missing),
  };
}

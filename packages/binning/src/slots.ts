import { bisect, range } from "@scorecard/numerics";
import { type NumberRule, type Rule, slotCount, slotLookup } from "@scorecard/runtime";
import { joinTallies, regroup, slotBounds, type Tally } from "@scorecard/woe/parts";
import type { Counts } from "./counts/counts";

/** The number of slots that are intervals or groups, which come first. Groups of special codes are not among them. */
export const orderedSlots = (rule: Rule): number =>
  rule.type === "number" ? rule.cuts.length + 1 : rule.groups.length - (rule.specialGroups ?? 0);

/** Whether those slots are in the order of their values, so that only neighbours may be joined and a trend applies. */
export const isOrdered = (rule: Rule): boolean => rule.type === "number" || rule.ordered === true;

/** The slot of each cell. Cells ascend, so the lookup is asked only where the slot may change. */
function cellSlots(rule: NumberRule, low: Float64Array): Int32Array {
  const [slots, lookup] = [new Int32Array(low.length), slotLookup(rule)];
  let start = 0;
  for (const bound of [...slotBounds(rule), Number.NaN]) {
    const end = bisect(start, low.length, (cell) => low[cell] >= bound);
    if (end > start) slots.fill(lookup(low[start]), start, end);
    start = end;
  }
  return slots;
}

/** The rows of a column in each slot of a rule, by the lookup that will score them. */
export function tallySlots(rule: Rule, counts: Counts): Tally {
  const values = counts.type === "number" ? counts.low : counts.levels;
  const slots =
    rule.type === "number" && values instanceof Float64Array
      ? cellSlots(rule, values)
      : Int32Array.from<number | string>(values, slotLookup(rule));
  const size = slotCount(rule);
  return regroup(
    joinTallies([regroup(counts.tally, slots, size), counts.missing]),
    [...range(size), rule.missing],
    size,
  );
}

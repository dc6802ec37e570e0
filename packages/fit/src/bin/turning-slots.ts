import { orderedSlots } from "@scorecard/binning/parts";
import { range } from "@scorecard/numerics";
import type { Rule } from "@scorecard/runtime";
import type { BinnedColumn } from "./bin-column";
import { coarseSlots } from "./coarse-slots";

/** The slots of a finer rule that make up the highest bin of a column's peak, or the lowest of its valley. */
export function turningSlots(fine: Rule, { rule, bins, trend }: BinnedColumn): number[] {
  if (trend !== "peak" && trend !== "valley") return [];
  const heights = bins.slice(0, orderedSlots(rule)).map(({ woe }) => (trend === "peak" ? woe : -woe));
  const [turn, targets] = [heights.indexOf(Math.max(...heights)), coarseSlots(fine, rule)];
  return range(orderedSlots(fine)).filter((slot) => targets[slot] === turn);
}

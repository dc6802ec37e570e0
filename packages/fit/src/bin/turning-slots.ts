import { orderedSlots } from "@scorecard/binning/parts";
import { range } from "@scorecard/numerics";
import type { Rule } from "@scorecard/runtime";
import type { BinnedColumn } from "./bin-column";
import { coarseSlots } from "./coarse-slots";

/** The IV from which a column is called strong. The shape of a weaker one may be that of other columns. */
export const STRONG_IV = 0.3;

/** The slots of a finer rule that make up the highest bin of a strong column's peak, or the lowest of its valley. */
export function turningSlots(fine: Rule, { rule, bins, trend, iv }: BinnedColumn): number[] {
  if (iv < STRONG_IV || (trend !== "peak" && trend !== "valley")) return [];
  const heights = bins.slice(0, orderedSlots(rule)).map(({ woe }) => (trend === "peak" ? woe : -woe));
  const [turn, targets] = [heights.indexOf(Math.max(...heights)), coarseSlots(fine, rule)];
  return range(orderedSlots(fine)).filter((slot) => targets[slot] === turn);
}

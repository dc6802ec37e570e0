import { allocate } from "@scorecard/numerics";
import { numberLookup, type Rule } from "@scorecard/runtime";
import type { Column } from "@scorecard/table";
import { slotBounds, writeSlots } from "@scorecard/woe/parts";
import { BLOCK, kernels } from "./kernels";

/** Comparing a value with more bounds than this takes longer than a binary search. */
const MOST_BOUNDS = 100;

/** Each row's slot. A numeric rule is a step function, so the runtime's lookup is asked once for each step. */
export function columnSlots(column: Column, rule: Rule, rows: number): Uint16Array {
  const slots = allocate(Uint16Array, rows);
  if (rule.type === "category" || column.type === "category") return writeSlots(column, rule, slots);
  const bounds = slotBounds(rule);
  const count = bounds.length;
  if (count > MOST_BOUNDS) return writeSlots(column, rule, slots);
  const { run, reserve } = kernels();
  const { at, buffer } = reserve({ values: 8 * BLOCK, out: 2 * BLOCK, bounds: 8 * count, table: 2 * (count + 2) });
  new Float64Array(buffer, at.bounds, count).set(bounds);
  new Uint16Array(buffer, at.table, count + 2).set([Number.NaN, -Infinity, ...bounds].map(numberLookup(rule)));
  const [values, out] = [new Float64Array(buffer, at.values, BLOCK), new Uint16Array(buffer, at.out, BLOCK)];
  for (let start = 0; start < rows; start += BLOCK) {
    const length = Math.min(BLOCK, rows - start);
    values.set(column.values.subarray(start, start + length));
    run.lookUpSteps(at.values, length, at.bounds, count, at.table, at.out);
    slots.set(out.subarray(0, length), start);
  }
  return slots;
}

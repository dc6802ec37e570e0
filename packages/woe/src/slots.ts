import { nextUp } from "@scorecard/numerics";
import { categoryLookup, type NumberRule, numberLookup, type Rule } from "@scorecard/runtime";
import { type Column, type ColumnValues, readColumnAs } from "@scorecard/table";

/** The values at which a rule's slot may change, in ascending order. */
export function slotBounds({ cuts, special, range }: NumberRule): Float64Array {
  const ends = [range?.low ?? [], range?.high === undefined ? [] : nextUp(range.high)].flat();
  return Float64Array.from([...cuts, ...ends, ...special.flatMap(({ value }) => [value, nextUp(value)])]).sort();
}

function lookUpCodes(codes: Int32Array, byCode: Int32Array, slots: Int32Array | Uint16Array): void {
  for (let row = 0; row < slots.length; row++) slots[row] = byCode[codes[row] + 1];
}

/** Writes each row's slot, under a rule of the column's type, into `slots`. A date counts as a number. */
export function writeSlots<S extends Int32Array | Uint16Array>(column: Column, rule: Rule, slots: S): S {
  if (rule.type === "number" && column.type !== "category") {
    const lookup = numberLookup(rule);
    for (let row = 0; row < slots.length; row++) slots[row] = lookup(column.values[row]);
  } else if (rule.type === "category" && column.type === "category") {
    const { codes, levels } = column;
    const byCode = Int32Array.from([null, ...levels], categoryLookup(rule));
    lookUpCodes(codes, byCode, slots);
  }
  return slots;
}

/** The slot of each value of a plain array, which is read by the rule's type. */
export const slotsOf = (rule: Rule, x: ColumnValues): Int32Array =>
  writeSlots(readColumnAs({ name: rule.column, type: rule.type }, x), rule, new Int32Array(x.length));

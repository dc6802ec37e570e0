import { categoryKey } from "./category";
import { type CategoryRule, type Characteristic, categoryKeys, type NumberRule, type Rule, type Value } from "./rule";

function searchTable(rule: NumberRule) {
  const { low = -Infinity, high = Infinity, slot: outside = 0 } = rule.range ?? {};
  // Padding with NaN to a power of two lets the search run without an unpredictable branch.
  const cuts = new Float64Array(1 << Math.ceil(Math.log2(rule.cuts.length + 1))).fill(Number.NaN);
  cuts.set(rule.cuts);
  const codes = Float64Array.from(rule.special, (code) => code.value);
  const slots = Int32Array.from(rule.special, (code) => code.slot);
  return { cuts, codes, slots, low, high, outside, missing: rule.missing };
}

type SearchTable = ReturnType<typeof searchTable>;

function numberSlot(table: SearchTable, value: number): number {
  const { cuts, codes } = table;
  for (let i = 0; i < codes.length; i++) if (value === codes[i]) return table.slots[i];
  if (!(value >= table.low && value <= table.high)) return Number.isNaN(value) ? table.missing : table.outside;
  let slot = 0;
  for (let step = cuts.length >> 1; step > 0; step >>= 1)
    slot = (slot + (step & -Number(value >= cuts[(slot + step - 1) | 0]))) | 0;
  return slot;
}

/** The slot of a number, with NaN for a missing value. With no range, infinities fall in the end intervals. O(log cuts). */
export function numberLookup(rule: NumberRule): (value: number) => number {
  const table = searchTable(rule);
  return (value) => numberSlot(table, value);
}

/** The slot of a category, with `null` for a missing value. */
export function categoryLookup(rule: CategoryRule): (value: string | null) => number {
  const { groups, missing } = categoryKeys(rule);
  const slots = new Map(groups.flatMap((group, slot) => group.map((key) => [key, slot] as const)));
  for (const key of missing) slots.set(key, rule.missing);
  const byKey = (text: string): number => slots.get(rule.exact ? text : categoryKey(text)) ?? rule.other;
  // Most cells are spelled as the rule lists them, and need no key.
  const listed = new Map(rule.groups.flat().map((text) => [text, byKey(text)]));
  return (value) => (value === null ? rule.missing : (listed.get(value) ?? byKey(value)));
}

/** The slot of a value that was read by the rule's type. */
export function slotLookup(rule: Rule): (value: Value) => number {
  if (rule.type === "category") return categoryLookup(rule) as (value: Value) => number;
  const lookup = numberLookup(rule);
  return (value) => lookup((value as number | null) ?? Number.NaN);
}

/** The bin of a row, whose value for each rule stands at `positions` in the array that the result is given. */
export function binLookup(
  { rules, grid }: Characteristic,
  positions: readonly number[],
): (values: ArrayLike<Value>) => number {
  const [first, second] = rules.map(slotLookup);
  const [a, b] = positions;
  return grid ? (values) => grid[first(values[a])][second(values[b])] : (values) => first(values[a]);
}

function writeNumberSlots(table: SearchTable, values: Float64Array, slots: Int32Array): void {
  for (let row = 0; row < values.length; row++) slots[row] = numberSlot(table, values[row]);
}

/** The same for every row of whole columns. Each is read in order, which is faster than going across them. */
export function columnBinLookup(
  characteristic: Characteristic,
  positions: readonly number[],
): (columns: readonly ArrayLike<Value>[], bins: Int32Array) => void {
  const [rule] = characteristic.rules;
  const { grid } = characteristic;
  const table = rule.type === "number" ? searchTable(rule) : undefined;
  const [first, second] = characteristic.rules.map(slotLookup);
  return (columns, bins) => {
    const [a, b] = positions.map((position) => columns[position]);
    if (grid) for (let row = 0; row < a.length; row++) bins[row] = grid[first(a[row])][second(b[row])];
    else if (table && a instanceof Float64Array) writeNumberSlots(table, a, bins);
    else for (let row = 0; row < a.length; row++) bins[row] = first(a[row]);
  };
}

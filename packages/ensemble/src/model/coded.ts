import {
  categoryLookup,
  InputError,
  type NumberRule,
  numberLookup,
  quote,
  type Rule,
  readCategory,
  readNumber,
  slotCount,
} from "@scorecard/runtime";
import type { Column } from "@scorecard/table";

/** The slot of a gap in a rule whose slots are in order. Any other rule's slots are categories. */
export const GAP = 255;

/** Rows as a model reads them. */
export interface Coded {
  readonly rows: number;
  /** Each row's slot, rule after rule. */
  readonly codes: Uint8Array;
  /** For each rule of a number, the numbers themselves. */
  readonly values: readonly (Float64Array | undefined)[];
}

export const isOrdered = (rule: Rule): boolean => rule.missing === GAP;

/** The number of a rule's slots but for `GAP`, negated for categories, as the kernels take it. */
export function signedCount(rule: Rule): number {
  return rule.type === "number" && isOrdered(rule) ? rule.cuts.length + 1 : -slotCount(rule);
}

/** A column as numbers. Another file may hold as text what the model learnt as numbers. */
export function numbersOf(column: Column): Float64Array {
  if (column.type !== "category") return column.values;
  try {
    return Float64Array.from(column.codes, (code) => readNumber(column.levels[code] ?? null));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`Column ${quote(column.name)}: ${error.message}.`) : error;
  }
}

export function codeColumn(rule: Rule, column: Column): Uint8Array {
  if (rule.type === "number") return codeNumbers(rule, numbersOf(column));
  const lookup = categoryLookup(rule);
  if (column.type !== "category") return Uint8Array.from(column.values, (value) => lookup(readCategory(value)));
  const slots = Uint8Array.from([null, ...column.levels], lookup);
  const codes = new Uint8Array(column.codes.length);
  for (let row = 0; row < codes.length; row++) codes[row] = slots[column.codes[row] + 1];
  return codes;
}

/** From this many rows, remembering the lookup's answers repays the table. */
const MANY_ROWS = 20_000;
const MIXED = -1;

/**
 * Numbers that agree in the top 20 bits of their single-precision form are neighbours. Unless a cut or a special code
 * is among them they share a slot, so only the first of them needs the lookup's search.
 */
function codeNumbers(rule: NumberRule, values: Float64Array): Uint8Array {
  const lookup = numberLookup(rule);
  const codes = new Uint8Array(values.length);
  if (values.length < MANY_ROWS) {
    for (let row = 0; row < codes.length; row++) codes[row] = lookup(values[row]);
    return codes;
  }
  const single = new Float32Array(1);
  const bits = new Uint32Array(single.buffer);
  // Each holds its slot plus 1, or 0 until it is known.
  const known = new Int16Array(2 ** 20);
  for (const edge of [...rule.cuts, ...rule.special.map((code) => code.value)]) {
    for (single[0] of Math.fround(edge) === 0 ? [0, -0] : [edge]) known[bits[0] >>> 12] = MIXED;
  }
  for (let row = 0; row < codes.length; row++) {
    single[0] = values[row];
    const cell = bits[0] >>> 12;
    const slot = known[cell] > 0 ? known[cell] - 1 : lookup(values[row]);
    if (known[cell] === 0) known[cell] = slot + 1;
    codes[row] = slot;
  }
  return codes;
}

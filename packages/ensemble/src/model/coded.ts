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

/** The slot of a missing value in a rule whose slots are in order. Any other rule's slots are categories. */
export const MISSING_BIN = 255;

/** Rows as a model reads them. */
export interface Coded {
  readonly rows: number;
  /** Each row's slot, rule after rule. */
  readonly codes: Uint8Array;
  /** For each rule of a number, the numbers themselves. */
  readonly values: readonly (Float64Array | undefined)[];
}

export const isOrdered = (rule: Rule): boolean => rule.missing === MISSING_BIN;

/** The number of a rule's slots but for `MISSING_BIN`, negated for categories, as the kernels take it. */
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

/** Writes each row's slot to `codes`. */
export function codeColumn(rule: Rule, column: Column, codes: Uint8Array): void {
  if (rule.type === "number") {
    codeNumbers(rule, numbersOf(column), codes);
    return;
  }
  const lookup = categoryLookup(rule);
  if (column.type === "category") {
    const slots = Uint8Array.from([null, ...column.levels], lookup);
    for (let row = 0; row < codes.length; row++) codes[row] = slots[column.codes[row] + 1];
  } else for (let row = 0; row < codes.length; row++) codes[row] = lookup(readCategory(column.values[row]));
}

const CELLS_PER_CUT = 64;
/** Marks a cell whose numbers do not all share a slot. */
const MIXED = 255;

/**
 * The span of the cuts is divided into even cells. The numbers in a cell with no cut or special code share their
 * interval's slot, so only the few others need the lookup's search.
 */
function codeNumbers(rule: NumberRule, values: Float64Array, codes: Uint8Array): void {
  const lookup = numberLookup(rule);
  const { cuts } = rule;
  if (cuts.length === 0 && rule.special.length === 0 && !rule.range) {
    codeUncut(values, rule.missing, codes);
    return;
  }
  const span = cuts[cuts.length - 1] - cuts[0] || 1;
  const low = (cuts[0] ?? 0) - span / cuts.length;
  const slots = new Uint8Array(Math.min(2 * values.length, CELLS_PER_CUT * cuts.length)).fill(MIXED);
  const scale = slots.length / (span + (2 * span) / cuts.length);
  // Cuts near the largest or the smallest doubles have no such cells, and all stay mixed.
  if (Number.isFinite(low) && scale > 0 && scale < Infinity) {
    fillIntervals(slots, cuts, low, scale);
    for (const { value } of rule.special) slots[cellOf(value, low, scale)] = MIXED;
  }
  codeByCells(values, slots, low, scale, codes);
  codeMixed(values, lookup, codes);
}

const cellOf = (value: number, low: number, scale: number): number => Math.floor((value - low) * scale);

/** Gives each cell that lies between two cuts the slot of that interval. */
function fillIntervals(slots: Uint8Array, cuts: readonly number[], low: number, scale: number): void {
  for (let slot = 0, first = 0; slot <= cuts.length; slot++) {
    const end = slot < cuts.length ? cellOf(cuts[slot], low, scale) : slots.length;
    slots.fill(slot, first, end);
    first = end + 1;
  }
}

function codeMixed(values: Float64Array, lookup: (value: number) => number, codes: Uint8Array): void {
  for (let row = 0; row < values.length; row++) if (codes[row] === MIXED) codes[row] = lookup(values[row]);
}

function codeUncut(values: Float64Array, missing: number, codes: Uint8Array): void {
  for (let row = 0; row < values.length; row++) codes[row] = Number.isNaN(values[row]) ? missing : 0;
}

/** Writes the slot of each value's cell, or `MIXED` if it lies in none. */
function codeByCells(values: Float64Array, slots: Uint8Array, low: number, scale: number, codes: Uint8Array): void {
  for (let row = 0; row < values.length; row++) {
    const cell = (values[row] - low) * scale;
    codes[row] = cell >= 0 && cell < slots.length ? slots[cell | 0] : MIXED;
  }
}

import { rowsAt, sumsOf } from "@scorecard/woe/parts";
import type { Counts, NumberCounts } from "./counts/counts";

/** Codes come in small families, such as −9, −8 and −7. */
const MOST_CODES = 4;
const FEWEST_ROWS = 5;
/** A column with this many other values is a measurement, not a short scale such as −2 … 8. */
const MANY_VALUES = 20;

export const isNines = (value: number): boolean => /^-?9{2,}\d?(\.9+)?$|^-?9[5-8]$/.test(String(value));

/** Whether the values at one end of a column stand apart from the rest. Both lists run inwards from that end. */
function standsApart(codes: readonly number[], rest: readonly number[]): boolean {
  const distance = Math.abs(rest[0] - codes[codes.length - 1]);
  const range = Math.abs(rest[rest.length - 1] - rest[0]);
  const reach = Math.min(5, rest.length - 1);
  const step = Math.abs(rest[reach] - rest[0]) / reach;
  const many = rest.length >= MANY_VALUES;
  const negative = codes.every((code) => code < 0 && Number.isInteger(code)) && rest[0] >= 0;
  if (negative) return many || distance >= 3 * step || codes.every((code) => code <= -7 && code >= -9);
  if (codes.every(isNines)) return distance >= 3 * step;
  return codes.length === 1 && many && distance > range / 2 && distance >= 10 * step;
}

function codesAtEnd({ low, high, tally }: NumberCounts, cells: readonly number[], least: number): number[] {
  let rows = 0;
  for (let size = 1; size <= MOST_CODES && size <= cells.length - 2; size++) {
    const cell = cells[size - 1];
    if (low[cell] !== high[cell]) break;
    rows += rowsAt(tally, cell);
    if (rows < least) continue;
    // Of the other values, only the nearest and the farthest count.
    const values = [...cells.slice(0, Math.min(size + MANY_VALUES, cells.length - 1)), cells[cells.length - 1]].map(
      (each) => low[each],
    );
    if (standsApart(values.slice(0, size), values.slice(size))) return values.slice(0, size);
  }
  return [];
}

/** A long run of nines that is far more frequent than both neighbours, such as 99999 among incomes that go higher. */
function isSpike({ low, high, tally }: NumberCounts, cell: number, least: number): boolean {
  const rows = rowsAt(tally, cell);
  const isFrequent = rows >= least && rows > 10 * Math.max(rowsAt(tally, cell - 1), rowsAt(tally, cell + 1));
  return isFrequent && low[cell] === high[cell] && /^-?9{4,}$/.test(String(low[cell]));
}

function cellsExcept(values: Float64Array, codes: readonly number[]): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < values.length; cell++) {
    if (Number.isFinite(values[cell]) && (codes.length === 0 || !codes.includes(values[cell]))) cells.push(cell);
  }
  return cells;
}

/**
 * Repeated values that are set apart from the rest of a column, and so are codes and not amounts: a few negative
 * whole numbers in a column with no others, nines far from the rest, or one value far from everything. `known` codes
 * are passed over. The outcome plays no part.
 *
 * @example
 * const codes = evidentCodes(countColumn(column, { bad })); // [-9, 99999]
 */
export function evidentCodes(counts: Counts, known: readonly number[] = []): number[] {
  if (counts.type !== "number") return [];
  const { goodRows, badRows } = sumsOf(counts.tally);
  const least = Math.max(FEWEST_ROWS, (goodRows + badRows) / 2000);
  const found: number[] = [];
  // Taking out 99999 can reveal a 999 or a −1, so look again until nothing more stands out.
  for (let more = true; more && found.length < 2 * MOST_CODES; ) {
    const cells = cellsExcept(counts.low, [...known, ...found]);
    let codes = codesAtEnd(counts, cells, least);
    if (codes.length === 0) codes = codesAtEnd(counts, cells.toReversed(), least);
    if (codes.length === 0)
      codes = cells.filter((cell) => isSpike(counts, cell, least)).map((cell) => counts.low[cell]);
    found.push(...codes);
    more = codes.length > 0;
  }
  return found.sort((a, b) => a - b);
}

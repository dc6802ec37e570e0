// Stratified random splits that depend only on the rows' values and the seed. Every step is a sort, a running sum or
// whole-number arithmetic below 2⁶³, so that @scorecard/sql makes the very same split with window functions:
//
// 1. Sort the rows by their columns, in order of name, and then by outcome and weight.
// 2. Number the units from 0 in that order. A unit is a group, at its first row, or else one loan.
// 3. Sort the good units, and the bad ones, by `unitKey`. A group is bad if any of its rows is.
// 4. Cut each of the two lists where its running count of loans reaches a part's share. A group goes by its middle.
import { allocate, rankValues, sum } from "@scorecard/numerics";
import { type Column, rowsWhere, type Sample, takeSample } from "@scorecard/table";
import type { Part } from "../source/rows";
import type { Groups } from "./groups";
import { sortRows } from "./sort-rows";

/** Past this many loans, those that a frequency counts make units several at a time. */
export const MOST_UNITS = 4e6;

export const SCRAMBLER = 0x45d9f3b;

/** A bijection of 32-bit words, whose products fit a signed 64-bit integer. */
export function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), SCRAMBLER);
  const second = Math.imul(first ^ (first >>> 16), SCRAMBLER);
  return (second ^ (second >>> 16)) >>> 0;
}

/** The pseudo-random place of a unit. No two units share one. */
const unitKey = (unit: number, seed: number): number => scramble(scramble(unit) ^ scramble(seed));

/** The share of the loans that lie before the end of each part. */
export const endShares = (shares: readonly number[]): number[] =>
  shares.map((_, part) => sum(shares.slice(0, part + 1)));

function valueOrder({ rows, columns, bad, weights, shares }: Sample): Int32Array {
  const numbers = (values: Float64Array): Column => ({ name: "", type: "number", values });
  const byName = columns.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return sortRows(
    [...byName, numbers(shares?.values ?? new Float64Array(bad)), ...(weights ? [numbers(weights.values)] : [])],
    rows,
  );
}

/** The same rows in an order that depends only on their values, and is otherwise random. */
export function inRandomOrder(sample: Sample): Int32Array {
  const order = valueOrder(sample);
  const { ranks } = rankValues(Float64Array.from(order, (_, unit) => unitKey(unit, 0)));
  return ranks.map((rank) => order[rank]);
}

/** Each unit's first row, its loans and whether it is bad, with the unit of each group. */
function unitsOf(sample: Sample, frequencies?: Float64Array, groups?: Groups) {
  const piece = frequencies ? Math.ceil(sum(frequencies) / MOST_UNITS) : 1;
  const most = sample.rows + (frequencies ? Math.ceil(sum(frequencies) / piece) : 0);
  const [firstRows, sizes, bad] = [new Int32Array(most), new Float64Array(most), new Uint8Array(most)];
  const ofGroup = new Int32Array(groups ? sample.rows : 0).fill(-1);
  let count = 0;
  const add = (unit: number, row: number, loans: number): void => {
    if (unit === count) firstRows[count++] = row;
    sizes[unit] += loans;
    bad[unit] |= sample.bad[row];
  };
  const order = valueOrder(sample);
  for (let i = 0; i < order.length; i++) {
    const row = order[i];
    const loans = frequencies ? frequencies[row] : 1;
    const group = groups ? groups[row] : -1;
    if (group < 0) for (let left = loans; left > 0; left -= piece) add(count, row, Math.min(piece, left));
    else if (loans > 0) {
      if (ofGroup[group] < 0) ofGroup[group] = count;
      add(ofGroup[group], row, loans);
    }
  }
  return { count, firstRows, sizes, bad, ofGroup };
}

/** The rows whose part is marked 1. Parts are in random order, so the loop has no branch to mispredict. */
function rowsIn(parts: Uint8Array, marks: Uint8Array): Int32Array {
  let size = 0;
  for (let row = 0; row < parts.length; row++) size += marks[parts[row]];
  const kept = allocate(Int32Array, size);
  for (let row = 0, count = 0; count < size; count += marks[parts[row++]]) kept[count] = row;
  return kept;
}

/**
 * Partitions a sample into parts of the given shares, each with its share of the goods and of the bads. A frequency is
 * split as so many rows would be. O(rows). Gives the function that finds the rows of some parts.
 */
export function partitionRows(
  sample: Sample,
  shares: readonly number[],
  { seed, groups }: { readonly seed: number; readonly groups?: Groups },
): (wanted: (part: number) => boolean) => Part {
  const { rows, weights } = sample;
  const frequencies = weights?.kind === "frequency" ? weights.values : undefined;
  const { count, firstRows, sizes, bad, ofGroup } = unitsOf(sample, frequencies, groups);
  const keys = new Float64Array(count);
  for (let unit = 0; unit < count; unit++) keys[unit] = unitKey(unit, seed);
  const { ranks } = rankValues(keys);
  const [shuffled, totals] = [new Int32Array(count), [0, 0]];
  for (let unit = 0; unit < count; unit++) {
    shuffled[ranks[unit]] = unit;
    totals[bad[unit]] += sizes[unit];
  }
  const ends = totals.map((total) => endShares(shares).map((share) => Math.round(total * share)));

  const [partOf, passed, current] = [new Uint8Array(count), [0, 0], [0, 0]];
  for (let i = 0; i < count; i++) {
    const unit = shuffled[i];
    const outcome = bad[unit];
    while (passed[outcome] + sizes[unit] / 2 > ends[outcome][current[outcome]]) current[outcome]++;
    partOf[unit] = current[outcome];
    passed[outcome] += sizes[unit];
  }

  // A row is in one part, unless its frequency makes several units of it.
  const partOfRow = new Uint8Array(rows);
  for (let unit = 0; unit < count; unit++) partOfRow[firstRows[unit]] = partOf[unit];
  for (let row = 0; groups && row < rows; row++) if (groups[row] >= 0) partOfRow[row] = partOf[ofGroup[groups[row]]];

  return (wanted) => {
    const isWanted = shares.map((_, part) => wanted(part));
    if (!frequencies) return { kept: rowsIn(partOfRow, new Uint8Array(isWanted.map(Number))), weights };
    const values = allocate(Float64Array, rows);
    for (let unit = 0; unit < count; unit++) if (isWanted[partOf[unit]]) values[firstRows[unit]] += sizes[unit];
    for (let row = 0; groups && row < rows; row++)
      if (groups[row] >= 0) values[row] = isWanted[partOfRow[row]] ? frequencies[row] : 0;
    return { kept: rowsWhere(rows, (row) => values[row] > 0), weights: { kind: "frequency", values } };
  };
}

/** The rows of a part, as a sample of their own. */
export const takePart = (sample: Sample, { kept, weights }: Part): Sample => takeSample({ ...sample, weights }, kept);

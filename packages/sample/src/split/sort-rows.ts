import { rankValues } from "@scorecard/numerics";
import { type Column, rowsWhere } from "@scorecard/table";

/** A number for each row that sorts as its value does, or NaN for a missing value. */
type SortKey = (row: number) => number;

/** Up to this many rows, an insertion sort is quicker than ranking them. */
const FEW = 32;

/** Text sorts as its UTF-8 bytes do. */
function sortKeyOf(column: Column): SortKey {
  if (column.type !== "category") return (row) => column.values[row];
  const { levels, codes } = column;
  const rankOf = new Int32Array(levels.length + 1);
  // In UTF-16 these characters come after the surrogates, and in UTF-8 before them.
  const keys = levels.map((level) => level.replace(/[\ud7ff\ue000-\uffff]/g, "\ud7ff$&"));
  const sorted = Array.from(levels.keys()).sort((a, b) => (keys[a] < keys[b] ? -1 : 1));
  for (const [rank, level] of sorted.entries()) rankOf[level + 1] = rank + 1;
  return (row) => rankOf[codes[row] + 1];
}

/** A stable counting sort of some rows by one key. Gives where each run of equal keys ends. */
function sortByKey(rows: Int32Array, key: SortKey): Int32Array {
  const values = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) values[i] = key(rows[i]);
  const { distinct, ranks } = rankValues(values);
  const [next, given] = [new Int32Array(distinct.length + 2), rows.slice()];
  for (let i = 0; i < ranks.length; i++) next[ranks[i] + 2]++;
  for (let rank = 1; rank < next.length; rank++) next[rank] += next[rank - 1];
  for (let i = 0; i < ranks.length; i++) rows[next[ranks[i] + 1]++] = given[i];
  return next.subarray(0, -1);
}

/**
 * The rows in the order of the given columns, as SQL's `ORDER BY` with missing values first. Rows that tie on all of them
 * keep their order. A column is read only for the rows that tie on those before it.
 */
export function sortRows(columns: readonly Column[], rows: number): Int32Array {
  const order = rowsWhere(rows, () => true);
  const keys: SortKey[] = [];
  const keyAt = (j: number): SortKey => (keys[j] ??= sortKeyOf(columns[j]));

  function isAfter(row: number, other: number, from: number): boolean {
    for (let j = from; j < columns.length; j++) {
      const x = keyAt(j)(row);
      const y = keyAt(j)(other);
      if (x !== y && !(Number.isNaN(x) && Number.isNaN(y))) return x > y || Number.isNaN(y);
    }
    return false;
  }

  function insertionSort(start: number, end: number, from: number): void {
    for (let i = start + 1; i < end; i++) {
      const row = order[i];
      let at = i;
      for (; at > start && isAfter(order[at - 1], row, from); at--) order[at] = order[at - 1];
      order[at] = row;
    }
  }

  const tied = [{ start: 0, end: rows, j: 0 }];
  for (let run = tied.pop(); run; run = tied.pop()) {
    const { start, end, j } = run;
    const ends = j < columns.length ? sortByKey(order.subarray(start, end), keyAt(j)) : [];
    for (let i = 0, first = start; i < ends.length; first = start + ends[i++]) {
      if (start + ends[i] - first > FEW) tied.push({ start: first, end: start + ends[i], j: j + 1 });
      else insertionSort(first, start + ends[i], j + 1);
    }
  }
  return order;
}

import { mix32 } from "@scorecard/runtime";
import { type Column, rowsWhere } from "@scorecard/table";

/** Rows are matched after this many columns, which mostly tell all of them apart. */
const BATCH = 4;

/**
 * Mixes some rows' values into the two words of each row's hash. The fingerprint's quicker hash will not do: its second
 * word has few bits that vary on small whole numbers, and here a collision would make two applicants one.
 */
function addColumn(hashes: Int32Array, column: Column, rows: Int32Array): void {
  const number = new Float64Array(1);
  const words = new Int32Array(number.buffer);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const value = column.type === "category" ? column.codes[row] : column.values[row];
    // NaN and zero each have several bit patterns.
    number[0] = Number.isNaN(value) ? Number.MIN_VALUE : value + 0;
    hashes[2 * row] = mix32(mix32(hashes[2 * row] ^ words[0]) + words[1]);
    hashes[2 * row + 1] = mix32(mix32(hashes[2 * row + 1] + words[1] + 1) ^ words[0]);
  }
}

/** Sets each row's `first` to the first with its hash, by linear probing. Gives the rows that are not alone. */
function match(hashes: Int32Array, rows: Int32Array, first: Int32Array): Int32Array {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * rows.length + 1))).fill(-1);
  const isMatched = new Uint8Array(first.length);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    let at = hashes[2 * row] & (slots.length - 1);
    while (
      slots[at] >= 0 &&
      (hashes[2 * slots[at]] !== hashes[2 * row] || hashes[2 * slots[at] + 1] !== hashes[2 * row + 1])
    )
      at = (at + 1) & (slots.length - 1);
    if (slots[at] < 0) slots[at] = row;
    else isMatched[row] = isMatched[slots[at]] = 1;
    first[row] = slots[at];
  }
  return rowsWhere(first.length, (row) => isMatched[row] === 1);
}

/** For each row, the first that agrees with it on every column, by a 64-bit hash. It stops once no two agree. O(rows). */
export function firstAlike(columns: Iterable<Column>, rows: number): Int32Array {
  const [hashes, first] = [new Int32Array(2 * rows), new Int32Array(rows)];
  let [alike, added] = [rowsWhere(rows, () => true), 0];
  for (const column of columns) {
    addColumn(hashes, column, alike);
    if (++added % BATCH === 0) alike = match(hashes, alike, first);
    if (alike.length === 0) return first;
  }
  match(hashes, alike, first);
  return first;
}

import { hashText, mix32 } from "@scorecard/runtime";
import type { Column } from "@scorecard/table";
import { BLOCK, kernels } from "./kernels";

function addLevels(codes: Int32Array, hashes: Int32Array, a: Int32Array, b: Int32Array): void {
  for (let row = 0; row < codes.length; row++) {
    const at = 2 * codes[row] + 2;
    a[row] = (a[row] + hashes[at]) | 0;
    b[row] = (b[row] + hashes[at + 1]) | 0;
  }
}

type Hashed = { columns: readonly Column[]; levelHashes: readonly (Int32Array | undefined)[]; bad: Uint8Array };

type Visit = (a: Int32Array, b: Int32Array, from: number) => void;

/** Visits two words for each row from `start` to `end` − 1, a block at a time. They are the same in any order of columns. */
export function eachRowHash({ columns, levelHashes, bad }: Hashed, start: number, end: number, visit: Visit): void {
  const { run, reserve } = kernels();
  const { at, buffer } = reserve({ values: 8 * BLOCK, a: 4 * BLOCK, b: 4 * BLOCK });
  const values = new Float64Array(buffer, at.values);
  for (let from = start; from < end; from += BLOCK) {
    const to = Math.min(end, from + BLOCK);
    const [a, b] = [at.a, at.b].map((address) => new Int32Array(buffer, address, to - from));
    a.set(bad.slice(from, to));
    b.set(a);
    for (const [j, column] of columns.entries()) {
      if (column.type === "category") addLevels(column.codes.subarray(from, to), levelHashes[j] as Int32Array, a, b);
      else {
        values.set(column.values.subarray(from, to));
        run.addHashes(at.values, to - from, ...hashText(column.name), at.a, at.b);
      }
    }
    visit(a, b, from);
  }
}

function sumWords(a: Int32Array, b: Int32Array, sums: Int32Array): void {
  for (let i = 0; i < a.length; i++) {
    sums[0] += mix32(a[i]);
    sums[1] += mix32(b[i] ^ a[i]);
  }
}

/**
 * Two 32-bit sums of a hash of each row from `start` to `end` − 1. Sums of several ranges add up, so the result is the
 * same in any order of rows or columns. `levelHashes` holds two words for each level of each text column.
 */
export function hashRows(hashed: Hashed, start: number, end: number): Int32Array {
  const sums = new Int32Array(2);
  eachRowHash(hashed, start, end, (a, b) => sumWords(a, b, sums));
  return sums;
}

/** Two words for a missing value, then two for each level. */
export function hashLevels(column: Column): Int32Array | undefined {
  if (column.type !== "category") return undefined;
  const hashes = new Int32Array(2 * column.levels.length + 2);
  hashes.set(hashText(column.name));
  for (const [i, level] of column.levels.entries()) hashes.set(hashText(`${column.name}\0${level}`), 2 * i + 2);
  return hashes;
}

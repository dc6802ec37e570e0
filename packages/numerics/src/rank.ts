import { mix32 } from "@scorecard/runtime";

/**
 * The distinct values in ascending order, and each value's position among them, with −1 for NaN. It hashes first
 * and sorts only the d distinct values: O(n + d log d).
 */
export function rankValues(values: ArrayLike<number>): { distinct: Float64Array; ranks: Int32Array } {
  const mask = 2 ** Math.ceil(Math.log2(values.length * 1.5 + 2)) - 1;
  const slots = new Int32Array(mask + 1);
  // Entry 0 stands for NaN, so that an empty slot is 0.
  const found = new Float64Array(values.length + 1);
  const number = new Float64Array(1);
  const words = new Int32Array(number.buffer);
  let count = 0;

  function entryOf(value: number): number {
    number[0] = value + 0;
    let slot = mix32(Math.imul(words[0], 0x9e3779b1) ^ words[1]) & mask;
    while (slots[slot] !== 0 && found[slots[slot]] !== value) slot = (slot + 1) & mask;
    if (slots[slot] === 0) {
      slots[slot] = ++count;
      found[count] = number[0];
    }
    return slots[slot];
  }

  const ranks = new Int32Array(values.length);
  for (let i = 0; i < values.length; i++) ranks[i] = Number.isNaN(values[i]) ? 0 : entryOf(values[i]);
  const distinct = found.slice(1, count + 1).sort();
  const rankOf = new Int32Array(count + 1).fill(-1);
  for (let rank = 0; rank < distinct.length; rank++) rankOf[entryOf(distinct[rank])] = rank;
  for (let i = 0; i < ranks.length; i++) ranks[i] = rankOf[ranks[i]];
  return { distinct, ranks };
}

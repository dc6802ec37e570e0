/**
 * Sorts doubles, none of them NaN, by least-significant-digit radix sort in O(n). Bytes that every value shares cost
 * no pass. `counts` is 1 KB of scratch. Returns whichever of `values` and `spare` holds the result.
 */
export function sortDoubles(values: usize, spare: usize, count: i32, counts: usize): usize {
  const size = (<usize>count) << 3;
  const first = load<i64>(values);
  let varying: i64 = 0;
  for (let at = values; at < values + size; at += 8) {
    const key = flip(load<i64>(at));
    store<i64>(at, key);
    varying |= key ^ flip(first);
  }
  let from = values;
  let to = spare;
  for (let digit: usize = 0; digit < 8; digit++) {
    if (((varying >> (<i64>digit * 8)) & 255) === 0) continue;
    // The top byte holds the sign, so negative keys come first.
    scatter(from, to, size, digit, digit === 7 ? 128 : 0, counts);
    const last = from;
    from = to;
    to = last;
  }
  for (let at = from; at < from + size; at += 8) store<i64>(at, flip(load<i64>(at)));
  return from;
}

/** Turns the bits of a double into an integer of the same order, and back. */
function flip(bits: i64): i64 {
  return bits ^ ((bits >> 63) >>> 1);
}

function scatter(from: usize, to: usize, size: usize, digit: usize, lowest: usize, counts: usize): void {
  memory.fill(counts, 0, 1024);
  for (let at = from + digit; at < from + size; at += 8) {
    const cell = counts + ((<usize>load<u8>(at)) << 2);
    store<u32>(cell, load<u32>(cell) + 8);
  }
  let next = to;
  for (let byte: usize = 0; byte < 256; byte++) {
    const cell = counts + ((byte ^ lowest) << 2);
    const bytes = load<u32>(cell);
    store<u32>(cell, next);
    next += bytes;
  }
  for (let at = from; at < from + size; at += 8) {
    const cell = counts + ((<usize>load<u8>(at + digit)) << 2);
    const place = load<u32>(cell);
    store<i64>(place, load<i64>(at));
    store<u32>(cell, place + 8);
  }
}

/** 2⁶⁴ divided by the golden ratio, for Fibonacci hashing. */
const MULTIPLIER: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

/** A hash of the bytes from `start` up to `end`, eight at a time. */
function hashOf(start: usize, end: usize): u64 {
  let hash = u64(end - start);
  for (; start + 8 <= end; start += 8) hash = rotl((hash ^ load<u64>(start)) * MULTIPLIER, 29);
  return (hash ^ (load<u64>(start) & ((u64(1) << (u64(end - start) * 8)) - 1))) * MULTIPLIER;
}

export function isSame(a: usize, b: usize, length: usize): bool {
  let at: usize = 0;
  while (at + 8 <= length && load<u64>(a + at) === load<u64>(b + at)) at += 8;
  return usize(ctz(load<u64>(a + at) ^ load<u64>(b + at)) >> 3) + at >= length;
}

/**
 * Numbers the distinct cells of a column, by linear probing in 2 ** `bits` `slots`. Writes each row's number into
 * `codes` and each number's span into `known`, and gives how many there are.
 */
export function intern(
  text: usize,
  spans: usize,
  stride: usize,
  rows: i32,
  codes: usize,
  known: usize,
  slots: usize,
  bits: i32,
): i32 {
  memory.fill(slots, 0, 4 << bits);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    const span = spans + usize(row) * stride;
    const start = text + load<u32>(span);
    const end = text + load<u32>(span, 4);
    let slot = usize(inline.always(hashOf(start, end)) >> u64(64 - bits));
    let code = load<i32>(slots + slot * 4) - 1;
    for (; code >= 0; code = load<i32>(slots + slot * 4) - 1) {
      const first = known + usize(code) * 8;
      const length = usize(load<u32>(first, 4) - load<u32>(first));
      if (length === end - start && inline.always(isSame(text + load<u32>(first), start, length))) break;
      slot = (slot + 1) & ((1 << bits) - 1);
    }
    if (code < 0) {
      code = count++;
      store<i32>(slots + slot * 4, count);
      store<u64>(known + usize(code) * 8, load<u64>(span));
    }
    store<i32>(codes + usize(row) * 4, code);
  }
  return count;
}

/** Where loads go that serve only to fetch memory early. WebAssembly has no prefetch. */
export let fetched: i32 = 0;

/**
 * Reads the first byte and the one at `offset` of each of the rows, `stride` bytes apart from `first`, that are listed from `start` to `end`.
 * So short a loop has many cache misses under way at once, which a long one would not.
 */
export function prefetch(first: usize, stride: usize, offset: usize, start: usize, end: usize): void {
  let any = 0;
  let at = start;
  do {
    const row = first + load<u32>(at) * stride;
    any |= <i32>load<u8>(row) | <i32>load<u8>(row + offset);
    at += 4;
  } while (at < end);
  fetched = any;
}

// Sends rows down a finished tree. Every test is a set of the codes that go right, so no step needs a branch.
import { pack, partition } from "./partition";
import { IN_SET, MISSING_BIN } from "./split";

/** Fewer rows than this at a split are not worth a partition of their own. */
const MIN_PARTITIONED = 32;

/** Turns each negative test of `count` splits into the position of its set, where the first is at `first`. */
export function numberSets(splits: usize, count: i32, first: i32): void {
  for (let at = splits; at < splits + ((<usize>count) << 4); at += 16) {
    const test = load<i32>(at, 4);
    store<i32>(at, select<i32>(first + ~test, test, test < 0), 4);
  }
}

/**
 * Writes the leaf of each listed row at its place in `leaves`, as −1 − its position. The list is reordered. `scratch` is
 * five i32s for each row. `count` > 0.
 */
export function findLeaves(
  leaves: usize,
  splits: usize,
  sets: usize,
  codes: usize,
  stride: usize,
  rows: usize,
  count: i32,
  scratch: usize,
): void {
  const spare = scratch + ((<usize>count) << 3);
  // Right children that wait: each is a node and the end of its rows, which start where the last node's end.
  const stack = spare + ((<usize>count) << 2);
  let top = stack;
  let moving = scratch;
  let node = 0;
  let first = rows;
  let end = rows + ((<usize>count) << 2);
  for (;;) {
    const size = <i32>((end - first) >> 2);
    if (node >= 0 && size >= MIN_PARTITIONED) {
      const split = splits + (node << 4);
      const set = load<i32>(split, 4);
      const test = set < MISSING_BIN * 2 ? set : IN_SET;
      const left = partition(codes + load<u32>(split) * stride, first, size, spare, test, sets + (set << 5));
      node = load<i32>(split, 8);
      if (left === size) continue;
      store<i32>(top, load<i32>(split, 12));
      store<u32>(top, end, 4);
      top += 8;
      end = first + (left << 2);
      continue;
    }
    if (node < 0) for (; first < end; first += 4) store<i32>(leaves + (load<u32>(first) << 2), node);
    for (; first < end; first += 4, moving += 8) {
      store<u32>(moving, load<u32>(first));
      store<i32>(moving, node, 4);
    }
    if (top === stack) break;
    top -= 8;
    node = load<i32>(top);
    end = load<u32>(top, 4);
  }
  if (moving > scratch) descend(leaves, splits, sets, codes, stride, scratch, moving);
}

/** Takes pairs of a row and a split down a level at a time, so that the processor works on many at once. */
function descend(
  leaves: usize,
  splits: usize,
  sets: usize,
  codes: usize,
  stride: usize,
  moving: usize,
  last: usize,
): void {
  let end = last;
  do {
    let kept = moving;
    let at = moving;
    do {
      const row = load<u32>(at);
      const split = splits + (load<u32>(at, 4) << 4);
      const code = <u32>load<u8>(codes + load<u32>(split) * stride + row);
      const right = (load<u32>(sets + (load<u32>(split, 4) << 5) + ((code >> 5) << 2)) >> code) & 1;
      const child = load<i32>(split + (right << 2), 8);
      store<i32>(leaves + (row << 2), child);
      store<u32>(kept, row);
      store<i32>(kept, child, 4);
      kept += 8 + ((child >> 31) << 3);
      at += 8;
    } while (at < end);
    end = kept;
  } while (end > moving);
}

function markOf(leaves: usize, marks: usize): i32 {
  return load<u8>(marks + ~load<i32>(leaves));
}

/** Lists those of `count` rows whose leaf has a mark of 1, and returns their number. */
export function listMarked(rows: usize, leaves: usize, count: i32, marks: usize): i32 {
  let end = rows;
  let row = 0;
  for (let four = i32x4(0, 1, 2, 3); row + 4 <= count; row += 4, four = i32x4.add(four, i32x4.splat(4))) {
    const at = leaves + (row << 2);
    const low = markOf(at, marks) | (markOf(at + 4, marks) << 1);
    end = pack(end, four, low | (markOf(at + 8, marks) << 2) | (markOf(at + 12, marks) << 3));
  }
  for (; row < count; row++) {
    store<i32>(end, row);
    end += markOf(leaves + (row << 2), marks) << 2;
  }
  return <i32>((end - rows) >> 2);
}

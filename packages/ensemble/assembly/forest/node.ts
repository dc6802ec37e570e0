// The state of a classification tree as it grows. src/forest/layout.ts lays out the memory.
// biome-ignore-all lint/style/useConst: JavaScript sets these.

/** A byte for each row, column after column. */
export let codes: usize = 0;
export let rowCount: usize = 0;
export let columnCount: i32 = 0;
/** For each column, an i32: its number of codes, negated for categories. */
export let codeCounts: usize = 0;
export let labels: usize = 0;
export let classCount: i32 = 0;
/**
 * For each row of this tree's bag, a cell (see cells.ts) of it alone. With over three classes it holds only the count and
 * the weight. Whole weights keep every sum, and so every tie, exact.
 */
export let bagCells: usize = 0;
/** The columns as i32s, in the order that the draws have left them. */
export let columnOrder: usize = 0;

export let candidates: i32 = 0;
export let entropy: bool = false;
export let minLeaf: i32 = 0;
export let minLeafWeight: f64 = 0;
export let random: u32 = 0;

/** The same for the node's rows, in their order. */
export let rowCells: usize = 0;
/** The tables of cells.ts, the bytes in a cell, and 256 bytes for each table that mark the codes that occur. */
export let cells: usize = 0;
export let cellSize: usize = 0;
export let seen: usize = 0;
/** The codes that occur in the node, in the order in which they may be cut, after a byte of room. */
export let order: usize = 0;
export let keys: usize = 0;
/** A cell each: of the node, and of the rows left of a cut. */
export let totals: usize = 0;
export let lefts: usize = 0;
/** The best split: its column, its test and eight words of set. */
export let found: usize = 0;

/** The finaliser of MurmurHash3. */
function mix(value: u32): u32 {
  const first = (value ^ (value >> 16)) * 0x85ebca6b;
  const second = (first ^ (first >> 13)) * 0xc2b2ae35;
  return second ^ (second >> 16);
}

/** Uniform on 0 … `limit` − 1, from a hashed Weyl sequence. */
export function below(limit: i32): i32 {
  random += 0x9e3779b9;
  return <i32>((<u64>mix(random) * <u64>limit) >> 32);
}

/** Fills `totals` and `rowCells` for a node, and returns how many rows it counts as. */
export function weighNode(rows: usize, count: i32): i32 {
  const end = rows + ((<usize>count) << 2);
  const all = bagCells;
  let sum = i32x4.splat(0);
  let at = rows;
  let to = rowCells;
  do {
    const own = v128.load(all + (load<u32>(at) << 4));
    v128.store(to, own);
    sum = i32x4.add(sum, own);
    at += 4;
    to += 16;
  } while (at < end);
  v128.store(totals, sum);
  if (cellSize > 16) weighClasses(rows, count);
  return i32x4.extract_lane(sum, 0);
}

function weighClasses(rows: usize, count: i32): void {
  memory.fill(totals + 4, 0, cellSize - 4);
  for (let i = 0; i < count; i++) {
    const total = totals + ((<usize>load<u8>(labels + load<u32>(rows + (i << 2)))) << 2);
    store<i32>(total, load<i32>(total, 4) + load<i32>(rowCells + (i << 4), 4), 4);
  }
}

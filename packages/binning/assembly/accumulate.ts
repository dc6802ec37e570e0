// The cells of src/counts/accumulate.ts. A cell is eight f64: its least value, the negative of its greatest, and
// for goods and for bads their weight, their rows and their squared weights. Rows and squares are kept only if `sampled`.

/**
 * Adds rows to the cells of their keys. `bad` holds a byte for each row, and `weights` an f64, unless it is 0. A key
 * that is new is put on the list `used`, which had `count` i32. Gives its new length.
 */
export function addRows(
  cells: usize,
  values: usize,
  keys: usize,
  bad: usize,
  weights: usize,
  sampled: bool,
  rows: usize,
  used: usize,
  count: usize,
): usize {
  let length = count;
  for (let row: usize = 0; row < rows; row++) {
    const weight = weights === 0 ? 1 : load<f64>(weights + (row << 3));
    if (weight === 0) continue;
    const key = load<u32>(keys + (row << 2));
    const cell = cells + (usize(key) << 6);
    const value = load<f64>(values + (row << 3));
    const ends = f64x2(value, -value);
    if (v128.any_true(v128.load(cell, 16))) v128.store(cell, f64x2.pmin(v128.load(cell), ends));
    else {
      v128.store(cell, ends);
      store<u32>(used + (length++ << 2), key);
    }
    // Both classes are stored at once, since the next row may load both before a store of one could reach it.
    const own = i64x2.eq(i64x2.splat(load<u8>(bad + row)), i64x2(0, 1));
    addTo(cell + 16, own, weight);
    if (!sampled) continue;
    addTo(cell + 32, own, 1);
    addTo(cell + 48, own, weight * weight);
  }
  return length;
}

function addTo(pair: usize, lane: v128, value: f64): void {
  v128.store(pair, f64x2.add(v128.load(pair), v128.and(lane, f64x2.splat(value))));
}

/** Empties the cells of the listed keys into `fields`, which gets eight arrays of `count` f64, one after another. */
export function drainCells(cells: usize, used: usize, count: usize, fields: usize): void {
  for (let i: usize = 0; i < count; i++) {
    const cell = cells + (usize(load<u32>(used + (i << 2))) << 6);
    for (let field: usize = 0; field < 8; field++) {
      const value = load<f64>(cell + (field << 3));
      // Either way, a zero loses its sign.
      store<f64>(fields + ((field * count + i) << 3), field === 1 ? 0 - value : value + 0);
      store<f64>(cell + (field << 3), 0);
    }
  }
}

/** Sorts `count` distinct keys below `size`, by marking them in the bitmap at `bits`. */
export function sortKeys(keys: usize, count: i32, size: i32, bits: usize): void {
  const words = (size + 63) >> 6;
  memory.fill(bits, 0, usize(words) << 3);
  for (let i = 0; i < count; i++) {
    const key = load<i32>(keys + (usize(i) << 2));
    const word = bits + (usize(key >> 6) << 3);
    store<u64>(word, load<u64>(word) | (u64(1) << u64(key & 63)));
  }
  for (let word = 0; word < words; word++) {
    for (let left = load<u64>(bits + (usize(word) << 3)); left !== 0; left &= left - 1, keys += 4)
      store<i32>(keys, (word << 6) + i32(ctz(left)));
  }
}

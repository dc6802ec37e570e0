// The loops of src/source.

/**
 * Adds each row's pair of f64 to its cell of a table of pairs. `first` and `second` hold a u16 for each row, and its
 * cell is first × width + second.
 */
export function addPairs(table: usize, first: usize, second: usize, width: usize, pairs: usize, rows: usize): void {
  for (let at: usize = 0; at < rows << 1; at += 2) {
    const cell = table + ((usize(load<u16>(first + at)) * width + usize(load<u16>(second + at))) << 4);
    v128.store(cell, f64x2.add(v128.load(cell), v128.load(pairs + (at << 3))));
  }
}

/** Writes the u16 entries of `table` for the two counts of a vector. A missing value takes the first entry. */
function writePair(values: v128, counts: v128, table: usize, out: usize): void {
  const places = i64x2.shl(i64x2.sub(counts, f64x2.eq(values, values)), 1);
  store<u16>(out, load<u16>(table + usize(i32x4.extract_lane(places, 0))));
  store<u16>(out, load<u16>(table + usize(i32x4.extract_lane(places, 2))), 2);
}

/**
 * A step function of f64 `values`, eight rows at a time. Each gets the u16 entry of `table` that is one past the number
 * of `bounds` that it reaches, or the first entry if it is missing.
 */
export function lookUpSteps(values: usize, rows: usize, bounds: usize, count: usize, table: usize, out: usize): void {
  for (let from = values, to = out; to < out + (rows << 1); from += 64, to += 16) {
    const x0 = v128.load(from);
    const x1 = v128.load(from, 16);
    const x2 = v128.load(from, 32);
    const x3 = v128.load(from, 48);
    let n0 = i64x2.splat(0);
    let n1 = n0;
    let n2 = n0;
    let n3 = n0;
    for (let at = bounds, end = bounds + (count << 3); at < end; at += 8) {
      const bound = v128.load64_splat(at);
      n0 = i64x2.sub(n0, f64x2.ge(x0, bound));
      n1 = i64x2.sub(n1, f64x2.ge(x1, bound));
      n2 = i64x2.sub(n2, f64x2.ge(x2, bound));
      n3 = i64x2.sub(n3, f64x2.ge(x3, bound));
    }
    writePair(x0, n0, table, to);
    writePair(x1, n1, table, to + 4);
    writePair(x2, n2, table, to + 8);
    writePair(x3, n3, table, to + 12);
  }
}

/** MurmurHash3's finaliser on four words, as `mix32` of the runtime is on one. */
function mix(words: v128, first: v128, second: v128): v128 {
  const once = i32x4.mul(v128.xor(words, i32x4.shr_u(words, 16)), first);
  const twice = i32x4.mul(v128.xor(once, i32x4.shr_u(once, 13)), second);
  return v128.xor(twice, i32x4.shr_u(twice, 16));
}

/** The bits of two f64. Missing values and zeros each have several patterns, and get one. */
function bitsOf(values: v128, zero: v128, missing: v128): v128 {
  return v128.bitselect(v128.and(values, f64x2.ne(values, zero)), missing, f64x2.eq(values, values));
}

/** Adds two hashes of each f64 to its row's i32 in `a` and in `b`, four rows at a time. */
export function addHashes(values: usize, rows: usize, seedA: i32, seedB: i32, a: usize, b: usize): void {
  const zero = f64x2.splat(0);
  const missing = i64x2.splat(i64(1) << 32);
  const first = i32x4.splat(0x85ebca6b);
  const second = i32x4.splat(0xc2b2ae35);
  for (let at: usize = 0; at < rows << 2; at += 16, values += 32) {
    const x = inline.always(bitsOf(v128.load(values), zero, missing));
    const y = inline.always(bitsOf(v128.load(values, 16), zero, missing));
    const high = v128.shuffle<i32>(x, y, 1, 3, 5, 7);
    const mixed = inline.always(mix(v128.xor(v128.shuffle<i32>(x, y, 0, 2, 4, 6), i32x4.splat(seedA)), first, second));
    v128.store(a + at, i32x4.add(v128.load(a + at), inline.always(mix(i32x4.add(mixed, high), first, second))));
    v128.store(b + at, i32x4.add(v128.load(b + at), i32x4.mul(mixed, v128.xor(high, i32x4.splat(seedB)))));
  }
}

/** Adds to each row's f64 in `sums` the entry of `table` for its u16 slot. */
export function addEntries(sums: usize, rows: usize, slots: usize, table: usize): void {
  for (const end = slots + (rows << 1); slots < end; slots += 2, sums += 8)
    store<f64>(sums, load<f64>(sums) + load<f64>(table + (usize(load<u16>(slots)) << 3)));
}

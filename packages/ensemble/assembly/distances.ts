/** x (x − 2c), for two centres. */
function addTerm(sum: v128, value: v128, twice: v128): v128 {
  return f64x2.add(sum, f64x2.mul(value, f64x2.sub(value, twice)));
}

/**
 * Writes a point's squared distance from each centre, as doubles. `table` has a row of `size` bytes, a multiple of 128,
 * with each centre's squared norm, and then a row of twice the centres' values for each of the `terms`. `used` is
 * scratch of 16 bytes for each term. It adds in the order of `distanceFinder` in src/model/rbf.ts.
 */
export function writeDistances(out: usize, table: usize, size: usize, point: usize, terms: usize, used: usize): void {
  let end = used;
  for (let term: usize = 0; term < terms; term++) {
    const value = load<f64>(point + (term << 3));
    store<f64>(end, value);
    store<u32>(end, table + (term + 1) * size, 8);
    end += usize(value !== 0) << 4;
  }
  for (let first: usize = 0; first < size; first += 128) {
    let a = v128.load(table + first);
    let b = v128.load(table + first, 16);
    let c = v128.load(table + first, 32);
    let d = v128.load(table + first, 48);
    let e = v128.load(table + first, 64);
    let f = v128.load(table + first, 80);
    let g = v128.load(table + first, 96);
    let h = v128.load(table + first, 112);
    for (let at = used; at < end; at += 16) {
      const value = v128.load64_splat(at);
      const twice = load<u32>(at, 8) + first;
      a = addTerm(a, value, v128.load(twice));
      b = addTerm(b, value, v128.load(twice, 16));
      c = addTerm(c, value, v128.load(twice, 32));
      d = addTerm(d, value, v128.load(twice, 48));
      e = addTerm(e, value, v128.load(twice, 64));
      f = addTerm(f, value, v128.load(twice, 80));
      g = addTerm(g, value, v128.load(twice, 96));
      h = addTerm(h, value, v128.load(twice, 112));
    }
    v128.store(out + first, a);
    v128.store(out + first, b, 16);
    v128.store(out + first, c, 32);
    v128.store(out + first, d, 48);
    v128.store(out + first, e, 64);
    v128.store(out + first, f, 80);
    v128.store(out + first, g, 96);
    v128.store(out + first, h, 112);
  }
}

// Single-precision vectors whose sizes, in bytes, are multiples of 32.

export function dot(a: usize, b: usize, size: usize): f32 {
  let even = f32x4.splat(0);
  let odd = even;
  for (let i: usize = 0; i < size; i += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(a + i), v128.load(b + i)));
    odd = f32x4.add(odd, f32x4.mul(v128.load(a + i, 16), v128.load(b + i, 16)));
  }
  const sum = f32x4.add(even, odd);
  return (
    f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3)
  );
}

/** to += factor × from */
export function addScaled(to: usize, from: usize, factor: f32, size: usize): void {
  const scale = f32x4.splat(factor);
  for (let i: usize = 0; i < size; i += 16) {
    v128.store(to + i, f32x4.add(v128.load(to + i), f32x4.mul(scale, v128.load(from + i))));
  }
}

/** The sums of the lanes of `a` and of `b`, each still in two parts: a, b, a, b. */
function foldPair(a: v128, b: v128): v128 {
  return f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
}

/** The sum of the lanes of each of four vectors. */
function foldFour(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = foldPair(a, b);
  const cd = foldPair(c, d);
  return f32x4.add(v128.shuffle<i64>(ab, cd, 0, 2), v128.shuffle<i64>(ab, cd, 1, 3));
}

/**
 * Multiplies a matrix by the vectors `x` and `y`, which share its loads, for `rows` rounded up to a multiple of four. A
 * `lower` one is triangular.
 */
export function multiply(
  outX: usize,
  outY: usize,
  matrix: usize,
  rows: usize,
  x: usize,
  y: usize,
  size: usize,
  lower: bool,
): void {
  for (let row: usize = 0; row < rows; row += 4) {
    const end = lower ? (row + 4) << 2 : size;
    const a = matrix + row * size;
    const b = a + size;
    const c = b + size;
    const d = c + size;
    let ax = f32x4.splat(0);
    let bx = ax;
    let cx = ax;
    let dx = ax;
    let ay = ax;
    let by = ax;
    let cy = ax;
    let dy = ax;
    let at: usize = 0;
    do {
      const ofX = v128.load(x + at);
      const ofY = v128.load(y + at);
      let four = v128.load(a + at);
      ax = f32x4.add(ax, f32x4.mul(ofX, four));
      ay = f32x4.add(ay, f32x4.mul(ofY, four));
      four = v128.load(b + at);
      bx = f32x4.add(bx, f32x4.mul(ofX, four));
      by = f32x4.add(by, f32x4.mul(ofY, four));
      four = v128.load(c + at);
      cx = f32x4.add(cx, f32x4.mul(ofX, four));
      cy = f32x4.add(cy, f32x4.mul(ofY, four));
      four = v128.load(d + at);
      dx = f32x4.add(dx, f32x4.mul(ofX, four));
      dy = f32x4.add(dy, f32x4.mul(ofY, four));
      at += 16;
    } while (at < end);
    v128.store(outX + (row << 2), foldFour(ax, bx, cx, dx));
    v128.store(outY + (row << 2), foldFour(ay, by, cy, dy));
  }
}

/** e^x with x held within ±30, as 2^n times a Taylor polynomial of the rest. It is accurate to about 2e-7. */
export function exp(power: v128): v128 {
  const x = f32x4.pmin(f32x4.splat(30), f32x4.pmax(f32x4.splat(-30), power));
  // Adding 1.5 × 2²³ rounds to a whole number, and leaves it in the low bits.
  const bits = f32x4.add(f32x4.mul(x, f32x4.splat(<f32>Math.LOG2E)), f32x4.splat(12582912));
  const n = f32x4.sub(bits, f32x4.splat(12582912));
  const rest = f32x4.sub(x, f32x4.mul(n, f32x4.splat(<f32>Math.LN2)));
  let sum = f32x4.add(f32x4.splat(1.0 / 120), f32x4.mul(rest, f32x4.splat(1.0 / 720)));
  sum = f32x4.add(f32x4.splat(1.0 / 24), f32x4.mul(rest, sum));
  sum = f32x4.add(f32x4.splat(1.0 / 6), f32x4.mul(rest, sum));
  sum = f32x4.add(f32x4.splat(0.5), f32x4.mul(rest, sum));
  sum = f32x4.add(f32x4.splat(1), f32x4.mul(rest, sum));
  sum = f32x4.add(f32x4.splat(1), f32x4.mul(rest, sum));
  return i32x4.add(sum, i32x4.shl(bits, 23));
}

/** Turns a point's dot products with centres into the RBF kernel, given its `own` square and their `squares`. */
export function toKernel(products: usize, squares: usize, own: f32, gamma: f32, size: usize): void {
  for (let at: usize = 0; at < size; at += 16) {
    const product = v128.load(products + at);
    const distance = f32x4.sub(f32x4.add(f32x4.splat(own), v128.load(squares + at)), f32x4.add(product, product));
    v128.store(products + at, exp(f32x4.pmin(f32x4.splat(0), f32x4.mul(f32x4.splat(-gamma), distance))));
  }
}

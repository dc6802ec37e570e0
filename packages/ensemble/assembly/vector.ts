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

/** Multiplies a matrix of `rows` rows by a vector. */
export function multiply(out: usize, matrix: usize, rows: i32, vector: usize, size: usize): void {
  for (let row = 0; row < rows; row++) store<f32>(out + (row << 2), dot(matrix + row * size, vector, size));
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export const meanOf = (values: ArrayLike<number>): number => sum(values) / values.length;

/** The dot product of entries `from` … `length`. Four sums let the additions overlap. */
export function dot(a: Float64Array, b: Float64Array, length: number = a.length, from = 0): number {
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let i = from;
  for (; i + 3 < length; i += 4) {
    s0 += a[i] * b[i];
    s1 += a[i + 1] * b[i + 1];
    s2 += a[i + 2] * b[i + 2];
    s3 += a[i + 3] * b[i + 3];
  }
  for (; i < length; i++) s0 += a[i] * b[i];
  return s0 + s1 + (s2 + s3);
}

/** Adds `factor` times the first `length` entries of `from` to `to`. */
export function addScaled(to: Float64Array, factor: number, from: Float64Array, length = from.length): Float64Array {
  for (let i = 0; i < length; i++) to[i] += factor * from[i];
  return to;
}

/** Vectors of one length, added in order. */
export function sumOf(parts: readonly Float64Array[]): Float64Array {
  const sum = parts[0].slice();
  for (const part of parts.slice(1)) addScaled(sum, 1, part);
  return sum;
}

/** Vectors end to end. */
export function concatenate(
  parts: readonly Float64Array[],
  into: Float64Array = new Float64Array(parts.reduce((size, part) => size + part.length, 0)),
): Float64Array {
  for (let i = 0, at = 0; i < parts.length; at += parts[i++].length) into.set(parts[i], at);
  return into;
}

export function range(count: number, from = 0): number[] {
  return Array.from({ length: count }, (_, i) => from + i);
}

export function pick(values: ArrayLike<number>, positions: readonly number[]): Float64Array {
  return new Float64Array(positions.map((position) => values[position]));
}

/** The rows of a row-major matrix, square unless `count` says otherwise, as views. */
export function rowsOf(matrix: Float64Array, size: number, count = size): Float64Array[] {
  return range(count).map((i) => matrix.subarray(i * size, (i + 1) * size));
}

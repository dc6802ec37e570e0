import { allocate, pick } from "@scorecard/numerics";
import { eachBlock, openBlock } from "./block";

/** The rows of one column of a model: numbers, the indicator of a code, or `null` for the intercept's ones. */
export type Source = Float64Array | { readonly codes: Int32Array; readonly code: number } | null;

/** Writes rows `start` … `end` to the start of `out`. */
export function fillFrom(source: Source, start: number, end: number, out: Float64Array): Float64Array {
  if (source === null) out.fill(1);
  else if (source instanceof Float64Array) out.set(source.subarray(start, end));
  else for (let row = start; row < end; row++) out[row - start] = Number(source.codes[row] === source.code);
  return out;
}

export function valueIn(source: Source, row: number): number {
  return source === null ? 1 : source instanceof Float64Array ? source[row] : Number(source.codes[row] === source.code);
}

export function valuesOf(source: Source, rows: number): Float64Array {
  return source instanceof Float64Array ? source : fillFrom(source, 0, rows, new Float64Array(rows));
}

/** Columns of one length, each taken less its centre, with the weights of their rows. */
export interface Frame {
  readonly rows: number;
  readonly sources: readonly Source[];
  readonly centres: Float64Array;
  readonly weights?: Float64Array;
}

/** A frame of some of the columns, in the given order. */
export function narrow({ rows, sources, centres, weights }: Frame, columns: readonly number[]): Frame {
  return { rows, weights, sources: columns.map((j) => sources[j]), centres: pick(centres, columns) };
}

export function widen(frame: Frame, source: Source, centre = 0): Frame {
  const { rows, sources, centres, weights } = frame;
  return { rows, weights, sources: [...sources, source], centres: Float64Array.of(...centres, centre) };
}

/**
 * The median of a few spaced rows. Sums about it lose no more digits than sums about the mean, but it takes no pass,
 * an outlier cannot drag it, and a constant column becomes exactly 0.
 */
export function centreOf(source: Source): number {
  if (!(source instanceof Float64Array)) return 0;
  const sample = new Float64Array(Math.min(31, source.length));
  for (let i = 0; i < sample.length; i++) sample[i] = source[Math.floor(((i + 0.5) * source.length) / sample.length)];
  return sample.sort()[sample.length >> 1];
}

/** Each row's sum of the columns, less their centres, times the coefficients. */
export function combine(frame: Frame, coefficients: ArrayLike<number>): Float64Array {
  const out = allocate(Float64Array, frame.rows);
  const {
    run,
    columns: [column],
    lanes,
  } = openBlock(1, ["weights", "sums"], []);
  eachBlock(0, frame.rows, undefined, lanes.weights, (start, end, bytes) => {
    lanes.sums.values.fill(0);
    frame.sources.forEach((source, j) => {
      fillFrom(source, start, end, column.values);
      run.addColumn(column.at, bytes, frame.centres[j], coefficients[j], lanes.sums.at);
    });
    out.set(lanes.sums.values.subarray(0, end - start), start);
  });
  return out;
}

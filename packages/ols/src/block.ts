import { lazyKernels } from "@scorecard/numerics";
import { KERNELS } from "./kernels.generated";

/** The kernels of assembly/, whose arguments are all addresses, lengths and numbers. */
export type Run = Record<
  | "addColumn"
  | "addLogistic"
  | "addProducts"
  | "addVectors"
  | "lookUp"
  | "dot"
  | "reflect"
  | "addExactly"
  | "dotExactly"
  | "weighExactly"
  | "scaleColumn",
  (...args: number[]) => number
>;

const kernels = /* @__PURE__ */ lazyKernels<Run>(KERNELS);

export const BLOCK_ROWS = 512;
export const STRIDE = 520;
/** Columns multiplied in one call: few enough to stay in cache. */
const PANEL = 64;

/** One column of a block, as an address for the kernels and a view for JavaScript. */
export interface BlockColumn {
  readonly at: number;
  readonly values: Float64Array;
}

/** Kernel memory for a few rows at a time. It is valid until the next `openBlock` on this thread. */
export interface Block<V extends string, M extends string> {
  readonly run: Run;
  readonly columns: readonly BlockColumn[];
  /** Spare columns, by name. */
  readonly scratch: Readonly<Record<V, BlockColumn>>;
  /** The further bytes that were asked for, which hold anything. */
  readonly spare: Uint8Array;
  /** Adds the columns' cross-products to a matrix. */
  multiply(matrix: M, bytes: number): void;
  /** Folds the columns into a matrix that is the R of their QR factorisation, which uses them up. */
  reflect(matrix: M, bytes: number): void;
  /** A matrix, row-major: a row for each of the `lead` columns, or all, against every column. */
  read(matrix: M): Float64Array;
  /** The diagonal of a matrix, for every column. */
  diagonal(matrix: M): Float64Array;
}

export const inFours = (count: number): number => Math.ceil(count / 4) * 4;

export function openBlock<V extends string, M extends string>(
  count: number,
  scratchNames: readonly V[],
  matrices: readonly M[],
  lead = count,
  spare = 0,
): Block<V, M> {
  const { run, reserve } = kernels();
  const width = inFours(count);
  // One more row holds the squares of the columns past `lead`.
  const cells = (inFours(lead) + 1) * width;
  const length = (width + scratchNames.length) * STRIDE;
  const { at, buffer } = reserve({ block: length * 8, sums: matrices.length * cells * 8, spare });
  const memory = new Float64Array(buffer).fill(0, at.block / 8, at.sums / 8 + matrices.length * cells);
  const column = (index: number): BlockColumn => {
    const address = at.block + index * STRIDE * 8;
    return { at: address, values: new Float64Array(buffer, address, BLOCK_ROWS) };
  };
  const columns = Array.from({ length: count }, (_, j) => column(j));
  const sums = Object.fromEntries(matrices.map((name, i) => [name, at.sums + i * cells * 8])) as Record<M, number>;
  const square = (matrix: M, j: number): number => sums[matrix] + 8 * (j + (j < lead ? j * width : cells - width));
  return {
    run,
    columns,
    scratch: Object.fromEntries(scratchNames.map((name, i) => [name, column(width + i)])) as Record<V, BlockColumn>,
    spare: new Uint8Array(buffer, at.spare, spare),
    multiply(matrix, bytes) {
      for (let from = 0; from < count; from += PANEL) {
        run.addProducts(at.block, bytes, lead, from, Math.min(count, from + PANEL), sums[matrix], width * 8);
      }
      for (let j = lead; j < count; j++) memory[square(matrix, j) / 8] += run.dot(columns[j].at, columns[j].at, bytes);
    },
    reflect(matrix, bytes) {
      for (let j = 0; j < count; j++) run.reflect(columns[j].at, bytes, count - j - 1, square(matrix, j));
    },
    read(matrix) {
      const out = new Float64Array(lead * count);
      for (let i = 0, row = sums[matrix] / 8; i < lead; i++, row += width) {
        for (let j = 0; j < i; j++) out[i * count + j] = out[j * count + i];
        out.set(memory.subarray(row + i, row + count), i * count + i);
      }
      return out;
    },
    diagonal: (matrix) => Float64Array.from(columns, (_, j) => memory[square(matrix, j) / 8]),
  };
}

/**
 * Visits rows `from` … `to` a block at a time, with their weights in `column`. The kernels see `bytes` of each
 * column, so the last block ends in up to three rows of weight 0.
 */
export function eachBlock(
  from: number,
  to: number,
  weights: Float64Array | undefined,
  column: BlockColumn,
  visit: (start: number, end: number, bytes: number) => void,
): void {
  for (let start = from; start < to; start += BLOCK_ROWS) {
    const end = Math.min(to, start + BLOCK_ROWS);
    if (weights) column.values.set(weights.subarray(start, end));
    else column.values.fill(1);
    column.values.fill(0, end - start);
    visit(start, end, Math.ceil((end - start) / 4) * 32);
  }
}

/** How many jobs a pass is split into, given its work for each row. The number of threads plays no part. */
export function chunkCount(rows: number, workPerRow: number, resultCells = 0): number {
  const most = Math.min((rows * workPerRow) / 4e7, rows / 1024, Math.max(2, 4e6 / resultCells), 16);
  return most < 2 ? 1 : 2 * Math.floor(most / 2);
}

export function chunkRows(rows: number, chunks: number, index: number): [from: number, to: number] {
  return [Math.floor((rows * index) / chunks), Math.floor((rows * (index + 1)) / chunks)];
}

import { cachedLayout, type Exports } from "../kernels/instance";

/**
 * Rows of single-precision numbers in the kernels' memory, padded with zeros to eights of columns and fours of rows.
 */
export interface Matrix {
  readonly rows: number;
  /** Bytes in a row. */
  readonly size: number;
  /** Row after row, with the padding. */
  readonly cells: Float32Array;
  address(row: number): number;
  row(row: number): Float32Array;
}

/** Lays out zeroed matrices of the given rows and columns. They last until the kernels are next used. */
export function reserveMatrices<K extends string>(shapes: Record<K, readonly [rows: number, columns: number]>) {
  return cachedLayout((kernels) => {
    const entries = Object.entries(shapes) as [K, [number, number]][];
    const sizeOf = (columns: number): number => Math.max(1, Math.ceil(columns / 8)) * 32;
    const bytesOf = (rows: number, columns: number): number => Math.ceil(rows / 4) * 4 * sizeOf(columns);
    const sizes = entries.map(([name, [rows, columns]]) => [name, bytesOf(rows, columns)] as const);
    const { at, buffer } = kernels.reserve(Object.fromEntries(sizes));
    const matrices = entries.map(([name, [rows, columns]]): [K, Matrix] => {
      const size = sizeOf(columns);
      const start = at[name];
      const address = (row: number): number => start + row * size;
      const cells = new Float32Array(buffer, start, bytesOf(rows, columns) / 4);
      new Float64Array(buffer, start, cells.length / 2).fill(0);
      return [name, { rows, size, cells, address, row: (row) => new Float32Array(buffer, address(row), columns) }];
    });
    return { run: kernels.run, ...(Object.fromEntries(matrices) as Record<K, Matrix>) };
  })();
}

export function fillColumn({ rows, size, cells }: Matrix, column: number, value: number): void {
  for (let row = 0; row < rows; row++) cells[row * (size / 4) + column] = value;
}

/** Each row's dot product with a vector, whose address starts at `first` and moves `step` bytes with each row. */
export function rowProducts({ dot }: Exports, matrix: Matrix, first: number, step: number): Float64Array {
  const { rows, size } = matrix;
  const start = matrix.address(0);
  const products = new Float64Array(rows);
  for (let row = 0; row < rows; row++) products[row] = dot(first + row * step, start + row * size, size);
  return products;
}

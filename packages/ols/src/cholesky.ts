import { dot, pick, range } from "@scorecard/numerics";

/** A column is collinear when the others leave less than this share of its squares. Sums can tell no finer. */
export const COLLINEAR = 1e-11;

/** Cross-products of columns. `row` is only asked of a column that joins a factor. */
export interface Gram {
  row(column: number): Float64Array;
  readonly squares: Float64Array;
}

export function gramOf(matrix: Float64Array, size: number): Gram {
  return {
    row: (column) => matrix.subarray(column * size, (column + 1) * size),
    squares: Float64Array.from({ length: size }, (_, j) => matrix[j * size + j]),
  };
}

/** Takes from v, above `low`, each of the four columns from `low` on times its own entry of v. */
function subtractFour(v: Float64Array, columns: readonly Float64Array[], low: number): void {
  const [a, b, c, d] = [columns[low], columns[low + 1], columns[low + 2], columns[low + 3]];
  const [p, q, r, s] = [v[low], v[low + 1], v[low + 2], v[low + 3]];
  for (let j = 0; j < low; j++) v[j] -= p * a[j] + q * b[j] + (r * c[j] + s * d[j]);
}

/**
 * The Cholesky factor R of the cross-products of a changing set of columns, its members. With k members, adding or
 * removing one takes O(k²) and is as stable as factoring afresh. Vectors are in the members' order.
 *
 * ml-matrix's factor can neither skip a collinear column nor be updated. Factoring and inverting with it also takes
 * 5 times as long at 100 columns (8.2 ms against 1.6), and 6 times at 400.
 */
export class Cholesky {
  readonly members: number[] = [];
  /** Column i of R, which has i + 1 entries. */
  readonly factor: Float64Array[] = [];
  private readonly rows: Float64Array[] = [];
  /** Each outside column's coordinates, of which the first `known` are up to date. */
  private readonly coordinates: Float64Array[] = [];
  private readonly known: Int32Array;
  private diagonal?: Float64Array;

  constructor(readonly gram: Gram) {
    this.known = new Int32Array(gram.squares.length);
  }

  /** A column's coordinates in the orthonormal basis of the members, in the first k entries. Do not change them. */
  project(column: number): Float64Array {
    const size = this.members.length;
    let point = this.coordinates[column];
    if (!point || point.length < size) {
      const longer = new Float64Array(Math.min(2 * size + 8, this.known.length));
      if (point) longer.set(point);
      point = this.coordinates[column] = longer;
    }
    for (let i = this.known[column]; i < size; i++) {
      point[i] = (this.rows[i][column] - dot(this.factor[i], point, i)) / this.factor[i][i];
    }
    this.known[column] = size;
    return point;
  }

  /** The squares of a column that the members leave unexplained. */
  residual(column: number): number {
    const point = this.project(column);
    return this.gram.squares[column] - dot(point, point, this.members.length);
  }

  spans(column: number): boolean {
    return !(this.residual(column) > COLLINEAR * this.gram.squares[column]);
  }

  /** The coefficients of a column on the members. */
  regress(column: number): Float64Array {
    return this.backSolve(this.project(column).slice(0, this.members.length));
  }

  /** `entries` is the new column of R, for a caller that has it more exactly than the cross-products give it. */
  add(column: number, entries?: Float64Array): void {
    const size = this.members.length;
    const added = entries ?? new Float64Array(size + 1);
    if (!entries) {
      added.set(this.project(column).subarray(0, size));
      added[size] = Math.sqrt(this.residual(column));
    }
    this.factor.push(added);
    this.rows.push(this.gram.row(column));
    this.members.push(column);
    this.diagonal = undefined;
  }

  /** Removes the member at `position`, and makes R triangular again by Givens rotations. */
  remove(position: number): void {
    for (const list of [this.members, this.factor, this.rows]) list.splice(position, 1);
    this.diagonal = undefined;
    const cos = new Float64Array(this.members.length);
    const sin = new Float64Array(this.members.length);
    for (let j = position; j < this.members.length; j++) {
      const column = this.factor[j];
      let carried = column[position];
      for (let i = position; i < j; i++) {
        const next = column[i + 1];
        column[i] = cos[i] * carried + sin[i] * next;
        carried = cos[i] * next - sin[i] * carried;
      }
      const length = Math.hypot(carried, column[j + 1]);
      cos[j] = length ? carried / length : 1;
      sin[j] = length ? column[j + 1] / length : 0;
      column[j] = length;
    }
    for (let j = 0; j < this.known.length; j++) this.known[j] = Math.min(this.known[j], position);
  }

  /** Solves Rx = v in place. A shorter v stands for one that ends in zeros. */
  backSolve(v: Float64Array): Float64Array {
    const { factor } = this;
    // Four columns at a time share each load and store of v.
    for (let top = v.length; top > 0; top -= 4) {
      const low = Math.max(0, top - 4);
      for (let i = top - 1; i >= low; i--) {
        v[i] /= factor[i][i];
        for (let j = low; j < i; j++) v[j] -= v[i] * factor[i][j];
      }
      if (low > 0) subtractFour(v, factor, low);
    }
    return v;
  }

  /** Solves R'x = v in place, where v starts with `zeros` zeros. */
  forwardSolve(v: Float64Array, zeros = 0): Float64Array {
    for (let i = zeros; i < v.length; i++) v[i] = (v[i] - dot(this.factor[i], v, i, zeros)) / this.factor[i][i];
    return v;
  }

  /** The inverse of the members' cross-products times v. */
  solve(v: Float64Array): Float64Array {
    return this.backSolve(this.forwardSolve(v.slice()));
  }

  /** The same for a vector over all columns. Those that are no members get 0. */
  solveAll(v: Float64Array): Float64Array {
    const all = new Float64Array(v.length);
    for (const [i, value] of this.solve(pick(v, this.members)).entries()) all[this.members[i]] = value;
    return all;
  }

  inverseColumn(position: number): Float64Array {
    const unit = new Float64Array(this.members.length);
    unit[position] = 1;
    return this.backSolve(this.forwardSolve(unit, position));
  }

  /** O(k³) the first time after a change. */
  inverseDiagonal(): Float64Array {
    const unit = new Float64Array(this.members.length);
    this.diagonal ??= unit.map((_, i) => {
      unit.fill(0)[i] = 1;
      return dot(this.forwardSolve(unit, i), unit);
    });
    return this.diagonal.slice();
  }
}

/** The Cholesky factor of those of `columns`, or of all, that the ones before them do not span. O(size³). */
export function choleskyOf(matrix: Float64Array, size: number, columns: readonly number[] = range(size)): Cholesky {
  const cholesky = new Cholesky(gramOf(matrix, size));
  for (const column of columns) if (!cholesky.spans(column)) cholesky.add(column);
  return cholesky;
}

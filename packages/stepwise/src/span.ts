import { addScaled, type Work } from "@scorecard/numerics";
import { addIndependent, Cholesky, COLLINEAR, centredSquares, type Gram, whyCollinear } from "@scorecard/ols/parts";

/** A column that adds nothing to the others, and why. */
interface Redundant {
  readonly column: number;
  readonly reason: string;
}

/** Cross-products that may have to be fetched from the rows. */
export interface LazyGram extends Gram {
  /** Makes `row` ready for `needed`. If that takes a pass over the rows, it also does the first few of `likely`. */
  fetch?(needed: readonly number[], likely?: Iterable<number>): Work<void>;
}

/** The inverse cross-products of a neighbouring model, as the current ones plus `weight` × `vector` × `vector`'. */
export interface Change {
  readonly members: readonly number[];
  /** The removed member's position, or −1 for an addition. */
  readonly position: number;
  /** In the order of the larger model's members. */
  readonly vector: Float64Array;
  readonly weight: number;
  readonly inverseDiagonal: Float64Array;
}

/** A vector of the current model, lengthened for an addition, plus `factor` × the change's, shortened for a removal. */
export function rankOneUpdate(
  values: Float64Array,
  factor: number,
  { position, vector }: Pick<Change, "position" | "vector">,
): Float64Array {
  const out = new Float64Array(vector.length);
  out.set(values);
  addScaled(out, factor, vector);
  return position < 0 ? out : out.copyWithin(position, position + 1).subarray(0, -1);
}

/** The predictors of the current model, apart from any response: what they span, and their inflation factors. */
export class Span {
  readonly cholesky: Cholesky;
  inverseDiagonal: Float64Array = new Float64Array(0);

  private readonly centred: Float64Array;

  constructor(
    readonly gram: LazyGram,
    readonly names: readonly string[],
    readonly intercept: boolean,
  ) {
    this.cholesky = new Cholesky(gram);
    this.centred = gram.squares.map((_, j) => centredSquares(gram, j, intercept));
  }

  /** Those of `columns` that are constant or repeat an earlier one. Products with the response tell most apart. */
  *redundant(columns: readonly number[]): Work<Redundant[]> {
    const { gram } = this;
    const unfit: Redundant[] = [];
    const groups = new Map<string, number[]>();
    for (const column of columns) {
      const key = `${gram.squares[column]} ${this.centred[column]} ${gram.row(gram.squares.length - 1)[column]}`;
      if (!(this.centred[column] > COLLINEAR * gram.squares[column])) unfit.push({ column, reason: "constant" });
      else if (!groups.get(key)?.push(column)) groups.set(key, [column]);
    }
    const alike = [...groups.values()].filter((group) => group.length > 1);
    if (gram.fetch) yield* gram.fetch(alike.flatMap((group) => group.slice(1)));
    for (const group of alike) {
      for (const [i, column] of group.entries()) {
        const twin = group.slice(0, i).find((other) => gram.row(column)[other] === gram.squares[column]);
        if (twin !== undefined) unfit.push({ column, reason: `duplicate of ${this.names[twin]}` });
      }
    }
    return unfit;
  }

  /** Takes in the intercept and `columns`, and gives those that the ones before them span. */
  *begin(columns: readonly number[]): Work<Redundant[]> {
    if (this.gram.fetch) yield* this.gram.fetch(columns);
    const unfit = addIndependent(this.cholesky, this.intercept ? [0, ...columns] : columns, this.names, this.intercept);
    this.inverseDiagonal = this.cholesky.inverseDiagonal();
    return unfit;
  }

  /** What adding or removing `column` would do, in O(k²). */
  change(column: number): Change | Redundant {
    const { cholesky } = this;
    const position = cholesky.members.indexOf(column);
    if (position < 0 && cholesky.spans(column)) {
      return { column, reason: whyCollinear(cholesky, column, this.names, this.intercept) };
    }
    const vector = position < 0 ? Float64Array.of(...cholesky.regress(column), -1) : cholesky.inverseColumn(position);
    const weight = position < 0 ? 1 / cholesky.residual(column) : -1 / vector[position];
    const members = position < 0 ? [...cholesky.members, column] : cholesky.members.toSpliced(position, 1);
    const inverseDiagonal = rankOneUpdate(this.inverseDiagonal, weight, { position, vector: vector.map((v) => v * v) });
    return { members, position, vector, weight, inverseDiagonal };
  }

  /** Makes a change. Gives true if it cancelled so many digits that whatever was updated with it should be redone. */
  *move(column: number, { position, inverseDiagonal }: Change, likely?: Iterable<number>): Work<boolean> {
    const cancelled = position >= 0 && this.inverseDiagonal[position] * this.gram.squares[column] > 1e5;
    if (position < 0 && this.gram.fetch) yield* this.gram.fetch([column], likely);
    if (position < 0) this.cholesky.add(column);
    else this.cholesky.remove(position);
    this.inverseDiagonal = cancelled ? this.cholesky.inverseDiagonal() : inverseDiagonal;
    return cancelled;
  }

  /** The members and inflation factors of the current model, or of the one after a change. */
  describe(change?: Change): { members: readonly number[]; vif: Float64Array } {
    const members = change?.members ?? [...this.cholesky.members];
    return { members, vif: (change ?? this).inverseDiagonal.map((inverse, i) => inverse * this.centred[members[i]]) };
  }
}

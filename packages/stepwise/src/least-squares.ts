import { dot, range, ready, type Work } from "@scorecard/numerics";
import { type Baseline, choleskyOf, inverseOf } from "@scorecard/ols/parts";
import type { Bound, Fit, ModelSpace, Unfit } from "./model-space";
import { type Change, rankOneUpdate, type Span } from "./span";
import { blockOf, removalStep, waldTests } from "./wald";

/** For robust errors: the rows of the meat of a model's sandwich estimator. */
export type SandwichMeat = (
  members: readonly number[],
  coefficients: Float64Array,
  bread: readonly Float64Array[],
) => Work<Float64Array[]>;

/**
 * The models of a loss that is quadratic in the coefficients: least squares, or with `logit` a deviance expanded to
 * second order. Every neighbour's loss is exact in O(k), and its whole fit takes O(k²), with no rows.
 * The last column of the span's cross-products is the response.
 */
export function leastSquaresModels(span: Span, baseline: Baseline, meat?: SandwichMeat): ModelSpace {
  const { cholesky, gram } = span;
  const { rows, intercept } = baseline;
  const response = gram.squares.length - 1;
  const linear = baseline.model === "ols";
  // Below this, a residual sum of squares is rounding.
  const floor = linear ? 1e-13 * gram.squares[response] : -Infinity;
  const dispersion = (loss: number, terms: number): number => (linear ? loss / (rows - terms) : 1);
  const changes = new WeakMap<Fit, Change>();
  let current: Fit;
  let inverse: Float64Array[] | undefined;

  function* modelOf(change: Change | undefined, coefficients: Float64Array, rawLoss: number): Work<Fit> {
    const { members, vif } = span.describe(change);
    const loss = Math.max(rawLoss, floor);
    let own: Float64Array[] | undefined;
    const bread = (): Float64Array[] => {
      inverse ??= inverseOf(cholesky);
      own ??= change ? updatedInverse(inverse, change) : inverse;
      return own;
    };
    const precision = {
      diagonal: (change ?? span).inverseDiagonal,
      inverse: bread,
      dispersion: dispersion(loss, members.length),
      meat: meat && loss !== floor ? yield* meat(members, coefficients, bread()) : undefined,
    };
    return { members, vif, loss, ...waldTests(coefficients, precision, intercept) };
  }

  const afresh = (): Work<Fit> => modelOf(undefined, cholesky.regress(response), cholesky.residual(response));

  /** The product of what the members leave unexplained of two columns. */
  const partial = (one: number, other: number): number =>
    gram.row(one)[other] - dot(cholesky.project(other), cholesky.project(one), cholesky.members.length);
  const score = (column: number): number => partial(response, column);

  function addition(column: number): Bound {
    const residual = cholesky.residual(column);
    const product = cholesky.spans(column) ? 0 : score(column);
    const fall = product && product ** 2 / residual;
    const leastLoss = Math.max(current.loss - fall, floor);
    const mostZ = meat ? Infinity : Math.sqrt(fall / dispersion(leastLoss, cholesky.members.length + 1));
    return { column, leastLoss, mostZ, sign: Math.sign(product) };
  }

  function lossRise(positions: readonly number[]): number {
    const [first] = positions;
    if (positions.length === 1) return current.coefficients[first] ** 2 / span.inverseDiagonal[first];
    const columns = positions.map((i) => cholesky.inverseColumn(i));
    return removalStep(columns, positions, current.coefficients).statistic;
  }

  return {
    span,
    *begin() {
      current = yield* afresh();
      return current;
    },
    additions: (columns) => ready(columns.map(addition)),
    jointAddition(columns) {
      const free = columns.filter((column) => !cholesky.spans(column));
      const joint = choleskyOf(blockOf([...free, response], partial), free.length + 1, range(free.length));
      return { leastLoss: Math.max(joint.residual(free.length), floor), added: joint.members.length };
    },
    removals: (sets) => ready(sets.map((set) => current.loss + lossRise(set.map((j) => current.members.indexOf(j))))),
    *toggle(column): Work<Fit | Unfit> {
      const change = span.change(column);
      if ("reason" in change) return change;
      const numerator = change.position < 0 ? -score(column) : current.coefficients[change.position];
      const coefficients = rankOneUpdate(current.coefficients, numerator * change.weight, change);
      const model = yield* modelOf(change, coefficients, current.loss - numerator ** 2 * change.weight);
      changes.set(model, change);
      return model;
    },
    *move(column, model, likely) {
      const change = changes.get(model) as Change;
      const cancelled = yield* span.move(column, change, likely);
      inverse = inverse && !cancelled ? updatedInverse(inverse, change) : undefined;
      current = cancelled ? yield* afresh() : model;
      return current;
    },
  };
}

/** The rows of a neighbour's inverse cross-products. */
function updatedInverse(inverse: readonly Float64Array[], change: Change): Float64Array[] {
  const rows = Array.from(change.vector, (v, i) =>
    rankOneUpdate(inverse[i] ?? new Float64Array(0), change.weight * v, change),
  );
  return rows.filter((_, i) => i !== change.position);
}

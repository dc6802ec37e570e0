import type { Work } from "@scorecard/numerics";
import type { Baseline, Cholesky, Design, NewtonFit } from "@scorecard/ols/parts";
import { differentiate, foundMaximum, inverseOf, logisticFitter, sandwichMeat } from "@scorecard/ols/parts";
import { Bounds, extremesOf } from "./bounds";
import type { Fit, ModelSpace, Unfit } from "./model-space";
import { quasiNewton } from "./quasi-newton";
import { type Change, rankOneUpdate, type Span } from "./span";
import { waldTests } from "./wald";

export const SEPARATES = "separates the outcomes";

/** Leaves each z good to about seven digits, and the deviance to rounding. */
const NEWTON = { tolerance: 1e-7 };
/** From this many terms, a pass for the gradient alone costs a small part of one for the Hessian. */
export const LARGE = 60;

const reasonOf = ({ separated }: NewtonFit): string => (separated ? SEPARATES : "does not converge");

/** Coefficients with one moved to 0 along `vector`, its column of the inverse, and then left out. */
function withoutMember(coefficients: Float64Array, position: number, vector: Float64Array): Float64Array {
  return rankOneUpdate(coefficients, -coefficients[position] / vector[position], { position, vector });
}

/**
 * Logistic models, each fitted exactly from a start that the current one gives. A span holds the predictors' plain
 * cross-products, which settle collinearity and inflation factors. `needZ` asks for bounds on candidates' z.
 */
export function* logisticModels(
  design: Design,
  squares: Float64Array,
  needZ: boolean,
): Work<{ baseline: Baseline; open(span: Span): ModelSpace }> {
  const { baseline, fit: maximise, nullIntercept } = yield* logisticFitter(design, squares);
  const extremes = extremesOf(design);

  /** For a large model, passes for the gradient alone bring a start so close that the Hessian is computed once. */
  function* refinedStart(
    members: readonly number[],
    start: Float64Array,
    solve: (gradient: Float64Array) => Float64Array,
  ) {
    const point = start.slice();
    const value = yield* quasiNewton(point, {
      evaluate: (at) => differentiate(design, members, at, false),
      solve,
      hasConverged: (gain, logLikelihood) => gain < -1e-15 * logLikelihood,
      maxPasses: members.length / 4,
    });
    return value === undefined ? undefined : point;
  }

  function open(span: Span): ModelSpace {
    const changes = new WeakMap<Fit, Change>();
    const starts = new Map<number, Float64Array | undefined>();
    const neighbours = new Map<number, Fit | Unfit>();
    let current: Fit;
    let bounds: Bounds | undefined;
    const information = (): Cholesky => current.information as Cholesky;
    const boundsHere = (): Bounds => (bounds ??= new Bounds(design, extremes, current, information()));

    function* modelOf({ coefficients, logLikelihood, cholesky }: NewtonFit, change?: Change): Work<Fit> {
      const { members, vif } = span.describe(change);
      let rows: Float64Array[] | undefined;
      const inverse = (): Float64Array[] => (rows ??= inverseOf(cholesky));
      const meat = design.robust ? yield* sandwichMeat(design, members, coefficients, inverse()) : undefined;
      const precision = { diagonal: cholesky.inverseDiagonal(), inverse, dispersion: 1, meat };
      const tests = waldTests(coefficients, precision, design.intercept);
      return { members, vif, loss: -2 * logLikelihood, information: cholesky, ...tests };
    }

    /** The start for a removal is the step to 0 of the quadratic. */
    function* startWithout({ position, members }: Change): Work<Float64Array> {
      const vector = information().inverseColumn(position);
      const start = withoutMember(current.coefficients, position, vector);
      const solve = (gradient: Float64Array): Float64Array =>
        withoutMember(
          information().solve(Float64Array.from([...gradient].toSpliced(position, 0, 0))),
          position,
          vector,
        );
      return members.length < LARGE ? start : ((yield* refinedStart(members, start, solve)) ?? start);
    }

    /** At the model of an intercept alone, the Hessian is a multiple of the plain cross-products. */
    function* firstStart(members: readonly number[]): Work<Float64Array | undefined> {
      if (members.length < LARGE) return undefined;
      const curvature = 1 / (2 + 2 * Math.cosh(nullIntercept));
      const cold = new Float64Array(members.length).fill(nullIntercept, 0, Number(design.intercept));
      return yield* refinedStart(members, cold, (gradient) => span.cholesky.solve(gradient).map((v) => v / curvature));
    }

    function* fitNeighbour(column: number): Work<Fit | Unfit> {
      const change = span.change(column);
      if ("reason" in change) return change;
      const warm =
        change.position < 0
          ? (starts.get(column) ?? Float64Array.of(...current.coefficients, 0))
          : yield* startWithout(change);
      const found = yield* maximise(change.members, NEWTON, warm);
      if (!foundMaximum(found)) return { column, reason: reasonOf(found) };
      const fit = yield* modelOf(found, change);
      changes.set(fit, change);
      return fit;
    }

    return {
      span,
      *begin(near) {
        const { members } = span.describe();
        const warm = near && Float64Array.from(members, (j) => near.coefficients[near.members.indexOf(j)] ?? 0);
        const found = yield* maximise(members, NEWTON, warm ?? (yield* firstStart(members)));
        if (foundMaximum(found)) {
          current = yield* modelOf(found);
          return current;
        }
        const positions = found.separated
          ? found.diverging
          : [...members.keys()].filter((i) => !found.cholesky.members.includes(i));
        const suspects = positions.map((i) => members[i]).filter((member) => member > 0 || !design.intercept);
        return { reason: reasonOf(found), suspects };
      },
      *additions(columns, wanted) {
        const found = yield* boundsHere().additions(columns, wanted, needZ && !design.robust);
        for (const { column, start } of found) starts.set(column, start);
        return found;
      },
      removals: (sets) => boundsHere().removals(sets),
      *toggle(column) {
        const found = neighbours.get(column) ?? (yield* fitNeighbour(column));
        // A large model's factor is too big to keep for each of its neighbours.
        if (current.members.length < LARGE) neighbours.set(column, found);
        return found;
      },
      *move(column, fit, likely) {
        yield* span.move(column, changes.get(fit) as Change, likely);
        [current, bounds] = [fit, undefined];
        starts.clear();
        neighbours.clear();
        return fit;
      },
    };
  }
  return { baseline, open };
}

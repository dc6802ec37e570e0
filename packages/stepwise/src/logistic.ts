import { pick, rowsOf, type Work } from "@scorecard/numerics";
import { newton } from "@scorecard/ols";
import {
  type Ascent,
  ascendFrom,
  type Basis,
  type Design,
  differentiatorOf,
  inverseOf,
  isSound,
  logisticBaseline,
  MAX_RESIDENT_CELLS,
  narrow,
  ResidentRows,
  scalesOf,
} from "@scorecard/ols/parts";
import { InputError } from "@scorecard/runtime";
import { Bounds, extremesOf } from "./bounds";
import { chord, isSettled, type Slope } from "./chord";
import { Pruning } from "./pruning";
import { withRobustErrors } from "./robust";
import { faultOf, type Rules, strengthOf } from "./rules";
import { type Change, type Span, withoutMember } from "./span";
import type { Model, Surface, Unfit } from "./surface";

const SEPARATES = "separates the outcomes";
const DIVERGES = "does not converge";

/** Leaves each z good to about seven digits, and the deviance to rounding. */
const TOLERANCE = 1e-7;
/** From this many terms, a pass for the gradient alone costs a small part of one for the Hessian. */
const LARGE = 60;

/**
 * Logistic models, each fitted exactly from a start that the current one gives. `span` holds the predictors' plain
 * cross-products, which settle collinearity and inflation factors. `needZ` asks for bounds on candidates' z.
 */
export function* logisticSurface(design: Design, span: Span, needZ: boolean): Work<Surface> {
  const differentiate = differentiatorOf(design);
  const { baseline, level } = yield* logisticBaseline(design, differentiate);
  const scales = scalesOf(design, span.gram.squares);
  const extremes = extremesOf(design);
  const details = new WeakMap<Model, { information?: Basis; change?: Change }>();
  const starts = new Map<number, Float64Array | undefined>();
  const neighbours = new Map<number, Model | Unfit>();
  let current: Model;
  let bounds: Bounds | undefined;
  let pruning: Pruning | undefined;
  const information = (): Basis => details.get(current)?.information as Basis;
  const boundsHere = (): Bounds => (bounds ??= new Bounds(design, extremes, current, information()));

  function ascend(members: readonly number[], warm?: Float64Array): Work<Ascent> {
    const frame = narrow(design, members);
    const from = (start: Float64Array) =>
      newton((at) => differentiate(frame, at), start, { tolerance: TOLERANCE }, pick(scales, members));
    return ascendFrom(from, warm, new Float64Array(members.length).fill(level, 0, Number(design.intercept)));
  }

  function* modelOf({ coefficients, logLikelihood, basis }: Ascent, change?: Change): Work<Model> {
    const { members, inverseDiagonal } = change ?? { ...span, members: [...span.basis.members] };
    const variances = basis.inverseDiagonal();
    const z = coefficients.map((value, i) => value / Math.sqrt(variances[i]));
    let model: Model = {
      members,
      coefficients,
      z,
      loss: -2 * logLikelihood,
      vif: span.vif({ members, inverseDiagonal }),
    };
    if (design.robust) {
      const { meat } = yield* differentiate(narrow(design, members), coefficients, { robust: true, curvature: false });
      model = withRobustErrors(
        model,
        variances,
        inverseOf(basis),
        rowsOf(meat as Float64Array, members.length),
        design.intercept,
      );
    }
    details.set(model, { information: basis, change });
    return model;
  }

  /**
   * The start for a removal: the step to 0 of the quadratic. For a large model, further steps on the current Hessian
   * bring it so close that the new Hessian is computed once.
   */
  function* startWithout({ position, members }: Change): Work<Float64Array> {
    const vector = information().inverseColumn(position);
    const start = withoutMember(current.coefficients, position, vector);
    if (members.length < LARGE) return start;
    function* slopeAt(at: Float64Array): Work<Slope> {
      const { logLikelihood, gradient } = yield* differentiate(narrow(design, members), at, { curvature: false });
      return { value: logLikelihood, gradient };
    }
    const solve = (gradient: Float64Array): Float64Array =>
      withoutMember(information().solve(Float64Array.from([...gradient].toSpliced(position, 0, 0))), position, vector);
    yield* chord(start, slopeAt, solve, isSettled);
    return start;
  }

  function* fitFrom(warm: Float64Array, column: number, change: Change): Work<Model | Unfit> {
    const fit = yield* ascend(change.members, warm);
    return isSound(fit) ? yield* modelOf(fit, change) : { column, reason: fit.separated ? SEPARATES : DIVERGES };
  }

  function* fitNeighbour(column: number): Work<Model | Unfit> {
    const change = span.change(column);
    if ("reason" in change) return change;
    const warm =
      change.position < 0
        ? (starts.get(column) ?? Float64Array.of(...current.coefficients, 0))
        : yield* startWithout(change);
    return yield* fitFrom(warm, column, change);
  }

  function* expel(column: number, rules: Rules): Work<Model | Unfit> {
    const size = current.members.length;
    const repays = size > LARGE && size * design.rows <= MAX_RESIDENT_CELLS && !design.robust;
    if (!pruning && !repays) return yield* fitNeighbour(column);
    const change = span.change(column) as Change;
    const { members } = change;
    pruning ??= new Pruning(
      new ResidentRows(narrow(design, current.members), design),
      current.coefficients,
      information(),
    );
    const loss = yield* pruning.remove(change.position);
    const { coefficients } = pruning;
    const z = loss && (yield* pruning.statistics((i, value) => strengthOf(rules, members[i], value)));
    const model = z && { members, coefficients, z, loss, vif: span.vif(change) };
    const fault = model && faultOf(rules, model);
    if (fault && fault.kind !== "vif") {
      details.set(model, { change });
      return model;
    }
    pruning = undefined;
    return yield* fitFrom(coefficients, column, change);
  }

  return {
    baseline,
    robust: design.robust,
    redundant: (columns) => span.redundant(columns, design.sources.length),
    *begin(columns, fixed) {
      const unfit = yield* span.begin(columns);
      for (;;) {
        const { members } = span.basis;
        const fit = yield* ascend([...members]);
        if (isSound(fit)) {
          current = yield* modelOf(fit);
          return { model: current, unfit };
        }
        const suspects = (
          fit.separated ? fit.diverging : [...members.keys()].filter((i) => !fit.basis.members.includes(i))
        )
          .map((i) => members[i])
          .filter((member) => member > 0 || !design.intercept);
        const column = suspects.find((member) => !fixed.has(member)) ?? suspects[0];
        if (column === undefined)
          throw new InputError(
            "The logistic fit of the starting model did not converge. Look for extreme values, or use --direction forward.",
          );
        unfit.push({ column, reason: fit.separated ? SEPARATES : DIVERGES });
        yield* span.move(column, span.change(column) as Change);
      }
    },
    *additions(columns, wanted) {
      const found = yield* boundsHere().additions(columns, wanted, needZ && !design.robust);
      for (const { column, start } of found) starts.set(column, start);
      return found;
    },
    removals: (columns) => boundsHere().removals(columns),
    *toggle(column) {
      const found = neighbours.get(column) ?? (yield* fitNeighbour(column));
      // A large model's factor is too big to keep for each of its neighbours.
      if (current.members.length < LARGE) neighbours.set(column, found);
      return found;
    },
    expel,
    *move(column, model, likely) {
      yield* span.move(column, details.get(model)?.change as Change, likely);
      [current, bounds] = [model, undefined];
      starts.clear();
      neighbours.clear();
      return model;
    },
  };
}

import { addScaled, dot, pick, rowsOf, sum, type Work } from "@scorecard/numerics";
import { InputError, quote } from "@scorecard/runtime";
import { Basis, gramOf } from "./basis";
import { listNames, whyCollinear } from "./collinearity";
import type { Derivatives } from "./derivatives";
import type { Design } from "./design";
import { addToDiagonal, type Estimate, penaltiesOf, type SetAside, shiftIntercept } from "./estimate";
import { type Frame, narrow, widen } from "./frame";
import { type Differentiate, differentiatorOf, type Outcomes } from "./logistic-rows";
import type { Baseline } from "./measures";
import { type Ascent, newton } from "./newton";
import { pilotOf } from "./pilot";
import { crossProducts } from "./products";

/** Tight enough that standard errors, which lag the coefficients by a step, give tiny p-values to eight digits. */
const TOLERANCE = 1e-10;
/** A pilot fit only gives a start, and is not worth pursuing if it is slow to come. */
const PILOT = { tolerance: 1e-2, maxEvaluations: 12 };

/** The baseline of a logistic model, and the intercept of the model that has nothing else. */
export function* logisticBaseline(
  design: Design,
  differentiate: Differentiate,
): Work<{ baseline: Baseline; level: number }> {
  const empty = narrow(design, []);
  const totals = new Float64Array(2);
  for (let row = 0; row < design.rows; row++) totals[design.response[row]] += design.weights?.[row] ?? 1;
  const start = Float64Array.of(Math.log(totals[1] / totals[0]));
  const fit = design.offset
    ? yield* newton((at) => differentiate(widen(empty, null), at), start, { tolerance: TOLERANCE })
    : { coefficients: start, logLikelihood: sum(totals.map((total) => total * Math.log(total / sum(totals)))) };
  const { logLikelihood } = design.intercept ? fit : yield* differentiate(empty, new Float64Array(0));
  const { count: rows, intercept } = design;
  return {
    baseline: { model: "logit", rows, intercept, nullLoss: -2 * logLikelihood, referenceLoss: -2 * fit.logLikelihood },
    level: fit.coefficients[0],
  };
}

/** Each column's root mean square, which tells Newton's method how far a step moves the log-odds. */
export function scalesOf({ weights, rows }: Design, squares: Float64Array): Float64Array {
  const total = weights ? sum(weights) : rows;
  return squares.map((value) => Math.sqrt(value / total));
}

/** Whether Newton's method found a maximum in every coefficient. */
export function isSound({ converged, basis, coefficients }: Ascent): boolean {
  return converged && basis.members.length === coefficients.length;
}

/** A warm start can be a wild one, so a failure from it is checked from the cold one. */
export function* ascendFrom(
  ascend: (start: Float64Array) => Work<Ascent>,
  warm: Float64Array | undefined,
  cold: Float64Array,
): Work<Ascent> {
  const fit = warm && (yield* ascend(warm));
  return fit && isSound(fit) ? fit : yield* ascend(cold);
}

/** The derivatives of a model of `members`, less half the penalties times the squares of its coefficients. */
function penalised(rows: Outcomes & Frame, members: readonly number[], penalties: Float64Array) {
  const [frame, differentiate] = [narrow(rows, members), differentiatorOf(rows)];
  return function* (at: Float64Array): Work<Derivatives> {
    const { logLikelihood, gradient, hessian } = yield* differentiate(frame, at);
    const pull = at.map((value, j) => value * penalties[j]);
    return {
      logLikelihood: logLikelihood - dot(pull, at) / 2,
      gradient: addScaled(gradient, -1, pull),
      hessian: addToDiagonal(hessian, penalties),
    };
  };
}

function failure({ separated, diverging }: Ascent, names: readonly string[], intercept: boolean): InputError {
  const culprits = listNames(diverging.filter((i) => i > 0 || !intercept).map((i) => quote(names[i])));
  return new InputError(
    separated
      ? `The outcomes are perfectly separated, on some rows or all, by ${culprits}, so no finite coefficients fit best. Use --exclude, or add a penalty with --ridge.`
      : "The logistic fit did not converge. Look for extreme values and nearly collinear columns, or add a penalty with --ridge.",
  );
}

/** Logistic regression by maximum likelihood, less half the ridge times the squares of the slopes. */
export function* estimateLogistic(design: Design, ridge: number): Work<Estimate> {
  const names = design.variables.map(({ name }) => name);
  const allPenalties = penaltiesOf(design, ridge);
  const { matrix, squares } = yield* crossProducts(narrow(design, [...names.keys()]));
  const basis = new Basis(gramOf(addToDiagonal(matrix, allPenalties), names.length));
  const setAside: SetAside[] = [];
  for (const [column, name] of names.entries()) {
    if (basis.spans(column)) setAside.push({ name, reason: whyCollinear(basis, column, names, design.intercept) });
    else basis.add(column);
  }
  const { members } = basis;
  const [frame, penalties] = [narrow(design, members), pick(allPenalties, members)];
  const differentiate = differentiatorOf(design);
  const { baseline, level } = yield* logisticBaseline(design, differentiate);
  const scales = pick(scalesOf(design, squares), members);
  const cold = new Float64Array(members.length).fill(level, 0, Number(design.intercept));
  const pilot = pilotOf(design);
  const rough = pilot && (yield* newton(penalised(pilot, members, penalties), cold, PILOT, scales));
  const evaluate = penalised(design, members, penalties);
  const ascend = (start: Float64Array) => newton(evaluate, start, { tolerance: TOLERANCE }, scales);
  const fit = yield* ascendFrom(ascend, rough && isSound(rough) ? rough.coefficients : undefined, cold);
  if (!isSound(fit))
    throw failure(
      fit,
      members.map((column) => names[column]),
      design.intercept,
    );
  const meat = design.robust
    ? (yield* differentiate(frame, fit.coefficients, { robust: true, curvature: false })).meat
    : undefined;
  return {
    baseline,
    design: basis,
    information: fit.basis,
    loss:
      -2 * fit.logLikelihood -
      dot(
        penalties,
        fit.coefficients.map((value) => value * value),
      ),
    coefficients: shiftIntercept(fit.coefficients.slice(), frame.centres, -1),
    meat: meat && rowsOf(meat, members.length),
    setAside,
    iterations: fit.evaluations,
  };
}

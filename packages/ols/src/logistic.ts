import { dot, pick, range, sum, type Work } from "@scorecard/numerics";
import { InputError, optionName, quote } from "@scorecard/runtime";
import { Cholesky, gramOf } from "./cholesky";
import { addIndependent, listNames } from "./collinearity";
import { inverseOf } from "./covariance";
import type { Design } from "./design";
import { addToDiagonal, type Estimate, penaltiesOf, shiftIntercept } from "./estimate";
import { appendColumn, type Frame, pickColumns } from "./frame";
import { differentiate, type Outcomes, withRidge } from "./likelihood";
import type { Baseline } from "./measures";
import { type NewtonFit, type NewtonOptions, newton } from "./newton";
import { pilotOf } from "./pilot";
import { crossProducts } from "./products";
import { sandwichMeat } from "./sandwich";

/** Tight enough that standard errors, which lag the coefficients by a step, give tiny p-values to eight digits. */
const EXACT = { tolerance: 1e-10 };
/** A pilot fit only gives a start, and is not worth pursuing if it is slow to come. */
const PILOT = { tolerance: 1e-2, maxEvaluations: 12 };

/** Whether Newton's method found a maximum in every coefficient. */
export function foundMaximum({ converged, cholesky, coefficients }: NewtonFit): boolean {
  return converged && cholesky.members.length === coefficients.length;
}

/** The baseline of a design's logistic models, and the function that fits them. `squares` are those of its columns. */
export function* logisticFitter(design: Design, squares: Float64Array, ridge = 0) {
  const { count: rows, intercept } = design;
  const totals = new Float64Array(2);
  let saturatedLoss = 0;
  for (let row = 0; row < design.rows; row++) {
    const y = design.response[row];
    const weight = design.weights?.[row] ?? 1;
    totals[0] += weight * (1 - y);
    totals[1] += weight * y;
    if (y > 0 && y < 1) saturatedLoss -= 2 * weight * (y * Math.log(y) + (1 - y) * Math.log1p(-y));
  }
  const start = Float64Array.of(Math.log(totals[1] / totals[0]));
  const ones = { ...design, ...appendColumn(pickColumns(design, []), null) };
  const nullFit = design.offset
    ? yield* newton((at) => differentiate(ones, [0], at), start, EXACT)
    : { coefficients: start, logLikelihood: sum(totals.map((total) => total * Math.log(total / sum(totals)))) };
  const nullLoss = -2 * (intercept ? nullFit : yield* differentiate(design, [], new Float64Array(0))).logLikelihood;
  const referenceLoss = -2 * nullFit.logLikelihood;
  const baseline: Baseline = { model: "logit", rows, intercept, nullLoss, referenceLoss, saturatedLoss };
  // Each column's root mean square tells Newton's method how far a step moves the log-odds.
  const scales = squares.map((value) => Math.sqrt(value / sum(totals)));

  /** A warm start may be far off, so a fit that fails from it is tried again from the null model. */
  function* fit(
    members: readonly number[],
    options: NewtonOptions,
    warm?: Float64Array,
    data: Frame & Outcomes = design,
  ): Work<NewtonFit> {
    const penalties = pick(penaltiesOf(design, ridge), members);
    function* evaluate(at: Float64Array) {
      return withRidge(yield* differentiate(data, members, at), at, penalties);
    }
    const cold = new Float64Array(members.length).fill(nullFit.coefficients[0], 0, Number(intercept));
    const found = yield* newton(evaluate, warm ?? cold, options, pick(scales, members));
    return warm && !foundMaximum(found) ? yield* fit(members, options) : found;
  }
  return { baseline, fit, nullIntercept: nullFit.coefficients[0] };
}

function failure({ variables, intercept }: Design, members: number[], { separated, diverging }: NewtonFit): InputError {
  const names = diverging.filter((i) => i > 0 || !intercept).map((i) => quote(variables[members[i]].name));
  return new InputError(
    separated
      ? `The outcomes are perfectly separated, on some rows or all, by ${listNames(names)}, so no finite coefficients fit best. Use ${optionName("exclude")}, or add a penalty with ${optionName("ridge")}.`
      : `The logistic fit did not converge. Look for extreme values and nearly collinear columns, or add a penalty with ${optionName("ridge")}.`,
    separated ? "exclude" : "ridge",
  );
}

/** Logistic regression by maximum likelihood, less half the ridge times the squares of the slopes. */
export function* estimateLogistic(design: Design, ridge: number): Work<Estimate> {
  const names = design.variables.map(({ name }) => name);
  const penalties = penaltiesOf(design, ridge);
  const { matrix, squares } = yield* crossProducts(pickColumns(design, range(names.length)));
  const cholesky = new Cholesky(gramOf(addToDiagonal(matrix, penalties), names.length));
  const collinear = addIndependent(cholesky, range(names.length), names, design.intercept);
  const { members } = cholesky;
  const { baseline, fit } = yield* logisticFitter(design, squares, ridge);
  const pilot = pilotOf(design);
  const rough = pilot && (yield* fit(members, PILOT, undefined, pilot));
  const found = yield* fit(members, EXACT, rough && foundMaximum(rough) ? rough.coefficients : undefined);
  if (!foundMaximum(found)) throw failure(design, members, found);
  const { coefficients } = found;
  const shrinkage = coefficients.map((value, i) => value * penalties[members[i]]);
  return {
    baseline,
    design: cholesky,
    information: found.cholesky,
    loss: -2 * found.logLikelihood - dot(shrinkage, coefficients),
    coefficients: shiftIntercept(coefficients.slice(), pick(design.centres, members), -1),
    meat: design.robust ? yield* sandwichMeat(design, members, coefficients, inverseOf(found.cholesky)) : undefined,
    setAside: collinear.map(({ column, reason }) => ({ name: names[column], reason })),
    iterations: found.evaluations,
  };
}

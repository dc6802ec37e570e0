import { chiSquareQuantile, chiSquareTail, dot } from "@scorecard/numerics";
import type { Derivatives } from "@scorecard/ols";
import { logistic } from "@scorecard/runtime";
import {
  type SelectionOptions,
  type SumsSelection,
  selectOnCrossProducts,
  selectOnQuadratic,
} from "@scorecard/stepwise";
import type { CardSettings } from "../options/card-options";
import type { Model } from "../regression/logistic";
import type { CardStep } from "./selection";

/** No start is worse than this for a WOE column, whose coefficient alone is 1. */
const HIGHEST_START = 1.5;

/** The derivatives of some features at some coefficients, over that many independent rows. */
export interface Expansion extends Model {
  readonly rows: number;
  readonly derivatives: Derivatives;
}

/** Its `coefficients` are a start for the logistic fit. */
export interface Steps extends Omit<SumsSelection, "steps"> {
  readonly steps: readonly CardStep[];
  /** The chi-square that the selected variables explain, but for a constant. */
  readonly explained: number;
}

type StepOptions = SelectionOptions & { readonly start: readonly string[]; readonly pValueEnter: number };

/** At the null logistic model, the derivatives are the cross-products of least squares but for a factor. */
function byLeastSquares({ features, coefficients, derivatives, rows }: Expansion, options: StepOptions): Steps {
  const rate = logistic(coefficients[0]);
  const crossProducts = derivatives.hessian.map((value) => value / (rate * (1 - rate)));
  const crossResponse = derivatives.gradient.map((score, j) => score + rate * crossProducts[j]);
  const names = features.map((feature) => feature.name);
  const found = selectOnCrossProducts(
    { names, rows, crossProducts, crossResponse, responseSquares: crossResponse[0] },
    options,
  );
  const explained = dot(found.coefficients, crossResponse) / (rate * (1 - rate));
  return { ...found, explained, coefficients: coefficients.map((value, j) => (j > 0 ? 0.5 : value)) };
}

/** Far from the fit, the expansion is rough, so early passes take few steps. */
function byLikelihood({ features, coefficients: at, derivatives, rows }: Expansion, options: StepOptions): Steps {
  const problem = { names: features.map((feature) => feature.name), rows, at, derivatives };
  const found = selectOnQuadratic(problem, { maxIterations: 3 + 3 * options.start.length, ...options });
  const response = derivatives.gradient.map((score, j) => score + dot(at, derivatives.hessian.subarray(j * at.length)));
  const coefficients = found.coefficients.map((value, j) => (j > 0 ? Math.min(value, HIGHEST_START) : value));
  return { ...found, explained: dot(found.coefficients, response), coefficients };
}

/**
 * Stepwise search on a quadratic expansion of the log-likelihood. The stepwise rules refuse a candidate that would cost another its sign or
 * significance, which lets a weak early entrant keep out a far stronger variable. So when they offer no step, each such
 * candidate is let in, those others are removed, and the best of those exchanges is taken if it gains.
 */
export function quadraticSteps(expansion: Expansion, model: CardSettings["model"], options: StepOptions): Steps {
  const select = model === "ols" ? byLeastSquares : byLikelihood;
  const plain = select(expansion, options);
  if (plain.steps.length > 0) return plain;
  const penalty = chiSquareQuantile(1 - Math.max(1e-12, options.pValueEnter), 1);
  const penalised = ({ explained, selected }: Steps): number => explained - penalty * selected.length;
  let best = { exchange: plain, penalised: penalised(plain) + penalty };
  for (const { name } of plain.refused.filter(({ affects }) => affects !== undefined)) {
    const exchange = select(expansion, { ...options, start: [...options.start, name], maxIterations: 0 });
    if (!exchange.selected.includes(name) || !(penalised(exchange) > best.penalised)) continue;
    const gain = Math.max(0, exchange.explained - plain.explained);
    const reason = "adds more than what it displaces";
    const step = { action: "add", name, z: Math.sqrt(gain), pValue: chiSquareTail(gain, 1), reason } as const;
    best = { exchange: { ...exchange, steps: [step, ...exchange.steps] }, penalised: penalised(exchange) };
  }
  return best.exchange;
}

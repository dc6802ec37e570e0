import { rowsOf, sum } from "@scorecard/numerics";
import { correlationsOf, type Derivatives, type LogisticSolution, solveLogistic, vifOf } from "@scorecard/ols";
import type { Additive, Key, Residuals, Source } from "@scorecard/sample";
import { effectiveRowsPerWeight } from "../encode/effective-size";
import { type Feature, woeLookup } from "../encode/feature";

/** A logistic model over features. `coefficients` has the intercept first. */
export interface Model {
  readonly features: readonly Feature[];
  readonly coefficients: Float64Array;
}

export interface FittedModel extends Model, Omit<LogisticSolution, "coefficients"> {
  /** The coefficients that become points, where they are not those of the fit. */
  readonly applied?: Float64Array;
}

export function additiveOf({ features, coefficients }: Model): Additive {
  return { intercept: coefficients[0], terms: features.map((feature, j) => woeLookup(feature, coefficients[j + 1])) };
}

/**
 * The derivatives of the log-likelihood, less a covariance penalty for features whose bins were chosen on these same
 * outcomes: their excess bads are taken out of the score. Without it, a coefficient would grow to undo the shrinkage.
 */
export async function penalisedDerivatives(source: Source, { features, coefficients }: Model): Promise<Derivatives> {
  const lookups = features.map((feature) => woeLookup(feature));
  const found = await source.derivatives(lookups, coefficients);
  const optimism = [0, ...features.map(({ bins }) => sum(bins.map((bin) => bin.woe * (bin.excessBads ?? 0))))];
  return {
    ...found,
    logLikelihood: found.logLikelihood - sum(optimism.map((value, j) => value * coefficients[j])),
    gradient: found.gradient.map((score, j) => score - optimism[j]),
  };
}

/** The same, scaled to the effective sample size. */
export async function derivativesOf(source: Source, model: Model): Promise<Derivatives> {
  const found = await penalisedDerivatives(source, model);
  const { total, designEffect } = await source.describe();
  if (!found.meat && !designEffect) return found;
  const scale = effectiveRowsPerWeight(total);
  return {
    logLikelihood: found.logLikelihood * scale,
    gradient: found.gradient.map((value) => value * scale),
    hessian: found.hessian.map((value) => value * scale),
    meat: found.meat?.map((value) => value * scale ** 2 * (designEffect ?? 1)),
  };
}

/** The model with only an intercept. */
export async function nullModel(source: Source): Promise<Model> {
  const { good, bad } = (await source.describe()).total;
  return { features: [], coefficients: Float64Array.of(Math.log(bad / good)) };
}

/** A model of other features. Those that it had keep their coefficients, and a new one starts at `fresh`. */
export function withFeatures(model: Model, features: readonly Feature[], fresh = 0): Model {
  const known = new Map(model.features.map((feature, j) => [feature.name, model.coefficients[j + 1]]));
  const start = features.map(({ name }) => known.get(name) ?? fresh);
  return { features, coefficients: Float64Array.of(model.coefficients[0], ...start) };
}

/**
 * A step this short leaves an error near 0.0003 in a coefficient of WOE, or a hundredth of a point. Steps under
 * separation stay longer, so it is still found.
 */
const ROUGH_STEP = 0.04;

/** Fits a model's coefficients, starting from those that it has. A rough fit takes about half of the passes. */
export async function fitModel(
  source: Source,
  { features, coefficients: start }: Model,
  isRough = false,
): Promise<FittedModel> {
  const fit = await solveLogistic((coefficients) => derivativesOf(source, { features, coefficients }), start, {
    leastStep: isRough ? ROUGH_STEP : 0,
  });
  return { features, ...fit };
}

/** Fits the intercept alone, with the other coefficients held at those of `start`, as an offset. */
export async function fitIntercept(evaluate: (at: Float64Array) => Promise<Derivatives>, start: Float64Array) {
  const ofIntercept = async ([intercept]: Float64Array): Promise<Derivatives> => {
    const { logLikelihood, gradient, hessian } = await evaluate(start.with(0, intercept));
    return { logLikelihood, gradient: gradient.slice(0, 1), hessian: hessian.slice(0, 1) };
  };
  const { coefficients, converged } = await solveLogistic(ofIntercept, start.slice(0, 1));
  return { coefficients: start.with(0, coefficients[0]), converged };
}

/** Residuals, scaled to the effective sample size. For a fold, `whole` is the source that it came from. */
export async function scaledResiduals(
  source: Source,
  keys: readonly Key[],
  model: Additive,
  whole: Source = source,
): Promise<Residuals[]> {
  const [found, { total, weights, spread, designEffect }] = [
    await source.residuals(keys, model),
    await whole.describe(),
  ];
  if (weights !== "sampling" && !spread && !designEffect) return found;
  const scale = effectiveRowsPerWeight(total);
  return found.map(({ gradient, curvature }) => ({
    gradient: gradient.map((value) => value * scale),
    curvature: curvature.map((value) => value * scale),
  }));
}

/** For features whose values are already log-odds: takes them as an offset, and fits only the intercept. */
export async function withUnitCoefficients(source: Source, model: FittedModel): Promise<FittedModel> {
  const { features } = model;
  const start = model.coefficients.map((value, j) => (j > 0 ? 1 : value));
  const fit = await fitIntercept((coefficients) => derivativesOf(source, { features, coefficients }), start);
  return { ...model, applied: fit.coefficients };
}

/** The last Hessian of each source at the null model. It holds that of any subset of its features. */
const nullHessians = new WeakMap<Source, { features: readonly Feature[]; hessian: Float64Array }>();

/** The derivatives of some features at the null model. */
export async function nullDerivatives(source: Source, features: readonly Feature[]): Promise<Derivatives> {
  const derivatives = await derivativesOf(source, withFeatures(await nullModel(source), features));
  nullHessians.set(source, { features, hessian: derivatives.hessian });
  return derivatives;
}

async function nullHessian(source: Source, features: readonly Feature[]): Promise<Float64Array> {
  const known = nullHessians.get(source);
  const places = [0, ...features.map((feature) => 1 + (known?.features.indexOf(feature) ?? -1))];
  if (!known || places.includes(0, 1)) return (await nullDerivatives(source, features)).hessian;
  const size = known.features.length + 1;
  return Float64Array.from(places.flatMap((i) => places.map((j) => known.hessian[i * size + j])));
}

/** The correlations and variance inflation factors of a model's features, in their order. */
export async function collinearity(source: Source, { features }: Model) {
  const hessian = await nullHessian(source, features);
  const correlations = rowsOf(correlationsOf(hessian, features.length + 1), features.length).map((row) => [...row]);
  return { correlations, vif: [...vifOf(hessian, features.length + 1)] };
}

export type Collinearity = Awaited<ReturnType<typeof collinearity>>;

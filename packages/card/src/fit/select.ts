import { type Context, sum } from "@scorecard/numerics";
import { correlationsOf, type Derivatives } from "@scorecard/ols";
import { type SumsSelection, selectOnCrossProducts, selectOnQuadratic } from "@scorecard/stepwise";
import type { CardSettings } from "../options";
import type { Source } from "../source/source";
import { makeAdmissible, solveFinite } from "./admit";
import { additiveOf, type Feature, type Fitted } from "./feature";
import type { Ledger } from "./ledger";
import { derivativesOf, emptyModel, over, type Solved } from "./logistic";

/** The candidates, beyond those in the model, whose cross-products one round sums. */
const SHORTLIST = 120;
const MOST_ROUNDS = 12;
/** No start is worse than this for a WOE column, whose coefficient alone is 1. */
const HIGHEST_START = 1.5;

/** The share of a feature's degrees of freedom that is taken off its score. Screening has already dealt with pure noise. */
const OPTIMISM = 0.25;

const namesOf = (features: readonly Feature[]): string[] => features.map((feature) => feature.name);

/** Of each pair of features that say the same thing, keeps the stronger. */
function dropCorrelated(
  features: readonly Feature[],
  { hessian }: Derivatives,
  settings: CardSettings,
  ledger: Ledger,
): void {
  const correlations = correlationsOf(hessian, features.length + 1);
  const forced = (j: number): number => Number(settings.force.includes(features[j].name));
  const kept: number[] = [];
  for (const j of Array.from(features.keys()).sort(
    (a, b) => forced(b) - forced(a) || features[b].iv - features[a].iv,
  )) {
    const correlation = (other: number): number => correlations[j * features.length + other];
    const twin = forced(j) ? undefined : kept.find((other) => Math.abs(correlation(other)) > settings.maxCorrelation);
    if (twin === undefined) kept.push(j);
    else ledger.dropped.set(features[j].name, `correlates ${correlation(twin).toFixed(3)} with ${features[twin].name}`);
  }
}

/** The model's features and the most promising others by score test, in their first order. */
async function shortlist(
  source: Source,
  features: readonly Feature[],
  model: Fitted,
  ledger: Ledger,
): Promise<readonly Feature[]> {
  const others = features.filter((feature) => !model.features.includes(feature));
  if (others.length <= SHORTLIST) return features;
  const residuals = await source.residuals(
    others.map((feature) => feature.rules),
    additiveOf(model),
  );
  const scored = others.map((feature, j) => {
    const moment = (sums: Float64Array, power: number): number =>
      sum(feature.bins.map((bin, i) => sums[i] * bin.woe ** power));
    const { gradient, curvature } = residuals[j];
    return {
      feature,
      z: moment(gradient, 1) / Math.sqrt(moment(curvature, 2) - moment(curvature, 1) ** 2 / sum(curvature)) || 0,
    };
  });
  const left = new Set(
    scored
      .sort((a, b) => b.z - a.z)
      .slice(SHORTLIST)
      .map(({ feature }) => feature),
  );
  for (const { name } of left) ledger.waiting.set(name, "adds too little beside the variables in the card");
  return features.filter((feature) => !left.has(feature));
}

/** Takes off each feature's score what its bins gain by chance, having been fitted to the same outcome. */
function lessOptimism(features: readonly Feature[], derivatives: Derivatives): Derivatives {
  return {
    ...derivatives,
    gradient: derivatives.gradient.map((score, j) => score - OPTIMISM * (features[j - 1]?.degrees ?? 0)),
  };
}

/** At the empty logistic model, the derivatives are the cross-products of least squares but for a factor. */
function leastSquaresSums({ gradient, hessian }: Derivatives, logOdds: number) {
  const rate = 1 / (1 + Math.exp(-logOdds));
  const crossProducts = hessian.map((value) => value / (rate * (1 - rate)));
  const crossResponse = gradient.map((score, j) => score + rate * crossProducts[j]);
  return { crossProducts, crossResponse, responseSquares: crossResponse[0] };
}

/**
 * Stepwise selection in both directions. Each round sums the derivatives once at the current fit, takes several
 * steps on them by score and Wald tests, and fits the result exactly. It ends when a fit offers no step.
 */
export async function selectFeatures(
  source: Source,
  candidates: readonly Feature[],
  settings: CardSettings,
  ledger: Ledger,
  context: Context,
): Promise<Solved> {
  const { total } = await source.describe();
  const rows = total.goodRows + total.badRows;
  const { criterion, pValueEnter, maxVariables, maxVif } = settings;
  const seen = new Set<string>();
  let model: Fitted = await emptyModel(source);
  let solved: Solved | undefined;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    context.onProgress?.({ stage: `Selecting variables, ${model.features.length} so far`, done: 0, total: 1 });
    const open = candidates.filter(({ name }) => !ledger.dropped.has(name));
    const { features, coefficients: at } = over(
      model,
      round === 0 ? open : await shortlist(source, open, model, ledger),
    );
    const found = await derivativesOf(source, { features, coefficients: at });
    if (round === 0) dropCorrelated(features, found, settings, ledger);
    const derivatives = lessOptimism(features, found);
    const names = namesOf(features);
    const options = {
      ...({ direction: "both", criterion, pValueEnter, maxVariables, maxVif } as const),
      force: settings.force.filter((name) => names.includes(name)),
      bar: names.filter((name) => ledger.dropped.has(name)),
      start: namesOf(model.features),
    };
    const selection: SumsSelection =
      settings.model === "ols"
        ? selectOnCrossProducts({ names, rows, ...leastSquaresSums(derivatives, at[0]) }, options)
        : selectOnQuadratic({ names, rows, at, derivatives }, { ...options, maxIterations: 2 * 3 ** round });
    for (const { name, reason } of [...selection.refused, ...selection.setAside]) ledger.waiting.set(name, reason);
    const visit = JSON.stringify(selection.selected.toSorted());
    if (seen.has(visit)) break;
    seen.add(visit);
    ledger.steps.push(
      ...selection.steps.map(({ action, name, z, pValue, reason }) => ({ action, name, z, pValue, reason })),
    );
    const coefficients =
      settings.model === "ols"
        ? at
        : selection.coefficients.map((value, j) => (j > 0 ? Math.min(value, HIGHEST_START) : value));
    const chosen = selection.selected.map((name) => features[names.indexOf(name)]);
    model = solved = await solveFinite(source, over({ features, coefficients }, chosen), ledger);
    if (settings.model === "ols" && solved.features.length === chosen.length) break;
    if (settings.model === "ols") model = await emptyModel(source);
  }
  return makeAdmissible(solved as Solved, (next) => solveFinite(source, next, ledger), settings, ledger);
}

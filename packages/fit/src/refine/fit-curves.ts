import type { Shape } from "@scorecard/binning/parts";
import { sum } from "@scorecard/numerics";
import type { Additive, Residuals, Source } from "@scorecard/sample";
import { type BinnedColumn, columnOptions } from "../bin/bin-column";
import type { Feature } from "../encode/feature";
import type { CardSettings } from "../options/card-options";
import { type Model, scaledResiduals } from "../regression/logistic";
import type { CardStep } from "../select/selection";
import { backfit, withCurves } from "./backfit";
import { compress } from "./compress";
import { type Curve, curveOf, proposeValues } from "./curve";

/** How many columns outside the card each pass tests beside it. */
const SHORTLIST = 10;
/** A column enters at these posterior odds of having an effect. They are below even, since noise is shrunk and costs little. */
const LEAST_ODDS = 0.4;
const EM_STEPS = 50;

/** A column that predicts on its own keeps its trend. One that does not may take either direction, unless one was set. */
export function allowedTrends(column: BinnedColumn, predicts: boolean, settings: CardSettings): Shape[] {
  const { trend = "auto" } = columnOptions(settings, column.name);
  if (trend !== "auto" && trend !== "monotone") return [trend];
  return predicts ? [column.trend] : ["ascending", "descending"];
}

/** A curve for every eligible column, of which those in the classic card are active. */
export function curvesFrom(
  classic: Model,
  columns: readonly BinnedColumn[],
  screened: readonly BinnedColumn[],
  settings: CardSettings,
): Curve[] {
  const coefficients = new Map(classic.features.map(({ name }, j) => [name, classic.coefficients[j + 1]]));
  return columns.map((column) =>
    curveOf(column, coefficients.get(column.name), allowedTrends(column, screened.includes(column), settings)),
  );
}

/** The residuals in each slot of each curve. With no curve, it makes no pass. */
async function residualsOf(source: Source, curves: readonly Curve[], model: Additive): Promise<Residuals[]> {
  const keys = curves.map(({ rule }) => [rule]);
  return keys.length > 0 ? scaledResiduals(source, keys, model) : [];
}

/**
 * The evidence that a column needs to enter, under Efron's two-groups model. The share of the columns that have an
 * effect is estimated by EM, from those in the card and the evidence of those `outside` it.
 */
function leastEvidence(outside: readonly number[], columns: number): number {
  let odds = 1;
  for (let step = 0; step < EM_STEPS; step++) {
    const nulls = sum(outside.map((evidence) => 1 / (1 + odds * Math.exp(evidence / 2))));
    odds = (columns - nulls + 0.5) / (nulls + 0.5);
  }
  return 2 * Math.log(LEAST_ODDS / odds);
}

/** One Newton step on all active curves, beside the fixed terms of `base`. With `settings`, other curves may enter. */
export async function fitCurves(
  source: Source,
  base: Additive,
  curves: readonly Curve[],
  settings?: CardSettings,
): Promise<{ curves: readonly Curve[]; steps: readonly CardStep[] }> {
  const outside = settings ? curves.filter(({ active }) => !active) : [];
  const residuals = await residualsOf(source, outside, withCurves(base, curves));
  const evidence = new Map(residuals.map((own, j) => [outside[j], proposeValues(outside[j], own).evidence]));
  outside.sort((a, b) => (evidence.get(b) ?? 0) - (evidence.get(a) ?? 0));
  const listed = [...curves.filter(({ active }) => active), ...outside.slice(0, SHORTLIST)];
  if (listed.length === 0) return { curves, steps: [] };
  const minEvidence = leastEvidence([...evidence.values()], curves.length);
  const fitted = await backfit(source, base, listed, minEvidence, settings?.maxVariables);
  return { curves: curves.map((curve) => fitted.curves[listed.indexOf(curve)] ?? curve), steps: fitted.steps };
}

/** The active curves, coarse-classed into features. */
export async function compressCurves(
  source: Source,
  base: Additive,
  curves: readonly Curve[],
  settings: CardSettings,
): Promise<Feature[]> {
  const active = curves.filter((curve) => curve.active);
  const residuals = await residualsOf(source, active, withCurves(base, curves));
  return active.map((curve, j) => compress(curve, residuals[j], settings));
}

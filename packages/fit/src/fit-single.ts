import type { Context } from "@scorecard/numerics";
import { OptionError, optionName, quote } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { absentCodes, notesOnCodes } from "./bin/special-codes";
import { type CardFit, type FitExtras, NothingPredicts } from "./card-fit";
import { chooseVariables } from "./choose-variables";
import { notesOnWoe } from "./encode/feature";
import type { CardSettings } from "./options/card-options";
import { refineAndCross } from "./refine-and-cross";
import { collinearity } from "./regression/logistic";
import { findBlindSpots } from "./rejects/find-blind-spots";
import { inferRejects } from "./rejects/infer-rejects";
import { assembleCard } from "./scale/assemble-card";
import { blindSpotWarnings, isOnlyBound } from "./scale/bound-blind-spots";
import { refuseForShare } from "./scale/prior-correction";
import type { PointsOn } from "./scale/score-range";
import { unusedReasons } from "./scale/word-reasons";
import { unrefused } from "./screen/refusal";
import { isUnsound, unpenalised } from "./select/refuse-unsound";

/** Builds a card with no segments. */
export async function fitSingle(
  source: Source,
  settings: CardSettings,
  context: Context,
  { rejects, rejectWeights, recorded, ...effort }: FitExtras,
): Promise<CardFit & { readonly pointsOn: PointsOn }> {
  if (rejects && settings.populationBadRate !== undefined) {
    throw new OptionError(
      `Reject inference sets the bad rate itself. Use ${optionName("weight")} to undo sampling, in place of ${optionName("populationBadRate")}.`,
      "populationBadRate",
    );
  }
  const description = await source.describe();
  refuseForShare(description.target, { rejects, populationBadRate: settings.populationBadRate });
  const screening = await chooseVariables(source, settings, effort, context);
  const { binned, classic } = screening;
  // The coefficients of a classic card for a share are those of Papke and Wooldridge's fractional logit.
  const isFractionalLogit = description.spread && !settings.refine && settings.interactions === 0;
  const accepted = isFractionalLogit
    ? await unpenalised(source, classic, settings)
    : await refineAndCross(source, classic, screening, settings, context);
  const { model, steps, refusals, notes } =
    rejects && accepted.model.features.length > 0
      ? await inferRejects(source, accepted, { rejects, rejectWeights }, binned, settings)
      : { ...accepted, notes: [] };

  const used = new Set(model.features.flatMap((feature) => feature.rules.map((rule) => rule.column)));
  const binnings = new Map(binned.map((column) => [column.name, column]));
  const reasons = new Map([...screening.refusals, ...refusals].map(({ name, reason }) => [name, reason]));
  const outcomes = description.columns.map(({ name, type }) => ({
    name,
    type,
    binning: binnings.get(name),
    dropped: used.has(name) ? undefined : (reasons.get(name) ?? "not significant"),
  }));
  if (used.size === 0) throw new NothingPredicts(outcomes);

  // A column that is barred for what it is, and not for how little the loans say of it, cannot bound a blind spot.
  const forbidden = screening.refusals.filter(({ kind }) => !["unusable", "missing", "weak"].includes(kind));
  const spots = rejects
    ? await findBlindSpots(source, { rejects, rejectWeights }, unrefused(outcomes, forbidden), model, settings)
    : [];
  const bounded = new Set(spots.map(({ rule }) => rule.column));
  const columns = outcomes.map((column) => (bounded.has(column.name) ? { ...column, dropped: undefined } : column));

  const record = { ...recorded, inferredRejects: rejects?.rows };
  const { card, scores, pointsOn } = await assembleCard(source, model, settings, record, spots);
  const inputs = binned.filter(({ name }) => used.has(name));
  const warnings = [
    ...absentCodes(binned, settings.special),
    ...refusals.flatMap(({ name, kind, reason }) =>
      kind === "diverging" ? `${quote(name)} was left out: ${reason}.` : [],
    ),
    ...inputs.flatMap(({ name, unmet = [] }) =>
      unmet.map((key) => `The bins of ${quote(name)} cannot keep to ${optionName(key)}.`),
    ),
    ...blindSpotWarnings(card),
    ...unusedReasons(card, settings),
    ...card.variables
      .filter((variable) => !isOnlyBound(variable) && isUnsound(variable, settings))
      .map(({ name }) => `${quote(name)} was forced in, but its coefficient is not positive and significant.`),
  ];
  const correlated = effort.isTrial ? { correlations: [], vif: [] } : await collinearity(source, model);
  return {
    card,
    columns,
    steps,
    scores,
    pointsOn,
    ...correlated,
    notes: [...notesOnCodes(inputs), ...notesOnWoe(model.features), ...notes],
    warnings,
  };
}

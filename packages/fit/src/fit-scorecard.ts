import type { Context } from "@scorecard/numerics";
import {
  type Card,
  cardInputs,
  type Formula,
  formulasFor,
  InputError,
  OptionError,
  optionName,
  quote,
  readOptions,
  sealCard,
} from "@scorecard/runtime";
import { type ColumnInfo, deriveColumns, type Source, withFormulas } from "@scorecard/sample";
import { withoutColumns } from "@scorecard/sample/parts";
import { absentCodes, notesOnCodes } from "./bin/bin-column";
import { chooseVariables } from "./choose-variables";
import { notesOnDesignEffect } from "./design-effect";
import { notesOnWoe } from "./encode/feature";
import { type CardOptions, type CardSettings, cardFields, type SegmentChoices } from "./options/card-options";
import { refineAndCross } from "./refine-and-cross";
import { type Collinearity, collinearity } from "./regression/logistic";
import { findBlindSpots } from "./rejects/find-blind-spots";
import { inferRejects, type Rejects } from "./rejects/infer-rejects";
import { assembleCard } from "./scale/assemble-card";
import { blindSpotWarnings, isOnlyBound } from "./scale/bound-blind-spots";
import { refuseForShare } from "./scale/prior-correction";
import type { ScoreCounts } from "./scale/score-counts";
import type { PointsOn } from "./scale/score-range";
import { strayReasons } from "./scale/word-reasons";
import { unrefused } from "./screen/refusal";
import type { Candidate } from "./screen/stability";
import { searchRatios } from "./search-ratios";
import { fitSegments, isConstant, messagesOf } from "./segments/fit-segments";
import { notesOnSegmentCodes } from "./segments/segment-columns";
import { rejectsInSegment } from "./segments/segment-rejects";
import { barredIn, segmentSettings } from "./segments/segment-settings";
import { isUnsound, unpenalised } from "./select/refuse-unsound";
import type { CardStep } from "./select/selection";

/** What became of a column. */
export interface ColumnOutcome extends Pick<ColumnInfo, "name" | "type"> {
  /** Its own bins, unless it could never be a predictor. */
  readonly binning?: Candidate;
  /** Why it is not in the card. */
  readonly dropped?: string;
}

export interface CardFit extends Collinearity {
  readonly card: Card;
  /** Every column of the source, in order. */
  readonly columns: readonly ColumnOutcome[];
  readonly steps: readonly CardStep[];
  /** The training rows by score. */
  readonly scores: ScoreCounts;
  /** Of a segmented card: each segment's own fit, which has its bins, steps and correlations. */
  readonly segments?: readonly (CardFit & { readonly name: string })[];
  /** The derived columns that the search for ratios gave the card. */
  readonly ratios?: readonly Formula[];
  /** What the fit decided on the user's behalf. */
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

export interface FitExtras extends Partial<Rejects> {
  /** Whether to cross-validate each column's IV. It does not change the card. */
  readonly crossValidateIv?: boolean;
  /** Whether the card only serves to score other rows, as a fold's does. It then has no correlations or VIF. */
  readonly isTrial?: boolean;
  /** Further settings for the model to record, such as how the rows were chosen. */
  readonly recorded?: Card["settings"];
}

/** No column predicts the outcome, so there is no card to make. */
export class NothingPredicts extends InputError {
  constructor(readonly columns: readonly ColumnOutcome[]) {
    const [best] = columns.toSorted((a, b) => (b.binning?.iv ?? -1) - (a.binning?.iv ?? -1));
    const detail = best
      ? `The strongest column, ${quote(best.name)}, was left out: ${best.dropped}`
      : "No column but the target is left";
    super(`Nothing predicts the outcome, so there is no card. ${detail}.`);
  }
}

async function fitSingle(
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
    ...strayReasons(card, settings),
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

async function fitSegmented(
  source: Source,
  settings: CardSettings,
  context: Context,
  extras: FitExtras,
): Promise<CardFit> {
  const description = await source.describe();
  const record = { ...extras.recorded, inferredRejects: extras.rejects?.rows };
  const { card, scores, parts } = await fitSegments<CardFit>(source, settings, record, async (job) => {
    const own = settings.segments?.[job.segment] as SegmentChoices;
    const barred = barredIn(own, description);
    const rejects = extras.rejects && rejectsInSegment(extras.rejects, job.segmentation, job.segment);
    const [rows, chosen] = [withoutColumns(job.rows, barred), segmentSettings(job.settings, own, barred)];
    return fitSingle(rows, chosen, context, { ...extras, rejects }).catch(async (error) => {
      if (!(error instanceof NothingPredicts)) throw error;
      return { ...(await job.constant()), columns: error.columns, steps: [], correlations: [[1]], vif: [1], notes: [] };
    });
  });
  const read = cardInputs({ ...card, policy: undefined }).map(({ name }) => name);
  const columns = description.columns.map(({ name, type }) => {
    const reasons = parts.map((part) => part.columns.find((column) => column.name === name)?.dropped ?? "not allowed");
    const listed = parts.map((part, s) => `${part.name}: ${reasons[s]}`).join("; ");
    return { name, type, dropped: read.includes(name) ? undefined : new Set(reasons).size > 1 ? listed : reasons[0] };
  });
  if (parts.every((part) => isConstant(part.card))) throw new NothingPredicts(parts[0].columns);
  const [notes, warnings] = [
    [...notesOnSegmentCodes(card), ...messagesOf(parts, "notes")],
    messagesOf(parts, "warnings"),
  ];
  return { card, columns, steps: [], scores, correlations: [], vif: [], segments: parts, notes, warnings };
}

/** A fit whose card computes the formulas that it took of those that were `found`. The others leave no trace. */
function withRatios(fit: CardFit, found: readonly Formula[]): CardFit {
  const ratios = formulasFor(
    cardInputs(fit.card).map(({ name }) => name),
    found,
  );
  const unused = found.filter((formula) => !ratios.includes(formula)).map(({ name }) => name);
  const note =
    ratios.length > 0
      ? `These columns were derived, since they add to the card on held-out rows: ${ratios.map(({ name }) => quote(name)).join(", ")}.`
      : "No ratio or difference of columns adds to the card on held-out rows.";
  return {
    ...fit,
    card: ratios.length > 0 ? sealCard({ ...fit.card, derived: ratios }) : fit.card,
    ratios,
    columns: fit.columns.filter(({ name }) => !unused.includes(name)),
    notes: [...fit.notes, note],
  };
}

/**
 * Builds a scorecard: find ratios → screen → bin → encode → select → refine and cross → infer rejects → scale, once for each segment.
 * It asks the source for sums and never sees a row.
 */
export async function fitScorecard(
  source: Source,
  options: CardOptions = {},
  context: Context = {},
  extras: FitExtras = {},
): Promise<CardFit> {
  const settings = readOptions(cardFields, options);
  const fitOn = settings.segments ? fitSegmented : fitSingle;
  const found = settings.ratios > 0 ? await searchRatios(source, settings, context) : [];
  const rejects = extras.rejects && deriveColumns(extras.rejects, found).table;
  // The result is plain data, so that it can cross between threads.
  const { pointsOn: _, ...fit }: CardFit & { pointsOn?: PointsOn } = await fitOn(
    withFormulas(source, found),
    settings,
    context,
    { ...extras, rejects },
  );
  const noted = { ...fit, notes: [...notesOnDesignEffect(await source.describe()), ...fit.notes] };
  return settings.ratios > 0 ? withRatios(noted, found) : noted;
}

import { sum } from "@scorecard/numerics";
import {
  type Card,
  type Given,
  pickOptions,
  quote,
  readOptions,
  scaleFields,
  sealCard,
  segmentCards,
  type Values,
  type Variable,
  withoutGuards,
} from "@scorecard/runtime";
import { type Source, withDesignEffect } from "@scorecard/sample";
import { rowsAt, sumsOf, type Tally } from "@scorecard/woe/parts";
import {
  type CardSettings,
  cardFields,
  rangeFields,
  type SegmentChoices,
  type VariableChoices,
} from "../options/card-options";
import { isBlindShare } from "../rejects/find-blind-spots";
import { assembleCard } from "../scale/assemble-card";
import { type BlindSpot, blindSpotWarnings, isOnlyBound } from "../scale/bound-blind-spots";
import { lostCorrection, refuseForShare } from "../scale/prior-correction";
import { type ScoreCounts, tallyBins } from "../scale/score-counts";
import { outsideRange, type PointsOn } from "../scale/score-range";
import { reasonChoices } from "../scale/word-reasons";
import { isConstant } from "../segments/constant-card";
import { fitSegments, messagesOf } from "../segments/fit-segments";
import { isUnsound } from "../select/refuse-unsound";
import { refitModel } from "./refit-model";
import { follows, intervalsOf, trendOf } from "./trend";

export const refitFields = {
  smoothing: cardFields.smoothing,
  populationBadRate: cardFields.populationBadRate,
  ...rangeFields,
};

type RefitSettings = Values<typeof refitFields>;

export interface Refit {
  readonly card: Card;
  readonly warnings: readonly string[];
}

function warningsOf(
  before: readonly Variable[],
  card: Card,
  tallies: readonly Tally[],
  settings: CardSettings,
): string[] {
  return before.flatMap((old, v) => {
    const variable = withoutGuards(card.variables[v]);
    const { name } = variable;
    if (isUnsound(variable, settings))
      return `The coefficient of ${quote(name)} is no longer positive and significant.`;
    const intervals = intervalsOf(variable, tallies[v]).filter((b) => !variable.blindSpot?.bins.includes(b));
    const trend = trendOf(old, intervals, card.scale);
    return follows(variable, intervals, trend, card.scale)
      ? []
      : `The risk in the bins of ${quote(name)} has left its ${trend} trend.`;
  });
}

/** The blind spots that the new rows do not fill. One that they fill is fitted like any other variable. */
function remainingBlindSpots({ variables }: Card, tallies: readonly Tally[]): BlindSpot[] {
  return variables.flatMap(({ rules: [rule], blindSpot }, v) => {
    if (!blindSpot) return [];
    const { goodRows, badRows } = sumsOf(tallies[v]);
    const share = sum(blindSpot.bins.map((b) => rowsAt(tallies[v], b))) / (goodRows + badRows);
    return isBlindShare(blindSpot.rejectShare, share) ? { rule, ...blindSpot } : [];
  });
}

const manualChoices = ({ settings }: Pick<Card, "settings">): [string, VariableChoices][] =>
  Object.entries(settings.variables ?? {});

function withoutPoints(settings: Card["settings"]): Card["settings"] {
  const choices = manualChoices({ settings }).map(([name, { points: _points, ...rest }]) => [name, rest]);
  return { ...settings, ...(choices.length > 0 && { variables: Object.fromEntries(choices) }) };
}

/** The parent's settings chose the bins, so they stay on record, less those that belonged to its rows and points. */
function inheritedSettings(parent: Card): Card["settings"] {
  const { populationBadRate: _, weight: _weight, frequency: _frequency, ...kept } = parent.settings;
  return { ...withoutPoints(kept), segments: (kept.segments as SegmentChoices[] | undefined)?.map(withoutPoints) };
}

/** A scale as options, unless a range is to decide it anew. */
const scaleOptions = (scale: Card["scale"], { minScore, maxScore }: RefitSettings) => ({
  ...scale,
  ...(minScore !== undefined && { baseScore: undefined, pdo: undefined }),
  minScore,
  maxScore,
});

async function refitSingle(
  saved: Card,
  source: Source,
  given: RefitSettings,
  scale = saved.scale,
): Promise<Refit & { scores: ScoreCounts; pointsOn: PointsOn }> {
  const parent = { ...saved, variables: saved.variables.map(withoutGuards) };
  const [decline, refer] = [parent.policy?.decline, parent.policy?.refer].map((rules) =>
    rules?.map((rule) => ({ ...rule, when: rule.when.map(({ exact: _, oneForm: __, ...test }) => test) })),
  );
  const inherited = (name: string): number | undefined =>
    typeof parent.settings[name] === "number" ? parent.settings[name] : undefined;
  const settings = readOptions(cardFields, {
    ...scaleOptions(scale, given),
    ...parent.policy,
    decline,
    refer,
    minCategoryRows: inherited("minCategoryRows"),
    elderly: parent.settings.elderly,
    ageColumn: parent.settings.ageColumn,
    refine: parent.style === "refined",
    rejectOdds: inherited("rejectOdds"),
    pValueEnter: inherited("pValueEnter"),
    smoothing: given.smoothing ?? inherited("smoothing"),
    populationBadRate: given.populationBadRate,
    variables: Object.fromEntries(saved.variables.map((variable) => [variable.name, reasonChoices(variable)])),
  });
  const cells = await source.tallies(parent.variables.map((variable) => variable.rules));
  const spots = remainingBlindSpots(parent, cells);
  const variables = parent.variables.filter(
    (each) => !(isOnlyBound(each) && spots.some(({ rule }) => rule === each.rules[0])),
  );
  const tallies = variables.map((variable) => tallyBins(variable, cells[parent.variables.indexOf(variable)]));
  const model = await refitModel({ ...parent, variables }, source, tallies, settings.smoothing);
  const { card: fitted, scores, pointsOn } = await assembleCard(source, model, settings, {}, spots, saved.variables);
  const record = { ...inheritedSettings(parent), ...given };
  const card = sealCard({ ...fitted, parent: parent.id, settings: record });
  const lost = manualChoices(parent).flatMap(([name, { points }]) =>
    points ? `The manual points of ${quote(name)} were replaced by fitted ones.` : [],
  );
  const corrections = lostCorrection(parent, given.populationBadRate);
  const changes = warningsOf(variables, card, tallies, settings);
  return {
    card,
    scores,
    pointsOn,
    warnings: [...changes, ...blindSpotWarnings(card), ...lost, ...corrections],
  };
}

async function refitSegmented(parent: Card, source: Source, given: RefitSettings): Promise<Refit> {
  const {
    special,
    detectCodes,
    minCategoryRows,
    minSegmentBads,
    variables,
    segments: chosen,
  } = parent.settings as Partial<CardSettings>;
  const settings = readOptions(cardFields, {
    ...{ special, detectCodes, minCategoryRows, minSegmentBads, refine: parent.style === "refined" },
    variables: withoutPoints({ variables }).variables,
    ...parent.policy,
    ...given,
    ...scaleOptions(parent.scale, given),
    segments: parent.segments?.map(({ name, when }) => ({ name, when })),
  });
  const cards = segmentCards({ ...parent, policy: undefined });
  const { card, parts } = await fitSegments<Refit & { scores: ScoreCounts }>(
    source,
    settings,
    {},
    ({ segment, rows, settings: own, constant }) => {
      if (isConstant(cards[segment])) return constant();
      const manual = { ...parent.settings, variables: { ...variables, ...chosen?.[segment].variables } };
      const within = { smoothing: given.smoothing, populationBadRate: own.populationBadRate };
      return refitSingle({ ...cards[segment], settings: manual }, rows, within, pickOptions(scaleFields, own));
    },
  );
  const record = { ...inheritedSettings(parent), ...given };
  return { card: sealCard({ ...card, parent: parent.id, settings: record }), warnings: messagesOf(parts, "warnings") };
}

/**
 * Keeps the segments, variables, bins, reasons, scale and policy of a card, and fits new points on the source's rows.
 * They are taken to have the design effect of the card's own.
 */
export async function refitCard(parent: Card, source: Source, options: Given<typeof refitFields> = {}): Promise<Refit> {
  refuseForShare(parent.target, { populationBadRate: options.populationBadRate });
  const { card, warnings } = await (parent.segments ? refitSegmented : refitSingle)(
    parent,
    withDesignEffect(source, async () => parent.development?.designEffect ?? 1),
    readOptions(refitFields, options),
  );
  return { card, warnings: [...warnings, ...outsideRange(card, parent)] };
}

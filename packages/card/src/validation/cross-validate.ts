import { aucInterval, type Estimate, giniOf, ks } from "@scorecard/metrics";
import { type Context, normalQuantile, rankValues, sum } from "@scorecard/numerics";
import {
  type Card,
  cardInputs,
  InputError,
  oddsLine,
  readOptions,
  roundPoints,
  type Variable,
} from "@scorecard/runtime";
import { joinTallies, regroup, type Sums, tallyOf } from "@scorecard/woe";
import { type FitExtras, fitCard, NothingPredicts } from "../fit/fit";
import { type CardOptions, type CardSettings, cardFields, type VariableChoices } from "../options";
import { countScores, riskCounts, type ScoreCounts } from "../scores";
import type { Source } from "../source/source";

/** Each opens one fold: the rows to learn from, and the rest. */
export type Folds = readonly (() => { readonly training: Source; readonly test: Source })[];

export interface CrossValidation {
  /** The mean over the folds, with a 95% interval. */
  readonly gini: Estimate;
  readonly ks: number;
  readonly folds: readonly { readonly gini: number; readonly trainingGini: number; readonly variables: number }[];
  /** The number of folds whose card reads each column, most first. */
  readonly chosen: readonly { readonly name: string; readonly folds: number }[];
  /** Every row, scored by the card that never saw it. */
  readonly scores: ScoreCounts;
  readonly notes: readonly string[];
}

type Extras = Pick<FitExtras, "rejects">;

const mean = (values: readonly number[]): number => sum(values) / values.length;

function withChoices(settings: CardSettings, change: (own: VariableChoices) => VariableChoices): CardSettings {
  const entries = Object.entries(settings.variables ?? {});
  return { ...settings, variables: Object.fromEntries(entries.map(([name, own]) => [name, change(own)])) };
}

/** Limits on manual bins were checked on all rows, and a fold must not fail them by chance. */
const loosened = (own: VariableChoices): VariableChoices =>
  own.cuts || own.groups ? { ...own, trend: undefined, minShare: undefined, minClassRows: undefined } : own;

/** The settings for some of the rows that the given ones were chosen on. */
export const foldSettings = (settings: CardSettings): CardSettings =>
  withChoices(settings, (own) => ({ ...loosened(own), points: undefined }));

/** A fold has other bins, so manual points cannot be set there. They are kept as what they add to the same rows. */
async function manualShifts(source: Source, settings: CardSettings, extras: Extras): Promise<Variable[]> {
  if (!Object.values(settings.variables ?? {}).some((own) => own.points)) return [];
  const bare = withChoices(settings, (own) => ({ ...own, points: undefined }));
  const [manual, fitted] = [await fitCard(source, settings, {}, extras), await fitCard(source, bare, {}, extras)];
  return manual.card.variables.map((variable, v) => ({
    ...variable,
    bins: variable.bins.map((bin, b) => ({ ...bin, points: bin.points - fitted.card.variables[v].bins[b].points })),
  }));
}

/** The card of one fold, or none if nothing predicts there. Choices that the fold cannot meet are dropped. */
async function foldCard(
  source: Source,
  settings: CardSettings,
  context: Context,
  extras: Extras,
  notes: Set<string>,
): Promise<Card | undefined> {
  try {
    return (await fitCard(source, settings, context, extras)).card;
  } catch (error) {
    if (error instanceof NothingPredicts) return undefined;
    if (!(error instanceof InputError && Object.keys(settings.variables ?? {}).length > 0)) throw error;
    notes.add(`A fold was fitted without the manual choices, which its rows could not meet: ${error.message}`);
    return foldCard(
      source,
      { ...settings, variables: undefined, force: [], period: undefined },
      context,
      extras,
      notes,
    );
  }
}

/** With no card, every row gets the score of the training rows' bad rate. */
function constantScores(settings: CardSettings, training: Sums, test: Sums): ScoreCounts {
  const rate = settings.populationBadRate ?? training.bad / (training.good + training.bad);
  const { intercept, slope } = oddsLine({ scale: settings });
  const score = roundPoints((Math.log(rate / (1 - rate)) - intercept) / slope, settings);
  return { scores: Float64Array.of(score), tally: tallyOf([test]) };
}

/** The variance of the Gini of a random order. A fold with no card shows no more than that one would. */
const chanceVariance = ({ good, bad, goodSquares, badSquares }: Sums): number =>
  (goodSquares / good ** 2 + badSquares / bad ** 2) / 3;

/**
 * DeLong's variances of the folds would add if their cards were fixed. But each card learns the chance patterns of
 * the rows that test the others, which doubles the variance of a score that is all noise (each pair of rows then
 * counts twice) and leaves that of pure signal alone. The share of noise is the share of Gini lost out of sample.
 */
function meanGini(folds: readonly { gini: number; trainingGini: number; variance: number }[]): Estimate {
  const value = mean(folds.map((fold) => fold.gini));
  const kept = Math.max(0, Math.min(1, value / mean(folds.map((fold) => fold.trainingGini)) || 0));
  const stdError = Math.sqrt(((2 - kept) * mean(folds.map((fold) => fold.variance))) / folds.length);
  const reach = normalQuantile(0.975) * stdError;
  return { value, stdError, low: Math.max(-1, value - reach), high: Math.min(1, value + reach) };
}

function pooled(parts: readonly ScoreCounts[]): ScoreCounts {
  const { distinct, ranks } = rankValues(parts.flatMap((part) => [...part.scores]));
  return { scores: distinct, tally: regroup(joinTallies(parts.map((part) => part.tally)), ranks, distinct.length) };
}

function timesChosen(cards: readonly (Card | undefined)[]): CrossValidation["chosen"] {
  const counts = new Map<string, number>();
  for (const { name } of cards.flatMap((card) => (card ? cardInputs({ variables: card.variables }) : []))) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, folds]) => ({ name, folds })).sort((a, b) => b.folds - a.folds);
}

/**
 * Cross-validates the whole of `fitCard`: each fold screens, bins, selects and scales afresh. A fold without both
 * outcomes on each side is passed over, and if fewer than two are left there is no result.
 */
export async function crossValidate(
  source: Source,
  folds: Folds,
  options: CardOptions = {},
  context: Context = {},
  extras: Extras = {},
): Promise<CrossValidation | undefined> {
  const given = readOptions(cardFields, options);
  const shifts = await manualShifts(source, given, extras);
  const settings = foldSettings(given);
  const notes = new Set<string>();
  const results = [];
  for (const [i, open] of folds.entries()) {
    const show = (): void => context.onProgress?.({ stage: "Cross-validating", done: i + 1, total: folds.length });
    show();
    const { training, test } = open();
    const totals = [(await training.describe()).total, (await test.describe()).total];
    if (!totals.every(({ good, bad }) => good > 0 && bad > 0)) continue;
    const card = await foldCard(training, settings, { ...context, onProgress: show }, extras, notes);
    const scores = card
      ? await countScores(test, { ...card, variables: [...card.variables, ...shifts] })
      : constantScores(settings, totals[0], totals[1]);
    const { value, stdError } = aucInterval(riskCounts(scores));
    const variance = card ? (2 * stdError) ** 2 : chanceVariance(totals[1]);
    results.push({ card, scores, variance, gini: giniOf(value), trainingGini: giniOf(card?.development?.auc ?? 0.5) });
  }
  if (results.length < 2) return undefined;
  if (results.length < folds.length)
    notes.add(`Only ${results.length} of ${folds.length} folds had both goods and bads.`);
  const empty = results.filter(({ card }) => !card).length;
  if (empty > 0)
    notes.add(`In ${empty} of ${results.length} folds nothing predicted the outcome, which counts as a Gini of 0.`);
  return {
    gini: meanGini(results),
    ks: mean(results.map(({ scores }) => ks(riskCounts(scores)))),
    folds: results.map(({ card, gini, trainingGini }) => ({
      gini,
      trainingGini,
      variables: card?.variables.length ?? 0,
    })),
    chosen: timesChosen(results.map(({ card }) => card)),
    scores: pooled(results.map(({ scores }) => scores)),
    notes: [...notes],
  };
}

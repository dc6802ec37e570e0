import { aucInterval, type Estimate, giniOf, ks } from "@scorecard/metrics";
import { type Context, normalQuantile, rankValues, sum } from "@scorecard/numerics";
import { type Card, cardInputs, oddsLine, readOptions, roundPoints } from "@scorecard/runtime";
import { joinTallies, regroup, type Sums, tallyOf } from "@scorecard/woe";
import { type CardOptions, type CardSettings, cardFields } from "../options";
import { countScores, riskCounts, type ScoreCounts } from "../scores";
import type { Source } from "../source/source";
import { type FoldExtras, foldCard, foldSettings, manualShifts } from "./fold-card";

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

const mean = (values: readonly number[]): number => sum(values) / values.length;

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
  extras: FoldExtras = {},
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
    const { card, notes: own } = await foldCard(training, settings, { ...context, onProgress: show }, extras);
    for (const note of own) notes.add(note);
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

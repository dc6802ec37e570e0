import { addHeldOutIv } from "@scorecard/binning/parts";
import {
  type CardSettings,
  type ColumnOutcome,
  countScores,
  pooledScores,
  riskCounts,
  type ScoreCounts,
} from "@scorecard/fit";
import { aucInterval, giniOf } from "@scorecard/metrics";
import type { Context, Task } from "@scorecard/numerics";
import { type Card, cardInputs, oddsLine, scoreAt, type Variable } from "@scorecard/runtime";
import { overSegments, type Source, withFormulas } from "@scorecard/sample";
import { type Sums, tallyOf } from "@scorecard/woe/parts";
import { type Gain, gainOver } from "../checks/gain";
import { type FoldExtras, foldCard, singleCard } from "./fold-card";
import { type Fold, type FoldRows, openFolds } from "./folds";

/** How each fold builds its card. */
export interface FoldSpec {
  readonly settings: CardSettings;
  readonly extras: FoldExtras;
  /** What manual points add to each row. */
  readonly shifts: readonly Variable[];
}

/** A fold's card on the rows that it never saw. */
export interface FoldResult {
  readonly gini: number;
  /** Of that Gini, were the card fixed. */
  readonly variance: number;
  readonly trainingGini: number;
  readonly variables: number;
  /** The columns that the card reads. */
  readonly inputs: readonly string[];
  readonly scores: ScoreCounts;
  /** The same for each segment, if there is a card. */
  readonly segments: readonly ScoreCounts[];
  readonly gain?: Gain;
  /** This fold's part of each column's cross-validated IV. */
  readonly ivs: ReadonlyMap<string, number>;
  readonly notes: readonly string[];
}

/** With no card, every row gets the score of the training rows' bad rate. */
function constantScores(settings: CardSettings, training: Sums, test: Sums): ScoreCounts {
  const rate = settings.populationBadRate ?? training.bad / (training.good + training.bad);
  const score = scoreAt(oddsLine({ scale: settings }), rate, settings);
  return { scores: Float64Array.of(score), tally: tallyOf([test]), higherIs: settings.higherIs };
}

/** The variance of the Gini of a random order. It stands in where a fold has no card. */
const nullVariance = ({ good, bad, goodSquares, badSquares }: Sums): number =>
  (goodSquares / good ** 2 + badSquares / bad ** 2) / 3;

/** Each column's IV from the training WOE and the test rows' shares of `all` goods and bads. */
export async function outOfFoldIvs(
  test: Source,
  columns: readonly Pick<ColumnOutcome, "binning">[],
  all: Pick<Sums, "good" | "bad">,
) {
  const binned = columns.flatMap(({ binning }) => binning ?? []);
  const tallies = await test.tallies(binned.map(({ rule }) => [rule]));
  return new Map(binned.map(({ name, bins }, j) => [name, addHeldOutIv(0, bins, tallies[j], all)]));
}

const inputsOf = (card?: Card): string[] =>
  cardInputs({ variables: card?.variables ?? [], segmentColumns: card?.segmentColumns }).map(({ name }) => name);

const namesIn = async (source: Source): Promise<Set<string>> =>
  new Set((await source.describe()).columns.map(({ name }) => name));

/** Builds a card on a fold's training rows and tests it on the rest. Both sides need goods and bads. */
export async function testFold(
  fold: Fold,
  { settings, extras, shifts }: FoldSpec,
  context: Context = {},
): Promise<FoldResult | undefined> {
  const [trained, tested] = [(await fold.training.describe()).total, (await fold.test.describe()).total];
  if (![trained, tested].every(({ good, bad }) => good > 0 && bad > 0)) return undefined;
  const { card, columns, notes } = await foldCard(fold.training, settings, context, extras);
  // Each fold finds its own ratios, so only the columns that all folds have get an IV.
  const [training, test] = [fold.training, fold.test].map((source) => withFormulas(source, card?.derived));
  const [common, known] = [await namesIn(fold.test), await namesIn(test)];
  // These come first, since a card's rule can then share the slots of its column's own.
  const ivs = await outOfFoldIvs(
    test,
    columns.filter(({ name }) => common.has(name)),
    { good: trained.good + tested.good, bad: trained.bad + tested.bad },
  );
  const applied = shifts.filter(({ rules }) => rules.every(({ column }) => known.has(column)));
  const shifted = card && { ...card, variables: [...card.variables, ...applied] };
  const segments = shifted ? await overSegments(test, shifted, countScores) : [];
  const scores = shifted
    ? pooledScores(segments, (await test.describe()).spread)
    : constantScores(settings, trained, tested);
  const { value, stdError } = aucInterval(riskCounts(scores));
  return {
    gini: giniOf(value),
    variance: card ? (2 * stdError) ** 2 : nullVariance(tested),
    trainingGini: giniOf(card?.development?.auc ?? 0.5),
    variables: card?.variables.length ?? 0,
    inputs: inputsOf(card),
    scores,
    segments,
    gain: settings.segments && (await gainOver(test, shifted, await singleCard(training, settings, context, extras))),
    ivs,
    notes,
  };
}

export const testFoldTask: Task<{ rows: FoldRows; spec: FoldSpec }, Promise<FoldResult | undefined>> = {
  name: "validation/testFoldTask",
  start:
    ({ rows, spec }) =>
    (fold) =>
      testFold(openFolds(rows)[fold], spec),
};

import {
  type CardSettings,
  type ColumnOutcome,
  MIN_SEGMENT_BADS,
  type SegmentChoices,
  screenSplits,
} from "@scorecard/fit";
import type { Context } from "@scorecard/numerics";
import {
  type Card,
  type Condition,
  conditionText,
  type Given,
  OptionError,
  optionName,
  readOptions,
  shape,
} from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { type Gain, gainOver, meanGain } from "../checks/gain";
import { foldCard, foldSettings } from "./fold-card";
import type { Folds } from "./folds";

/** Pairs of columns are counted over about this many rows in all, and over no fewer than `LEAST_COLUMNS` columns. */
const MOST_STEPS = 1e9;
const [LEAST_COLUMNS, MOST_COLUMNS] = [40, 200];

export const searchFields = {
  folds: shape.integer("The folds over which a split's gain is measured.", { default: 5, minimum: 2, maximum: 20 }),
  splits: shape.integer("The most splits to cross-validate.", { default: 4, minimum: 1, maximum: 50 }),
  minGain: shape.number("Propose no split that gains less AUC.", { default: 0.002, minimum: 0, maximum: 1 }),
};

export interface TestedSplit extends Gain {
  readonly when: Condition;
  /** The columns whose effect differs between its sides, most first. */
  readonly differing: readonly string[];
  /** The value of the option `segments` that makes it. */
  readonly segments: readonly SegmentChoices[];
}

export interface SegmentSearch {
  /** The splits whose gain is at least `minGain`, with an interval above 0, best first. */
  readonly proposals: readonly TestedSplit[];
  /** The others that were cross-validated. */
  readonly rejected: readonly TestedSplit[];
  /** The columns that were searched. */
  readonly columns: readonly string[];
  readonly notes: readonly string[];
}

/**
 * Proposes ways to split rows into two segments. A test of interaction shortlists them. Then each is cross-validated
 * against a single card, with both built afresh in every fold. `foldsBy` gives the folds, once the columns are binned.
 */
export async function searchSegments(
  source: Source,
  foldsBy: (count: number, fit: { readonly columns: readonly ColumnOutcome[] }) => Promise<Folds>,
  given: CardSettings,
  options: Given<typeof searchFields> = {},
  context: Context = {},
): Promise<SegmentSearch> {
  const { folds, splits, minGain } = readOptions(searchFields, options);
  if (given.segments)
    throw new OptionError(`The search starts from a single card. Take out ${optionName("segments")}.`, "segments");
  if (given.ratios > 0)
    throw new OptionError(
      `The search cannot find ${optionName("ratios")}. Name those that you want under ${optionName("derive")}.`,
      "ratios",
    );
  // The scale does not change a ranking, and the residuals are those of the rows as they were sampled.
  const settings = { ...foldSettings(given), minScore: undefined, maxScore: undefined, populationBadRate: undefined };
  const whole = await foldCard(source, settings, context, {});
  const binned = whole.columns.flatMap(({ binning }) => binning ?? []).sort((a, b) => b.iv - a.iv);
  const { goodRows, badRows } = (await source.describe()).total;
  const most = Math.max(
    LEAST_COLUMNS,
    Math.min(MOST_COLUMNS, Math.floor(Math.sqrt((2 * MOST_STEPS) / (goodRows + badRows)))),
  );
  const columns = binned.slice(0, most).map(({ name }) => name);
  const notes =
    binned.length > most ? [`Only the ${most} columns with the highest IV, of ${binned.length}, were searched.`] : [];
  context.onProgress?.({ stage: "Screening splits", done: 0, total: 1 });
  const shortlist = (await screenSplits(source, whole.card, columns, given.minSegmentBads ?? MIN_SEGMENT_BADS)).slice(
    0,
    splits,
  );
  const candidates = shortlist.map(({ when, differing }) => {
    return {
      when,
      differing,
      segments: [{ name: conditionText(when), when: [when] }, { name: "the rest" }],
      gains: [] as Gain[],
    };
  });

  const each = candidates.length > 0 ? (await foldsBy(folds, whole)).each : [];
  for (const [done, { training, test }] of each.entries()) {
    context.onProgress?.({ stage: "Cross-validating splits", done, total: each.length });
    const { good, bad } = (await test.describe()).total;
    if (good === 0 || bad === 0) continue;
    const cardOf = async (segments?: readonly SegmentChoices[]): Promise<Card | undefined> =>
      (await foldCard(training, { ...settings, segments }, { ...context, onProgress: undefined }, {})).card;
    const single = await cardOf();
    for (const { segments, gains } of candidates) gains.push(await gainOver(test, await cardOf(segments), single));
  }
  const tested = candidates
    .map(({ gains, ...split }) => ({ ...split, ...meanGain(gains) }))
    .sort((a, b) => b.gain - a.gain);
  const isProposed = ({ gain, interval }: TestedSplit): boolean => gain >= minGain && interval[0] > 0;
  return {
    proposals: tested.filter(isProposed),
    rejected: tested.filter((split) => !isProposed(split)),
    columns,
    notes,
  };
}

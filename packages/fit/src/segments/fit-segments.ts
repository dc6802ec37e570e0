import {
  type Card,
  InputError,
  oddsLine,
  optionName,
  pickOptions,
  policyFields,
  quote,
  type Scale,
  type Segmentation,
  sealCard,
} from "@scorecard/runtime";
import { ruledSources, type Source } from "@scorecard/sample";
import type { Sums } from "@scorecard/woe/parts";
import { type CardSettings, MIN_SEGMENT_BADS } from "../options/card-options";
import { countScores, developmentOf, pooledScores } from "../scale/score-counts";
import { askedRange, onScale, possibleScores } from "../scale/score-range";
import { constantCard, type Scalable, type Scored } from "./constant-card";
import { learnSegmentation } from "./segment-columns";

/** What the fit of one segment is given. */
export interface SegmentJob {
  readonly segment: number;
  readonly segmentation: Segmentation;
  readonly rows: Source;
  /** The general settings, without the policy and with the segment's own share of a prior correction. */
  readonly settings: CardSettings;
  /** The card that gives each of its rows the same score, for a segment in which nothing predicts. */
  constant(): ReturnType<typeof constantCard>;
}

/** A prior correction moves the log-odds of every segment by the same amount. */
function rateIn(part: Sums, whole: Sums, rate?: number): number | undefined {
  if (rate === undefined) return undefined;
  const odds = ((part.bad / part.good) * (rate / (1 - rate))) / (whole.bad / whole.good);
  return odds / (1 + odds);
}

const inSegment = (name: string, text: string): string => `In the segment ${quote(name)}: ${text}`;

/** The notes or warnings of all segments. Each names its segment, unless all have it. */
export function messagesOf<K extends string>(
  parts: readonly ({ readonly name: string } & Record<K, readonly string[]>)[],
  key: K,
): string[] {
  const common = parts[0][key].filter((text) => parts.every((part) => part[key].includes(text)));
  const own = parts.flatMap((part) =>
    part[key].flatMap((text) => (common.includes(text) ? [] : inSegment(part.name, text))),
  );
  return [...common, ...own];
}

function checkSize(name: string, { goodRows, badRows }: Sums, least: number): void {
  if (Math.min(goodRows, badRows) >= least) return;
  const found =
    goodRows + badRows === 0
      ? "no rows. Check its conditions, and those of the segments before it"
      : `${badRows} bads and ${goodRows} goods, and a card needs ${least} of each. Widen it, join it to another, or lower ${optionName("minSegmentBads")}`;
  throw new InputError(`The segment ${quote(name)} has ${found}.`, "segments");
}

/** The scale on which the lowest and the highest score of any segment are the ends of the range that is asked for. */
async function commonScale(
  parts: readonly (Scalable & { readonly name: string })[],
  settings: CardSettings,
): Promise<Scale> {
  const ends = parts.flatMap(({ card }) => {
    const { intercept, slope } = oddsLine(card);
    return possibleScores(card).map((score) => intercept + slope * score);
  });
  const { scale } = await onScale([Math.min(...ends), Math.max(...ends)], settings, async (scale) => {
    const variables = [];
    for (const { name, pointsOn } of parts)
      variables.push(...(await pointsOn(scale)).map((variable) => ({ ...variable, segment: name })));
    return variables;
  });
  return scale;
}

/** Divides the rows into segments, makes a card of each by `fitOne`, and joins the cards into one on their common scale. */
export async function fitSegments<Part extends Scored>(
  source: Source,
  settings: CardSettings,
  recorded: Card["settings"],
  fitOne: (job: SegmentJob) => Promise<Part & Scalable>,
): Promise<Scored & { readonly parts: readonly (Part & { readonly name: string })[] }> {
  const isRanged = askedRange(settings) !== undefined;
  const segmentation = await learnSegmentation(source, settings);
  const { segments, segmentColumns } = segmentation;
  const sources = ruledSources(source, segmentation);
  const { total, target, spread } = await source.describe();
  const totals: Sums[] = [];
  for (const [s, rows] of sources.entries()) {
    totals.push((await rows.describe()).total);
    checkSize(segments[s].name, totals[s], settings.minSegmentBads ?? MIN_SEGMENT_BADS);
  }

  const general = Object.fromEntries(Object.entries(settings).filter(([key]) => !Object.hasOwn(policyFields, key)));
  async function fitPart(segment: number, rows: Source, scale?: Scale) {
    const { name, when } = segments[segment];
    const populationBadRate = rateIn(totals[segment], total, settings.populationBadRate);
    const own = { ...(general as CardSettings), ...scale, minScore: undefined, maxScore: undefined, populationBadRate };
    const tested = segmentColumns.find((column) => column.name === when?.[0]?.column) ?? segmentColumns[0];
    const constant = () => constantCard(rows, tested.rules[0], own);
    try {
      return { ...(await fitOne({ segment, segmentation, rows, settings: own, constant })), name };
    } catch (error) {
      if (error instanceof InputError) error.message = inSegment(name, error.message);
      throw error;
    }
  }
  // A range of scores belongs to all segments together, so they are fitted once to find their scale and again on it.
  const drafts = [];
  for (const [segment, rows] of isRanged ? sources.entries() : []) drafts.push(await fitPart(segment, rows));
  const ranged = isRanged ? await commonScale(drafts, settings) : undefined;
  const parts: (Part & { name: string })[] = [];
  for (const segment of segments.keys()) {
    // Dropping a segment's source frees its copies of the columns.
    const { pointsOn: _, ...part } = await fitPart(segment, sources.shift() as Source, ranged);
    parts.push(part as unknown as Part & { name: string });
  }

  const { style, scale } = parts[0].card;
  const scoring = {
    scale,
    segments: segments.map((segment, s) => {
      const { intercept, development } = parts[s].card;
      return { ...segment, intercept, development };
    }),
    segmentColumns,
    variables: parts.flatMap(({ name, card }) => card.variables.map((variable) => ({ ...variable, segment: name }))),
  };
  // A row in a flagged bin may be scored by another card than the one that learned from it.
  const hasFlaggedRows = segmentColumns.some(({ bins }) => bins.some((bin) => bin.flag && bin.count > 0));
  const scores = hasFlaggedRows
    ? await countScores(source, scoring)
    : pooledScores(
        parts.map((part) => part.scores),
        spread,
      );
  const policy = pickOptions(policyFields, settings);
  const card = sealCard({
    kind: "card",
    style,
    target,
    ...scoring,
    policy: Object.keys(policy).length > 0 ? policy : undefined,
    development: await developmentOf(source, scores),
    settings: { ...recorded, ...settings },
  });
  return { card, scores, parts };
}

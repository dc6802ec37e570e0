import { sum } from "@scorecard/numerics";
import { type Card, possibleSegments, type Segmentation, safetySign, segmentCards } from "@scorecard/runtime";
import { rowsAt } from "@scorecard/woe/parts";
import type { Key, Lookup, Source } from "./source";

export type Scoring = Pick<Card, "variables" | "scale" | "segments" | "segmentColumns">;

const keyOf = ({ segmentColumns = [] }: Segmentation): Key => segmentColumns.map(({ rules: [rule] }) => rule);

/** The rows of each segment by the rules alone. A row with a flagged value goes to the last that it may be in. */
export function ruledSources(source: Source, segmentation: Segmentation): Source[] {
  const { segments = [] } = segmentation;
  const values = possibleSegments(segmentation).map((possible) => possible[possible.length - 1]);
  const terms = [{ key: keyOf(segmentation), values }];
  return segments.map((_, s) => source.fold({ terms, folds: segments.length, keep: [s], hasOwnRules: true }));
}

/**
 * For each segment, terms whose sum is least for the segment that scores a row, and leaves its number as the remainder.
 * The sum rises with safety, and a segment that the row cannot be in is put beyond every score.
 */
function rankingTerms(card: Scoring, possible: readonly (readonly number[])[]): Lookup[][] {
  const cards = segmentCards(card);
  const unit = 10 ** card.scale.decimals;
  const whole = (points: number): number => Math.round(points * unit) * safetySign(card.scale) * cards.length;
  const bound = sum(card.variables.map(({ bins }) => Math.max(...bins.map((bin) => Math.abs(whole(bin.points))))));
  return cards.map(({ variables }, s) => [
    { key: keyOf(card), values: possible.map((each) => s + bound + (each.includes(s) ? 0 : 2 * bound + cards.length)) },
    ...variables.map(({ rules, grid, bins }) => ({
      key: rules,
      values: (grid?.flat() ?? [...bins.keys()]).map((b) => whole(bins[b].points)),
    })),
  ]);
}

/** The rows that each of `segmentCards` scores, exactly as the runtime assigns them. A single card scores them all. */
async function segmentSources(source: Source, card: Scoring): Promise<Source[]> {
  const { segments } = card;
  if (!segments) return [source];
  const possible = possibleSegments(card);
  const [cells] = await source.tallies([keyOf(card)]);
  if (possible.every((each, cell) => each.length === 1 || rowsAt(cells, cell) === 0)) return ruledSources(source, card);
  const fold = { terms: [], least: rankingTerms(card, possible), folds: segments.length, hasOwnRules: true };
  return segments.map((_, s) => source.fold({ ...fold, keep: [s] }));
}

/**
 * Runs a job on each segment's rows with that segment's card, in turn. A single card has one segment.
 *
 * @example
 * const tallies = await overSegments(source, card, (rows, own) => rows.tallies(own.variables.map((each) => each.rules)));
 */
export async function overSegments<C extends Scoring, R>(
  source: Source,
  card: C,
  job: (rows: Source, own: C) => Promise<R>,
): Promise<R[]> {
  const [sources, results] = [await segmentSources(source, card), [] as R[]];
  for (const own of segmentCards(card)) results.push(await job(sources.shift() as Source, own));
  return results;
}

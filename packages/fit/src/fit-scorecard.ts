import type { Context } from "@scorecard/numerics";
import { readOptions } from "@scorecard/runtime";
import { deriveColumns, type Source, withFormulas } from "@scorecard/sample";
import type { CardFit, FitExtras } from "./card-fit";
import { notesOnDesignEffect } from "./design-effect";
import { fitSegmented } from "./fit-segmented";
import { fitSingle } from "./fit-single";
import { type CardOptions, cardFields } from "./options/card-options";
import type { PointsOn } from "./scale/score-range";
import { searchRatios, withRatios } from "./search-ratios";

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

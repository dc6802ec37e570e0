import { withoutManualLimits } from "@scorecard/binning/parts";
import {
  type CardSettings,
  type ColumnOutcome,
  type FitExtras,
  fitScorecard,
  NothingPredicts,
  type VariableChoices,
} from "@scorecard/fit";
import type { Context } from "@scorecard/numerics";
import { type Card, InputError, type Variable } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";

export type FoldExtras = Pick<FitExtras, "rejects" | "rejectWeights">;

function withChoices(settings: CardSettings, change: (own: VariableChoices) => VariableChoices): CardSettings {
  const changed = <T extends Pick<CardSettings, "variables">>(owner: T): T => ({
    ...owner,
    variables: Object.fromEntries(Object.entries(owner.variables ?? {}).map(([name, own]) => [name, change(own)])),
  });
  return { ...changed(settings), segments: settings.segments?.map(changed) };
}

/** The choices for single columns, general or of a segment. */
const choicesIn = (settings: CardSettings): VariableChoices[] =>
  [settings, ...(settings.segments ?? [])].flatMap(({ variables = {} }) => Object.values(variables));

/** The settings for some of the rows that the given ones were chosen on. */
export const foldSettings = (settings: CardSettings): CardSettings => ({
  ...withChoices(settings, (own) => ({ ...withoutManualLimits(own), points: undefined })),
  minSegmentBads: 1,
});

/** A fold has other bins, so manual points cannot be set there. They are kept as what they add to the same rows. */
export async function manualShifts(source: Source, settings: CardSettings, extras: FoldExtras): Promise<Variable[]> {
  if (!choicesIn(settings).some((own) => own.points)) return [];
  const bare = withChoices(settings, (own) => ({ ...own, points: undefined }));
  const [manual, fitted] = [
    await fitScorecard(source, settings, {}, extras),
    await fitScorecard(source, bare, {}, extras),
  ];
  return manual.card.variables.map((variable, v) => ({
    ...variable,
    bins: variable.bins.map((bin, b) => ({ ...bin, points: bin.points - fitted.card.variables[v].bins[b].points })),
  }));
}

/**
 * The card of one fold, or none if nothing predicts there. What held on all rows may not hold on a fold: it may choose
 * a column that the rejects lack, or have no row of a code that is merged. Such choices are dropped, with a note.
 */
export async function foldCard(
  source: Source,
  settings: CardSettings,
  context: Context,
  extras: FoldExtras,
): Promise<{ card?: Card; columns: readonly ColumnOutcome[]; notes: string[] }> {
  try {
    const { card, columns } = await fitScorecard(source, settings, context, { ...extras, isTrial: true });
    return { card, columns, notes: [] };
  } catch (error) {
    if (error instanceof NothingPredicts) return { columns: error.columns, notes: [] };
    const isManual =
      choicesIn(settings).length > 0 ||
      [settings, ...(settings.segments ?? [])].some(({ force }) => force?.length) ||
      settings.period !== undefined;
    if (!(error instanceof InputError && (extras.rejects || isManual))) throw error;
    const segments = settings.segments?.map(({ variables: _variables, force: _force, ...segment }) => segment);
    const plain = extras.rejects
      ? settings
      : { ...settings, segments, variables: undefined, force: [], period: undefined };
    const found = await foldCard(source, plain, context, {});
    const note = `A fold was fitted without ${extras.rejects ? "the rejects" : "the manual choices"}: ${error.message}`;
    return { ...found, notes: [note, ...found.notes] };
  }
}

/** The card that the general settings give without the segments, if anything predicts. The source has any ratios already. */
export const singleCard = async (
  source: Source,
  settings: CardSettings,
  context: Context,
  extras: FoldExtras,
): Promise<Card | undefined> =>
  (await foldCard(source, { ...foldSettings(settings), segments: undefined, ratios: 0 }, context, extras)).card;

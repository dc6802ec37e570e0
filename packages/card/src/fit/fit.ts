import type { Context } from "@scorecard/numerics";
import { correlationsOf, vifOf } from "@scorecard/ols";
import { type Card, InputError, OptionError, quote, readOptions } from "@scorecard/runtime";
import { type CardOptions, type CardSettings, cardFields } from "../options";
import { inferRejects, type Rejects } from "../rejects/refit";
import type { ScoreCounts } from "../scores";
import type { ColumnInfo, Source } from "../source/source";
import { assembleCard, atBadRate } from "./assemble";
import { binCandidates, type Candidate } from "./candidates";
import { concernsAbout } from "./concerns";
import { featureOf } from "./feature";
import { improve } from "./improve";
import type { CardStep, Ledger } from "./ledger";
import { derivativesOf, emptyModel, over, type Solved } from "./logistic";
import { screen } from "./screen";
import { selectFeatures } from "./select";

/** What became of a column. */
export interface ColumnOutcome extends Pick<ColumnInfo, "name" | "type"> {
  /** Its own bins, unless it could never be a predictor. */
  readonly binning?: Candidate;
  /** Why it is not in the card. */
  readonly dropped?: string;
}

export interface CardFit {
  readonly card: Card;
  /** Every column of the source, in order. */
  readonly columns: readonly ColumnOutcome[];
  readonly steps: readonly CardStep[];
  /** The training rows by score. */
  readonly scores: ScoreCounts;
  /** Among the card's variables, in their order. */
  readonly correlations: readonly (readonly number[])[];
  readonly vif: readonly number[];
  /** What the fit decided on the user's behalf. */
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

export interface FitExtras extends Partial<Rejects> {
  /** Whether to cross-validate each column's IV. It does not change the card. */
  readonly crossValidateIv?: boolean;
  /** Further settings for the model to record, such as how the rows were chosen. */
  readonly recorded?: Card["settings"];
}

/** No column predicts the outcome, so there is no card to make. */
export class NothingPredicts extends InputError {}

function nothingPredicts(columns: readonly ColumnOutcome[]): NothingPredicts {
  const [best] = columns.toSorted((a, b) => (b.binning?.iv ?? -1) - (a.binning?.iv ?? -1));
  const detail = best
    ? `The strongest column, ${quote(best.name)}, was left out: ${best.dropped}`
    : "There is no column but the target";
  return new NothingPredicts(`Nothing predicts the outcome, so there is no card. ${detail}.`);
}

async function collinearity(source: Source, { features }: Solved): Promise<Pick<CardFit, "correlations" | "vif">> {
  const { hessian } = await derivativesOf(source, over(await emptyModel(source), features));
  const size = features.length;
  const correlations = correlationsOf(hessian, size + 1);
  return {
    correlations: features.map((_, j) => [...correlations.subarray(j * size, (j + 1) * size)]),
    vif: [...vifOf(hessian, size + 1)],
  };
}

function remarks(
  card: Card,
  columns: readonly ColumnOutcome[],
  settings: CardSettings,
): Pick<CardFit, "notes" | "warnings"> {
  const used = columns.flatMap(({ binning, dropped }) => (binning && !dropped ? [binning] : []));
  const coded = new Map<string, string[]>();
  for (const { name, evidentCodes } of used.filter((column) => column.evidentCodes.length > 0)) {
    const codes = evidentCodes.join(", ");
    coded.set(codes, [...(coded.get(codes) ?? []), quote(name)]);
  }
  const notes = [...coded].map(
    ([codes, names]) =>
      `In ${names.join(", ")}, ${codes} stood apart from the other values. Each such code got its own bin.`,
  );
  const unsound = card.variables.filter(
    ({ coefficient = 0, pValue = 1 }) => coefficient <= 0 || pValue > settings.pValueEnter,
  );
  const forced = unsound.map(
    ({ name }) => `${quote(name)} was forced in, but its coefficient is not positive and significant.`,
  );
  return { notes, warnings: [...used.flatMap(({ name, iv }) => concernsAbout(name, iv)), ...forced] };
}

/** Builds a card: screens, bins, encodes, selects, fits and scales. It asks the source for sums and never sees a row. */
export async function fitCard(
  source: Source,
  options: CardOptions = {},
  context: Context = {},
  extras: FitExtras = {},
): Promise<CardFit> {
  const settings = readOptions(cardFields, options);
  if (extras.rejects && settings.populationBadRate !== undefined) {
    throw new OptionError(
      "Reject inference sets the bad rate itself. Use --weight to undo sampling, in place of --population-bad-rate.",
    );
  }
  const ledger: Ledger = { dropped: new Map(), waiting: new Map(), steps: [], notes: [], warnings: [] };
  const description = await source.describe();
  const binned = await binCandidates(source, settings, extras.crossValidateIv ?? false, ledger, context);
  const eligible = binned.filter(({ name }) => !ledger.dropped.has(name));
  const screened = screen(eligible, settings, ledger);
  const classic = await selectFeatures(source, screened.map(featureOf), settings, ledger, context);
  // A column that is weak alone may still help later. One that selection barred may not.
  const open = eligible.filter((column) => !(screened.includes(column) && ledger.dropped.has(column.name)));
  const accepted = await improve(source, classic, { eligible: open, screened }, settings, ledger, context);
  const inferring = extras.rejects && accepted.features.length > 0;
  const model = inferring
    ? await inferRejects(source, accepted, extras as Rejects, binned, settings, ledger)
    : accepted;

  const used = new Set(model.features.flatMap((feature) => feature.rules.map((rule) => rule.column)));
  const binnings = new Map(binned.map((column) => [column.name, column]));
  const columns = description.columns.map(({ name, type }) => ({
    name,
    type,
    binning: binnings.get(name),
    dropped: used.has(name) ? undefined : (ledger.dropped.get(name) ?? ledger.waiting.get(name) ?? "not significant"),
  }));
  if (used.size === 0) throw nothingPredicts(columns);

  const calibrated = atBadRate(model, description.total.bad / description.total.good, settings.populationBadRate);
  const recorded = { ...extras.recorded, inferredRejects: extras.rejects?.rows };
  const { card, scores } = await assembleCard(source, calibrated, settings, recorded);
  const { notes, warnings } = remarks(card, columns, settings);
  return {
    card,
    columns,
    steps: ledger.steps,
    scores,
    ...(await collinearity(source, model)),
    notes: [...notes, ...ledger.notes],
    warnings: [...ledger.warnings, ...warnings],
  };
}

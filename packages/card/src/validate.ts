import {
  type Card,
  type Given,
  hasOdds,
  OptionError,
  optionName,
  pickOptions,
  readOptions,
  shape,
  withGuardedFormulas,
} from "@scorecard/runtime";
import { designEffectOf, discounted, groupsOf, splitFields } from "@scorecard/sample";
import { columnOf } from "@scorecard/table";
import {
  type About,
  aboutFields,
  ageChecks,
  ageFindings,
  checkFairness,
  compareWith,
  type Decision,
  type Fairness,
  fairnessChecks,
  fairnessFields,
  fairnessOf,
  redWarnings,
  type Validation,
  validateCard as validateSource,
  validationFields,
  worstOf,
} from "@scorecard/validation";
import { uncheckedAges } from "./ages";
import type { Data, JobContext } from "./data/data";
import { laterFields } from "./data/options";
import { type Accounted, accounted } from "./data/samples";
import { type Opened, withSource } from "./data/source";
import { withFittedOdds } from "./import-counts";
import { lendingFigures, refuseLendingForShare, ruleColumns, withReadableRules } from "./lending";
import { reviewOf } from "./review";

export const validateFields = {
  ...laterFields,
  against: splitFields.against,
  group: shape.optional(
    shape.text("A column of customers, whose loans are less evidence than independent ones. Default: the model's."),
  ),
  ...validationFields,
  ...fairnessFields,
  ...aboutFields,
};

/** A validation, with what the card's policy does with the rows and how it treats their groups. */
export interface CardValidation extends Validation, About {
  readonly decisions?: readonly Decision[];
  readonly fairness: readonly Fairness[];
}

/** Checks a card's discrimination, calibration and stability on labelled rows, under its own definition of them. */
export async function validateCard(
  card: Card,
  data: Data,
  options: Given<typeof validateFields> = {},
  context: JobContext = {},
): Promise<Accounted<CardValidation> & { readonly notes: readonly string[] }> {
  const asked = readOptions(validateFields, options);
  const wanted = reviewOf(card, asked);
  checkFairness({ ...asked, ...wanted });
  refuseLendingForShare(card, asked);
  const { against: column, ...given } = options;
  const notes: string[] = [];
  const onNote = (note: string): void => {
    notes.push(note);
    context.onNote?.(note);
  };
  const guarded = withGuardedFormulas(card);
  const use = async ({ training, account, samples, inDatabase }: Opened) => {
    if (column !== undefined && !samples)
      throw new OptionError(`${optionName("against")} needs the rows in a file.`, "against");
    context.onProgress?.({ stage: "Validating", done: 0, total: 1 });
    const table = samples?.training ?? (await training.describe());
    const { notes: skipped, ...review } = reviewOf(card, asked, table.columns);
    const all = { ...asked, ...review };
    for (const note of [...(account.clipped ?? []), ...skipped]) onNote(note);
    for (const name of all.fairness ?? []) columnOf<{ name: string }>(table, name, { option: "fairness" });
    const groups = samples && groupsOf(samples.training, samples);
    const against = samples && column !== undefined ? compareWith(card, samples.training, column, groups) : undefined;
    const effect = samples ? designEffectOf(samples.training, groups) : await inDatabase?.designEffect();
    const source = effect ? discounted(training, effect) : training;
    const read = await withFittedOdds(guarded, source);
    if (!hasOdds(card))
      onNote(
        "The card's odds are unknown, so expected figures were fitted to these rows, and calibration was not checked.",
      );
    const ruled = await withReadableRules(read, { source, sample: samples?.training });
    const found = await validateSource(
      ruled,
      source,
      pickOptions(validationFields, { ...options, ...review }),
      against,
    );
    const { settings, cutoff } = found;
    const atCutoff = {
      ...read,
      policy: { ...card.policy, cutoff, ...(cutoff !== card.policy?.cutoff && { referFrom: undefined }) },
    };
    const { notes: said, ...lending } = await lendingFigures(
      atCutoff,
      { source, sample: samples?.training },
      found.cutoffs,
      settings,
    );
    const fairness = await fairnessOf(ruled, { source }, { ...all, ...settings, cutoff });
    const ages = await ageFindings(card, source);
    for (const note of [...said, ...uncheckedAges(card, ages)]) onNote(note);
    const checks = [
      ...found.checks,
      ...fairnessChecks(fairness, settings.limits),
      ...ageChecks(ages, settings.limits),
    ].filter(({ limit }) => hasOdds(card) || limit !== "calibration");
    const judged = { checks, verdict: worstOf(checks.map(({ verdict }) => verdict)), warnings: redWarnings(checks) };
    return {
      ...accounted({ ...found, ...pickOptions(aboutFields, all), ...lending, fairness, ...judged }, account),
      notes,
    };
  };
  const later = {
    card: { ...guarded, policy: undefined },
    columns: [options.by, column, wanted.exposure, ...(wanted.fairness ?? []), ...ruleColumns(card)],
    whole: true,
    outcome: "required",
  } as const;
  return withSource(data, given, { ...context, onNote }, use, later);
}

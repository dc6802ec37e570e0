import { type CardFit, type CardSettings, cardFields } from "@scorecard/fit";
import type { Context } from "@scorecard/numerics";
import { type Envelope, type Given, pickOptions, readOptions } from "@scorecard/runtime";
import {
  deriveColumns,
  groupsOf,
  inColumnTypes,
  rejectsIn,
  type Source,
  testSource,
  unmatchedValues,
  type Waterfall,
  withFormulas,
} from "@scorecard/sample";
import { outcomeFields, roleFields, type Sample, type Table } from "@scorecard/table";
import {
  checkLending,
  type FoldExtras,
  type Folds,
  findsCutoff,
  hashedFolds,
  type Lending,
  lendingFields,
} from "@scorecard/validation";
import { learningSource } from "../data/clusters";
import { dataFields, recordOf } from "../data/options";
import { accountOfLabelled, samplesOf } from "../data/samples";
import { checkSegments } from "../data/segments";
import { foldsIn, foldsInDatabase, type Opened, opened } from "../data/source";
import { areTooCoarse, type Binned, hashedRules } from "./hashed-rules";

/** Every option that changes the card. */
export const planFields = { ...dataFields, ...cardFields, ...lendingFields };

export type PlanOptions = Given<typeof planFields>;

export type HeldBack = "test" | "outOfTime";

/** The samples of a development as sources, and the card that is to be built on them. */
export interface Plan extends Opened, Partial<Record<HeldBack, Source>> {
  readonly rejects?: { readonly table: Table; readonly waterfall: Waterfall };
  readonly settings: CardSettings;
  /** What is settled once the card has its scores. */
  readonly lending: Lending;
  /** How the rows were prepared, for the model to keep. */
  readonly record: Pick<Envelope, "definition" | "derived">;
  /** The values that the card's own rules list and no row has. */
  readonly warnings: readonly string[];
  /** Folds of the training rows. Those of rows in memory need no fit. */
  folds(count: number, fit?: Binned): Promise<Folds>;
}

/** The part of a plan that the card's own options give. */
export function planSettings(
  options: PlanOptions,
  { samples, account, inDatabase }: Opened,
): Pick<Plan, "settings" | "lending" | "warnings"> {
  const all = readOptions(planFields, options);
  checkLending(all);
  const { referFrom, ...withoutBand } = pickOptions(cardFields, all);
  const settings: CardSettings = findsCutoff(all) ? withoutBand : pickOptions(cardFields, all);
  const lending = { ...pickOptions(lendingFields, all), ...(findsCutoff(all) && { referFrom }) };
  const unmatched = checkSegments(settings.segments, account, samples);
  const table = samples?.training ?? inDatabase;
  if (!table) return { settings, lending, warnings: [] };
  const [decline, refer] = [settings.decline, settings.refer].map((rules) => rules && inColumnTypes(table, rules));
  return {
    settings: { ...settings, ...(decline && { decline }), ...(refer && { refer }) },
    lending,
    warnings: samples
      ? [...unmatched, ...unmatchedValues(samples.training, [...(decline ?? []), ...(refer ?? [])])]
      : [],
  };
}

/** A plan's rejects, weighted by the column that weights its loans if they have it. */
export function rejectsOf({ rejects, account: { definition } }: Plan): FoldExtras {
  return { rejects: rejects?.table, rejectWeights: definition.weight ?? definition.frequency };
}

/** A plan whose samples also have the columns that its fit derived. Its folds do not, since each finds its own. */
export function withRatios(plan: Plan, { ratios = [] }: Pick<CardFit, "ratios">): Plan {
  const { samples, rejects } = plan;
  if (!samples || ratios.length === 0) return plan;
  const extended = <T extends Table>(table: T): T => ({
    ...table,
    columns: deriveColumns(table, ratios).table.columns,
  });
  return {
    ...plan,
    training: withFormulas(plan.training, ratios),
    test: plan.test && withFormulas(plan.test, ratios),
    outOfTime: plan.outOfTime && withFormulas(plan.outOfTime, ratios),
    rejects: rejects && { ...rejects, table: extended(rejects.table) },
    samples: {
      ...samples,
      training: extended(samples.training),
      test: samples.test && extended(samples.test),
      outOfTime: samples.outOfTime && extended(samples.outOfTime),
    },
  };
}

/** The plan of building a card on rows that have been opened. */
export function planOn(given: Opened, options: PlanOptions, context: Context, rejects?: Table): Plan {
  const { settings, lending, warnings } = planSettings(options, given);
  const rows = { ...given, training: learningSource(given, context, settings.period) };
  const { training, account, samples, inDatabase } = rows;
  const heldBack = (sample?: Sample) =>
    sample && testSource(sample, groupsOf(sample, account, settings.period), context);
  return {
    ...rows,
    test: inDatabase?.test ?? heldBack(samples?.test),
    outOfTime: inDatabase?.outOfTime ?? heldBack(samples?.outOfTime),
    rejects: rejects && rejectsIn(rejects, account),
    settings,
    lending,
    warnings,
    record: recordOf(options, account),
    async folds(folds, fit) {
      if (samples) return foldsIn({ ...rows, samples }, { ...settings, folds }, context);
      const rules = hashedRules(fit as Binned);
      if (inDatabase && ((await inDatabase.hasGroups()) || (await areTooCoarse(training, rules))))
        return foldsInDatabase(rows, inDatabase, folds);
      return hashedFolds(training, rules, folds, settings.seed);
    },
  };
}

/** Draws a table's samples, and gives the plan of building a card on them. */
export function planOnTable(
  table: Table,
  options: PlanOptions,
  context: Context = {},
  { test, rejects }: { readonly test?: Table; readonly rejects?: Table } = {},
): Plan {
  readOptions(planFields, options);
  return planOn(opened(samplesOf(table, options, { test }), context), options, context, rejects);
}

/** The plan for a source that is all training rows. It has applied the outcome and the weights, which are recorded. */
export function planOnSource(source: Source, options: PlanOptions = {}, { rejects }: { rejects?: Table } = {}): Plan {
  const definition = pickOptions({ ...roleFields, ...outcomeFields }, options);
  const others = Object.entries(options).filter(([key]) => !Object.hasOwn(definition, key));
  const account = { ...accountOfLabelled(Object.fromEntries(others)), definition };
  return planOn({ training: source, account }, options, {}, rejects);
}

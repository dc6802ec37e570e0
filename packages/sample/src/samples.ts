import { sum } from "@scorecard/numerics";
import { type Formula, InputError, OptionError, optionName } from "@scorecard/runtime";
import {
  columnOf,
  labelRows,
  labelShares,
  type OutcomeLists,
  rowPlace,
  rowsWhere,
  type Sample,
  type Table,
  takeSample,
  unlabelledRows,
  valueAt,
} from "@scorecard/table";
import { type Barred, barredColumns } from "./definition/barred";
import { lateTest } from "./definition/dates";
import type { Definition } from "./definition/options";
import { type Filter, populationOf, type Waterfall } from "./definition/population";
import { unmatchedValues } from "./definition/rules";
import { deriveColumns } from "./derive/derive";
import { type Groups, groupsIn, hasFewAlike } from "./split/groups";
import { afterHoldout, afterOutOfTime, dateName, lackOf, type Side, undatedError } from "./split/held-back";
import { partitionRows, takePart } from "./split/partition";
import { copiesOfTraining } from "./split/test-copies";

/** What a definition made of a table. It is plain data, and the same for rows in memory and in a database. */
export interface RowAccount {
  /** As it was applied, with every bad and good outcome listed. */
  readonly definition: Definition;
  readonly derived: readonly Formula[];
  readonly barred: readonly Barred[];
  /** The unsafe columns that the user has allowed. */
  readonly allowed?: readonly Barred[];
  /** The unsafe columns, in a job that only looks at them. */
  readonly marked?: readonly Barred[];
  /** From the rows that were read down to the training rows. */
  readonly waterfall: Waterfall;
  /** The same for a separate test table. */
  readonly testWaterfall?: Waterfall;
  /** How many shares were clipped, in words. */
  readonly clipped?: readonly string[];
  /** The values that the definition lists and no row has. */
  readonly warnings: readonly string[];
}

/** Each sample keeps every column of the table, so `predictorsOf` must come before a fit. */
export interface Samples extends RowAccount {
  readonly training: Sample;
  readonly test?: Sample;
  readonly outOfTime?: Sample;
}

export interface DrawOptions {
  /** The formulas of `derive`, as `learnFormulas` or a model gives them. */
  readonly derived?: readonly Formula[];
  readonly test?: Table;
  /** Whether the target must sort rows into goods and bads, is used for that if it can be, or is not. */
  readonly outcome?: "required" | "optional" | "unused";
  /** Whether these may be new loans, which a step on outcomes must not take out for having none yet. */
  readonly mayBeRecent?: boolean;
  readonly seed?: number;
  /** A column of periods, which says nothing of who an applicant is. */
  readonly period?: string;
}

type Labelled = Sample & { readonly outcomes?: OutcomeLists; readonly notes?: readonly string[] };
type Roles = Pick<RowAccount, "definition" | "barred">;

/** A sample with only the columns that a model may learn from, and any that are `kept`. */
export function predictorsOf(sample: Sample, { definition, barred }: Roles, ...kept: (string | undefined)[]): Sample {
  const { target, weight, frequency } = definition;
  const others = new Set([target, weight, frequency, ...barred.map(({ name }) => name)]);
  return { ...sample, columns: sample.columns.filter(({ name }) => !others.has(name) || kept.includes(name)) };
}

/** The columns on which copies of one applicant agree. They do not depend on which unsafe ones are allowed. */
export function copyCandidates<C extends { readonly name: string }>(
  columns: readonly C[],
  { definition: { target, weight, frequency }, barred }: Roles,
  period?: string,
): C[] {
  const others = new Set([
    target,
    weight,
    frequency,
    period,
    ...barred.flatMap(({ name, unsafe }) => (unsafe ? [] : name)),
  ]);
  return columns.filter(({ name }) => !others.has(name));
}

/** The rows of a sample that stay together, if any do: each customer's, and the copies of each applicant. */
export function groupsOf(sample: Sample, roles: Roles, period?: string): Groups | undefined {
  const { group } = roles.definition;
  const columns = copyCandidates(sample.columns, roles, period);
  return groupsIn(
    { ...sample, columns },
    group === undefined ? undefined : columnOf(sample, group, { option: "group" }),
  );
}

/** The same, except that it may give none where they are too few to affect a test. That is far quicker to see. */
export function commonGroupsOf(sample: Sample, roles: Roles, period?: string): Groups | undefined {
  const columns = copyCandidates(sample.columns, roles, period);
  const areFew = roles.definition.group === undefined && hasFewAlike({ ...sample, columns });
  return areFew ? undefined : groupsOf(sample, roles, period);
}

function label(table: Table, definition: Definition, outcome: DrawOptions["outcome"]): Labelled {
  const { columns, origin } = table;
  const { target, bad, good, weight, frequency, clip } = definition;
  const isShare = definition.outcome === "share";
  if (isShare && (bad ?? good) !== undefined)
    throw new OptionError(
      `A share has no ${optionName(bad === undefined ? "good" : "bad")} outcome to name.`,
      "outcome",
    );
  if (clip && !isShare) throw new OptionError(`${optionName("clip")} needs ${optionName("outcome")} share.`, "clip");
  if (isShare && outcome !== "unused" && target !== undefined)
    return { ...labelShares(table, { target, weight, frequency, clip }), columns, origin };
  try {
    if (outcome === "required" && target === undefined)
      throw new OptionError(`Name the outcome with ${optionName("target")}.`, "target");
    if (outcome !== "unused" && target !== undefined)
      return { ...labelRows(table, { target, bad, good, weight, frequency }), columns, origin };
  } catch (error) {
    if (outcome === "required" || !(error instanceof InputError)) throw error;
  }
  return { ...unlabelledRows(table, { weight, frequency }), columns, origin };
}

function sideOf({ rows, bad, weights, target, shares }: Sample): Side {
  const has = (outcome: number): boolean => bad.some((value, row) => value === outcome && weights?.values[row] !== 0);
  const loans = weights?.kind === "frequency" ? sum(weights.values) : rows;
  if (shares && rows > 0) return { loans, lacks: shares.spread.variance ? undefined : "shares that differ" };
  return { loans, lacks: lackOf(has(0), has(target.column === "" ? 0 : 1)) };
}

function splitByTime(samples: Samples, from: string, groups?: Groups): Samples {
  const { training: all, definition } = samples;
  const column = columnOf(all, dateName(definition), { option: "date" });
  const [undated] = rowsWhere(all.rows, (row) => valueAt(column, row) === null);
  if (undated !== undefined) throw undatedError(rowPlace(all.origin, undated), column.name);
  const isLate = lateTest(column, from);
  const early = rowsWhere(all.rows, (row) => !isLate(row));
  const known = new Set(groups ? early.map((row) => groups[row]).filter((each) => each >= 0) : []);
  const late = rowsWhere(all.rows, (row) => isLate(row) && !known.has(groups?.[row] ?? -1));
  const [training, outOfTime] = [takeSample(all, early), takeSample(all, late)];
  const waterfall = afterOutOfTime(samples.waterfall, definition, sideOf(training), sideOf(outOfTime));
  return { ...samples, training, outOfTime, waterfall };
}

/** Rows are sorted by every column, so that leaving one out, which is often tried, does not change the test sample. */
function holdOut(samples: Samples, share: number, seed: number, groups?: Groups): Samples {
  const all = samples.training;
  const rowsOf = partitionRows(predictorsOf(all, { ...samples, barred: [] }), [1 - share, share], { seed, groups });
  const part = (wanted: number): Sample =>
    takePart(
      all,
      rowsOf((each) => each === wanted),
    );
  const [training, test] = [part(0), part(1)];
  return { ...samples, training, test, waterfall: afterHoldout(samples.waterfall, sideOf(training), sideOf(test)) };
}

/** The step that takes out of a test table the rows of customers whom the model learns from. */
function knownCustomers(training: Sample, test: Table, group: string): Filter {
  const [known, own] = [training, test].map((table) => columnOf(table, group, { option: "group" }));
  const seen = new Set(Array.from(training.bad, (_, row) => valueAt(known, row)?.toString()));
  seen.delete(undefined);
  return {
    kind: "excluded",
    step: `Of a ${group} with training rows`,
    removes: (row) => seen.has(valueAt(own, row)?.toString()),
  };
}

/** The same for copies of applicants, if there are any. */
function knownApplicants(samples: Samples, test: Table, period?: string): Filter[] {
  const { training, definition } = samples;
  const columns = copyCandidates(training.columns, samples, period);
  const isCopy = copiesOfTraining({ ...training, columns }, test, definition.frequency);
  return isCopy ? [{ kind: "excluded", step: "A copy of a training applicant", removes: (row) => isCopy[row] }] : [];
}

function withTestTable(samples: Samples, raw: Table, period?: string): Samples {
  const { training, definition, derived } = samples;
  try {
    const { table } = deriveColumns(raw, derived);
    const known = definition.group === undefined ? [] : [knownCustomers(training, table, definition.group)];
    const population = populationOf(table, definition, [...known, ...knownApplicants(samples, table, period)]);
    const { notes = [], ...test } = label(population.table, definition, "required");
    const clipped = samples.clipped?.concat(notes.map((note) => `In the test table, ${note}`));
    return { ...samples, test, clipped, testWaterfall: population.waterfall };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`In the ${optionName("test")} table: ${error.message}`, error.option);
  }
}

/**
 * The one way from a table to its samples: derives columns, takes rows out, labels and weighs the rest, holds some
 * back, and accounts for every row.
 */
export function drawSamples(raw: Table, given: Definition, options: DrawOptions = {}): Samples {
  const { derived = [], test, outcome = "required", seed = 1, period } = options;
  const { holdout, outOfTimeFrom, exclusions = [], indeterminate = [] } = given;
  if (test && holdout !== undefined)
    throw new OptionError(`Give ${optionName("test")} or ${optionName("holdout")}, not both.`, "holdout");
  const table = derived.length > 0 ? deriveColumns(raw, derived).table : raw;
  const barred = barredColumns(table, { ...given, period }, derived);
  const population = populationOf(table, given, [], options.mayBeRecent);
  const { outcomes, notes, ...training } = label(population.table, given, outcome);
  const definition = outcomes ? { ...given, bad: outcomes.bad, good: outcomes.good } : given;
  const warnings = [
    ...unmatchedValues(table, [...exclusions, ...indeterminate]),
    ...population.warnings,
    ...(outcomes?.warnings ?? []),
  ];
  let samples: Samples = {
    definition,
    derived,
    barred,
    training,
    waterfall: population.waterfall,
    warnings,
    clipped: notes,
  };
  const groups = (): Groups | undefined => groupsOf(samples.training, samples, period);
  if (outOfTimeFrom !== undefined) samples = splitByTime(samples, outOfTimeFrom, given.panel ? undefined : groups());
  if (holdout !== undefined) samples = holdOut(samples, holdout, seed, groups());
  return test ? withTestTable(samples, test, period) : samples;
}

/** The rejects that belong with the training rows: exclusions and the date apply to them where they have the columns. */
export function rejectsIn(raw: Table, { definition, derived }: RowAccount): { table: Table; waterfall: Waterfall } {
  const { table } = deriveColumns(raw, derived);
  const { date, outOfTimeFrom: from } = definition;
  const find = (name?: string) => table.columns.find((column) => column.name === name);
  const exclusions = definition.exclusions?.filter(({ when }) => when.every(({ column }) => find(column)));
  const dates = find(date);
  const late: Filter[] =
    dates && from !== undefined
      ? [{ kind: "held back", step: `Out of time, from ${from}`, removes: lateTest(dates, from) }]
      : [];
  return populationOf(table, { exclusions }, late);
}

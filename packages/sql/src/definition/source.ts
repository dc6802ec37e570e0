// A table under a definition. It takes the steps of `drawSamples` of @scorecard/sample, and leaves the rows where they are.
import { type Formula, pickOptions, quote } from "@scorecard/runtime";
import {
  type Account,
  barredColumns,
  type CodesOf,
  columnsNamed,
  type Definition,
  type DesignEffect,
  definitionFields,
  discounted,
  type ResidualEffect,
  type RowRule,
  type Source,
} from "@scorecard/sample";
import { afterHoldout, afterOutOfTime, copyCandidates, dateName, stepNote } from "@scorecard/sample/parts";
import { assignOtherRoles, columnOf, type MarkerOptions, type OutcomeLists } from "@scorecard/table";
import type { Database } from "../drivers/database";
import { tableSql } from "../expressions/names";
import { checkReadable, isReadable, storedColumns, type TypedColumn, typeColumns } from "../source/columns";
import { engineFor } from "../source/engine";
import type { Relation } from "../source/scan";
import { once, partOver, sourceOver, surveyOf } from "../source/survey";
import { learnFormulasIn, type StatedTypes, statedTypes, tableRows, withFormulas } from "./columns";
import { designEffectIn, groupingOf, residualEffectIn } from "./groups";
import { sideIn, splitByTimeIn } from "./held-back";
import { withCells } from "./layers";
import { partitionIn } from "./partition";
import { populationIn } from "./population";
import { unmatchedIn } from "./rules";

export interface SqlSourceOptions extends Definition, MarkerOptions, StatedTypes {
  readonly special?: readonly (number | string)[];
  /** Read only these columns and `inputs`, besides those that the definition names. */
  readonly columns?: readonly string[];
  /** A model's formulas, in place of `derive`. */
  readonly derived?: readonly Formula[];
  /** The special codes of the columns that `derive` reads. By default they are the numbers of `special` and any evident ones. */
  readonly codesOf?: CodesOf;
  readonly seed?: number;
  /** A column of periods, which says nothing of who an applicant is. */
  readonly period?: string;
  /** For later rows under a model's definition, of which no column is barred: whether their outcome is used. */
  readonly later?: "labelled" | "unlabelled";
}

/** The training rows, with the rest of what a definition makes of a table. */
export interface SqlSource extends Source {
  readonly account: Account;
  /** Which rows were left out or held back. */
  readonly notes: readonly string[];
  readonly outcomes?: OutcomeLists;
  readonly test?: Source;
  readonly outOfTime?: Source;
  /** The type of each column that was read or derived. */
  readonly columns: readonly Pick<TypedColumn, "name" | "type">[];
  /** A warning for each value that some rules list and no training row has. */
  unmatched(rules: readonly RowRule[]): Promise<string[]>;
  /** Whether any training rows stay together, as a customer's or as copies. */
  hasGroups(): Promise<boolean>;
  /** How much less evidence the training rows are for that. */
  designEffect(): Promise<DesignEffect>;
  /** The same for a fit, under a model. */
  readonly residualEffect: ResidualEffect;
  /** The folds that rows in memory with these predictors would get, which keep each group whole. */
  folds(count: number, predictors: readonly string[]): Promise<{ training: Source; test: Source }[]>;
}

export async function columnNames(database: Database, table: string): Promise<string[]> {
  const engine = engineFor(database.dialect);
  return (await storedColumns(database, engine, tableSql(engine, table))).map((column) => column.name);
}

/** Types the columns that are needed, and derives more. A random split sorts by all of them, even excluded ones. */
async function readTable(database: Database, table: string, options: SqlSourceOptions) {
  const { target, weight, frequency, date, derive, holdout, exclude = [], special = [] } = options;
  const engine = engineFor(database.dialect);
  const from = tableSql(engine, table);
  const stored = await storedColumns(database, engine, from);
  const stated = statedTypes(stored, options);
  for (const { name, storage } of stored) {
    if (name === target && storage === "text") stated.set(name, "category");
    if (name === weight || name === frequency) stated.set(name, "number");
  }
  const named = [...columnsNamed(options), date, ...(options.inputs ?? []).map(({ name }) => name)];
  const isAsked = (name: string): boolean => options.columns?.includes(name) ?? !exclude.includes(name);
  const needed = stored.filter(({ name }) => derive || holdout !== undefined || named.includes(name) || isAsked(name));
  const notMissing = [...(options.notMissing ?? []), ...special.map(String)];
  const typed = await typeColumns(database, engine, from, needed, stated, { ...options, notMissing });

  const tested = typed.filter(
    (column) => column.storage === "text" && isReadable(column) && columnsNamed(options).includes(column.name),
  );
  const raw = withCells(
    tableRows({ database, engine, from }, stored, typed),
    tested.map(({ name }) => name),
  );
  const { codesOf = () => ({ special: special.filter((code) => typeof code === "number"), detectCodes: true }) } =
    options;
  const derived = derive ? await learnFormulasIn(raw, typed, derive, codesOf) : (options.derived ?? []);
  const rows = withFormulas(raw, derived);
  const namesOf = (columns: readonly { name: string }[]) => [
    ...new Set([...columns, ...derived].map(({ name }) => name)),
  ];
  const all = { columns: namesOf(stored).map((name) => ({ name })) };
  const outcome = target === undefined ? undefined : columnOf(all, target, { option: "target" });
  const { weights } = assignOtherRoles(all, { weight, frequency }, outcome);
  for (const { reason, when } of [...(options.exclusions ?? []), ...(options.indeterminate ?? [])])
    for (const { column } of when) columnOf(all, column, `the rule ${quote(reason)}`);
  return {
    rows: { ...rows, weight: weights && { kind: weights.kind, sql: rows.cell(weights.column.name, "number") } },
    all,
    columns: namesOf(typed).map(rows.column),
    derived,
  };
}

/** The rows of a table or view as a source. Only sums and count tables leave the database, and nothing is written. */
export async function sqlSource(database: Database, table: string, options: SqlSourceOptions = {}): Promise<SqlSource> {
  const given: Definition = pickOptions(definitionFields, options);
  const { target, weight, frequency, group, holdout, outOfTimeFrom } = given;
  const { seed = 1, period, later } = options;
  const { rows, all, columns, derived } = await readTable(database, table, options);
  const barred = later ? [] : barredColumns(all, { ...given, period }, derived);
  const others = columns.filter(({ name }) => ![target, weight, frequency].includes(name));
  const isBarred = new Set(barred.map(({ name }) => name));
  const predictors = others.filter(({ name }) => !isBarred.has(name));
  for (const column of later ? [] : predictors) if (column.type === "number") checkReadable(column);

  const isLabelled = target !== undefined && later !== "unlabelled";
  const population = await populationIn(rows, given, isLabelled);
  const { outcomes, warnings } = population;
  const definition = outcomes ? { ...given, bad: outcomes.bad, good: outcomes.good } : given;
  const candidates = copyCandidates(columns, { definition, barred }, period).map(({ name }) => name);
  const groupsIn = (some: Relation) => groupingOf(some, candidates, group);
  const sidesOf = async (one: Relation, other: Relation) =>
    [await sideIn(one, isLabelled), await sideIn(other, isLabelled)] as const;

  let { rows: training, waterfall } = population;
  let outOfTime: Relation | undefined;
  let test: Relation | undefined;
  if (outOfTimeFrom !== undefined) {
    const grouping = given.panel ? undefined : await groupsIn(training);
    [training, outOfTime] = await splitByTimeIn(training, dateName(given), outOfTimeFrom, grouping);
    waterfall = afterOutOfTime(waterfall, given, ...(await sidesOf(training, outOfTime)));
  }
  if (holdout !== undefined) {
    const names = others.map(({ name }) => name);
    const rowsOf = await partitionIn(training, names, [1 - holdout, holdout], {
      seed,
      grouping: await groupsIn(training),
    });
    [training, test] = [rowsOf((part) => part === 0), rowsOf((part) => part === 1)];
    waterfall = afterHoldout(waterfall, ...(await sidesOf(training, test)));
  }

  const surveyed = once(() => surveyOf(training, predictors, population.target));
  const trainingGroups = once(() => groupsIn(training));
  const designEffect = async () => designEffectIn(training, await trainingGroups());
  const heldBack = async (some?: Relation): Promise<Source | undefined> =>
    some && discounted(partOver(some, surveyed), await designEffectIn(some, await groupsIn(some)));
  return {
    ...sourceOver(training, surveyed),
    account: { definition, derived, barred, waterfall, warnings },
    notes: waterfall.flatMap((step) => stepNote(step) ?? []),
    outcomes,
    test: await heldBack(test),
    outOfTime: await heldBack(outOfTime),
    columns,
    unmatched: (rules) =>
      unmatchedIn(
        training,
        rules.filter(({ when }) => when.every(({ column }) => columns.some(({ name }) => name === column))),
      ),
    hasGroups: async () => (await trainingGroups()) !== undefined,
    designEffect,
    residualEffect: async (model) => residualEffectIn(training, model, await trainingGroups()),
    async folds(count, names) {
      const grouping = await trainingGroups();
      const shares = new Array(count).fill(1 / count);
      const rowsOf = await partitionIn(training, names, shares, { seed, grouping });
      const effect = await designEffect();
      return shares.map((_, fold) => ({
        training: partOver(
          rowsOf((part) => part !== fold),
          surveyed,
        ),
        test: discounted(
          partOver(
            rowsOf((part) => part === fold),
            surveyed,
          ),
          effect,
        ),
      }));
    },
  };
}

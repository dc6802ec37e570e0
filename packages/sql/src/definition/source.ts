// A table under a definition. It takes the steps of `drawSamples` of @scorecard/sample, and leaves the rows where they are.
import { pickOptions } from "@scorecard/runtime";
import {
  barredColumns,
  type Definition,
  type DesignEffect,
  definitionFields,
  discounted,
  type ResidualEffect,
  type RowAccount,
  type RowRule,
  type Source,
} from "@scorecard/sample";
import { afterHoldout, afterOutOfTime, copyCandidates, dateName, stepNote } from "@scorecard/sample/parts";
import type { OutcomeLists } from "@scorecard/table";
import type { Database } from "../drivers/database";
import { checkReadable, type TypedColumn } from "../source/columns";
import { describeRows } from "../source/describe";
import type { Relation } from "../source/scan";
import { once, partOver, sourceOver } from "../source/source";
import { designEffectIn, residualEffectIn } from "./design-effect";
import { groupingOf, withoutCopiesIn } from "./groups";
import { sideIn, splitByTimeIn } from "./held-back";
import { partitionIn } from "./partition";
import { populationIn } from "./population";
import { readTable, type SqlSourceOptions } from "./read-table";
import { unmatchedIn } from "./rules";
/** The training rows, with the rest of what a definition makes of a table. */
export interface SqlSource extends Source {
  readonly account: RowAccount;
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

  const described = once(() => describeRows(training, predictors, population.target));
  const trainingGroups = once(() => groupsIn(training));
  const designEffect = async () => designEffectIn(training, await trainingGroups());
  const heldBack = async (some?: Relation): Promise<Source | undefined> =>
    some && discounted(partOver(some, described), await designEffectIn(some, await groupsIn(some)));
  return {
    ...sourceOver(training, described),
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
    async withoutCopies() {
      const copies = (await trainingGroups())?.copies;
      return copies && partOver(withoutCopiesIn(training, copies), described);
    },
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
          described,
        ),
        test: discounted(
          partOver(
            rowsOf((part) => part === fold),
            described,
          ),
          effect,
        ),
      }));
    },
  };
}

// Steps 3 and 4 of a definition: taking rows out, and labelling and weighing the rest.
import { sum } from "@scorecard/numerics";
import { counted, InputError, optionName, quote } from "@scorecard/runtime";
import { type Definition, type Description, type Waterfall, withStep } from "@scorecard/sample";
import {
  absentOutcome,
  afterRemoval,
  outcomeAsRead,
  type Removal,
  recentLoansNote,
  removalsOf,
} from "@scorecard/sample/parts";
import { MAX_CLASSES, type OutcomeLists, outcomeKey, sortOutcomes } from "@scorecard/table";
import { caseSql } from "../expressions/cell";
import { conditionSql } from "../expressions/rule";
import type { Relation } from "../source/scan";
import { grouped, loansSql, readCell, select, where } from "./layers";
import { ruleSql, unmatchedIn } from "./rules";

/** Rows that share a spelling of the outcome, the first rule that holds on them, and whether their weight is 0. */
interface RowClass {
  readonly value: string | number | null;
  readonly key: string | null;
  readonly rule: number;
  readonly isWeightless: boolean;
  readonly rows: number;
  readonly loans: number;
  readonly wrongWeights: number;
}

/** One scan. The limit keeps the values of a column that is no outcome in the database. */
async function rowClassesOf(rows: Relation, tests: readonly string[], target?: string): Promise<RowClass[]> {
  const { double } = rows.engine;
  const w = rows.weight?.sql ?? double(1);
  const isWhole = rows.weight?.kind === "frequency" ? ` AND ${w} = floor(${w})` : "";
  const isSound = `${w} >= 0 AND ${w} <= ${double(Number.MAX_VALUE)}${isWhole}`;
  const first = caseSql(
    tests.map((test, i) => [test, String(i)]),
    "-1",
  );
  const classes = grouped(
    rows,
    [target === undefined ? "0" : readCell(rows, target), first, caseSql([[`${w} = 0`, "1"]], "0")],
    ["COUNT(*)", `SUM(${loansSql(rows)})`, `SUM(${caseSql([[isSound, "0"]], "1")})`],
  );
  const most = 2 * MAX_CLASSES * (tests.length + 1);
  const found = await select(
    classes,
    ["key0", "key1", "key2", "sum0", "sum1", "sum2"],
    `ORDER BY sum0 DESC LIMIT ${most}`,
  );
  if (found.length === most)
    throw new InputError(`The target ${quote(target)} has over ${MAX_CLASSES} values, so it is no outcome.`);
  return found.map(([cell, ...rest]) => {
    const [rule, isZero, rows, loans, wrongWeights] = rest.map(Number);
    const value = cell as RowClass["value"];
    return {
      value,
      key: value === null ? null : outcomeKey(value),
      rule,
      isWeightless: isZero === 1,
      rows,
      loans,
      wrongWeights,
    };
  });
}

function checkWeights(classes: readonly RowClass[], { weight, frequency }: Definition): void {
  const wrong = sum(classes.map((rowClass) => rowClass.wrongWeights));
  if (wrong === 0) return;
  const wanted =
    weight === undefined ? `whole numbers of 0 or more (use ${optionName("weight")} for fractions)` : "0 or more";
  throw new InputError(
    `The column ${quote(weight ?? frequency)} must be ${wanted}, with no missing values, but is not on ${counted(wrong, "row")}.`,
    weight === undefined ? "frequency" : "weight",
  );
}

/** Sorts the outcomes that are kept into bads and goods, and gives a row's as SQL. Any other's is NULL. */
function labelled(rows: Relation, kept: readonly RowClass[], target: string, definition: Definition) {
  const { engine } = rows;
  const rowsOf = (key: string | null): number =>
    sum(kept.map((rowClass) => (rowClass.key === key ? rowClass.rows : 0)));
  if (rowsOf(null) > 0)
    throw new InputError(
      `The target ${quote(target)} has no outcome on ${counted(rowsOf(null), "row")}. Leave such rows out with ${optionName("dropUnlabelled")}.`,
      "dropUnlabelled",
    );
  const commonest = [...new Set(kept.map(({ key }) => key as string))].sort((a, b) => rowsOf(b) - rowsOf(a));
  const outcomes = sortOutcomes(target, commonest, definition);
  const branches = [1, 0].map((outcome): [string, string] => {
    const own = kept.filter(({ key }) => Number(outcomes.bad.includes(key as string)) === outcome);
    if (own.every((rowClass) => rowClass.isWeightless))
      throw new InputError(`Every row of one outcome of ${quote(target)} has a weight of 0.`);
    return [hasValue(rows, target, own), engine.double(outcome)];
  });
  return { bad: caseSql(branches), outcomes };
}

function hasValue(rows: Relation, target: string, classes: readonly RowClass[]): string {
  const values = [...new Set(classes.flatMap(({ value }) => value ?? []))];
  const condition = { column: target, in: values, missing: classes.some(({ value }) => value === null), exact: true };
  return conditionSql(rows.engine, condition, rows.typeOf(target), readCell(rows, target));
}

export interface SqlPopulation {
  readonly rows: Relation;
  readonly target: Description["target"];
  readonly outcomes?: OutcomeLists;
  readonly waterfall: Waterfall;
  readonly warnings: readonly string[];
}

/** The rows that count, with their waterfall. Unless `isLabelled`, every row counts as good. */
export async function populationIn(all: Relation, definition: Definition, isLabelled: boolean): Promise<SqlPopulation> {
  const { target } = definition;
  const removals = removalsOf(definition);
  const rules = removals.flatMap(({ rule }) => rule ?? []);
  const tests = await Promise.all(rules.map((rule) => ruleSql(all, rule)));
  const byOutcome = removals.filter(({ outcome }) => outcome !== undefined);
  const read = isLabelled || byOutcome.length > 0 ? target : undefined;
  const classes = await rowClassesOf(all, tests, read);

  const missingValues = read === undefined ? undefined : all.column(read).missingValues;
  const removes = (removal: Removal, rowClass: RowClass): boolean => {
    const { rule, outcome } = removal;
    if (rule) return rowClass.rule === removals.indexOf(removal);
    if (outcome === undefined) return rowClass.isWeightless;
    return rowClass.key === outcomeAsRead(outcome, missingValues);
  };
  const has = (removal: Removal): boolean => classes.some((rowClass) => removes(removal, rowClass));
  const loansOf = (some: readonly RowClass[]): number => sum(some.map(({ loans }) => loans));
  const dropped = classes.filter((rowClass) => byOutcome.some((removal) => removes(removal, rowClass)));
  const note = !isLabelled && recentLoansNote(loansOf(dropped), loansOf(classes));
  if (note) {
    const population = await populationIn(all, { ...definition, target: undefined }, false);
    return { ...population, warnings: [...population.warnings, note] };
  }
  let [kept, waterfall] = [classes, withStep([], "read", "Rows read", loansOf(classes))];
  for (const removal of removals.filter((each) => each.rule || byOutcome.includes(each) || has(each))) {
    kept = kept.filter((rowClass) => !removes(removal, rowClass));
    waterfall = afterRemoval(waterfall, removal, loansOf(kept), kept.length === 0 && classes.length > 0);
  }

  const labels = isLabelled && target !== undefined ? labelled(all, kept, target, definition) : undefined;
  checkWeights(kept, definition);
  const left = [
    ...tests,
    ...(dropped.length > 0 ? [hasValue(all, read as string, dropped)] : []),
    ...(classes.some((rowClass) => rowClass.isWeightless) ? [`${all.weight?.sql} = 0`] : []),
  ];
  return {
    rows: { ...(left.length > 0 ? where(all, `NOT (${left.join(" OR ")})`) : all), bad: labels?.bad ?? all.bad },
    target: labels ? { column: target as string, bad: labels.outcomes.bad.join(", ") } : { column: "", bad: "" },
    outcomes: labels?.outcomes,
    waterfall,
    warnings: [
      ...(await unmatchedIn(all, rules)),
      ...byOutcome.filter((removal) => removal.outcome !== null && !has(removal)).map(absentOutcome),
      ...(labels?.outcomes.warnings ?? []),
    ],
  };
}

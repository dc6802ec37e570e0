// Plain arrays, as someone who installs only this package has them.
import { tableOf } from "@scorecard/ols";
import { InputError, OptionError, quote } from "@scorecard/runtime";
import {
  badOutcome,
  type Column,
  castRoles,
  classesOf,
  columnFrom,
  evidentBad,
  outcomeKey,
  type Roles,
  type Table,
  valueAt,
  weightsFrom,
} from "@scorecard/table";
import { type ClassName, checkDataset, type Dataset, forcedColumns } from "./dataset";

/** Rows as arrays, whose columns are named x1, x2, …; rows as objects; an array for each column; or a table. */
export type Predictors = Parameters<typeof tableOf>[0];

export interface RowOptions {
  /** Sampling weights: how many rows each sampled row stands for. */
  readonly weights?: ArrayLike<number>;
  /** Counts of identical rows. */
  readonly frequencies?: ArrayLike<number>;
  /** The class that means bad. Not needed for 0/1, true/false or good/bad. */
  readonly bad?: ClassName;
}

/** The classes of a target of any number of them, in their own spelling and in order, but for bad last of two. */
function labelClasses(
  target: Column,
  bad?: ClassName,
  origin?: Table["origin"],
): Pick<Dataset, "labels" | "classes" | "bad"> {
  const { names, codes: labels } = classesOf(target, origin);
  const badName = bad === undefined ? evidentBad(names) : outcomeKey(String(bad));
  if (names.length < 2) badOutcome(target.name, names, badName);
  if (badName !== undefined && !names.includes(badName)) {
    throw new InputError(`The target ${quote(target.name)} has no class ${quote(bad)} to count as bad.`);
  }
  if (names.length === 2 && names[0] === badName) {
    names.reverse();
    for (let row = 0; row < labels.length; row++) labels[row] ^= 1;
  }
  const classes = names.map((_, label) => valueAt(target, labels.indexOf(label)) as ClassName);
  return { labels, classes, bad: badName === undefined ? undefined : names.indexOf(badName) };
}

/** Predictors and their classes as a dataset. The caller chose the columns, so no numeric one is left out. */
export function datasetFrom(x: Predictors, y: ArrayLike<ClassName>, options: RowOptions = {}): Dataset {
  const { weights, frequencies } = options;
  if (weights && frequencies) throw new OptionError("Give weights or frequencies, not both.");
  const table = tableOf(x);
  const given = weights ?? frequencies;
  for (const [name, values] of Object.entries({ classes: y, weights: given ?? y })) {
    if (values.length !== table.rows)
      throw new InputError(`There are ${table.rows} rows but ${values.length} ${name}.`);
  }
  const labelled = labelClasses(columnFrom("y", y), options.bad);
  return checkDataset(
    {
      ...table,
      ...labelled,
      classes: labelled.classes.map((_, label) => y[labelled.labels.indexOf(label)]),
      weights: given && weightsFrom(columnFrom("weights", given), weights ? "sampling" : "frequency"),
    },
    (column) => column.type === "number",
  );
}

/** A table whose target may have any number of classes as a dataset. */
export function multiclassDataset(table: Table, roles: Roles, force: readonly string[] = []): Dataset {
  const { target, weights, predictors } = castRoles(table, roles);
  const labelled = labelClasses(target, roles.bad, table.origin);
  return checkDataset(
    {
      rows: table.rows,
      columns: predictors,
      ...labelled,
      weights: weights && weightsFrom(weights.column, weights.kind, table.origin),
      target:
        labelled.bad === undefined ? undefined : { column: target.name, bad: String(labelled.classes[labelled.bad]) },
    },
    forcedColumns(table, force),
  );
}

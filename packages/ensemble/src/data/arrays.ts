// Datasets of any number of classes, from plain arrays or from a table.
import { InputError, quote } from "@scorecard/runtime";
import {
  assignRoles,
  badOutcome,
  type Column,
  classesOf,
  evidentBad,
  outcomeKey,
  type Predictors,
  type Roles,
  type RowOptions,
  readColumn,
  readPredictors,
  readWeights,
  refuseStrayText,
  type Table,
  valueAt,
  weightsFrom,
} from "@scorecard/table";
import { type ClassName, checkDataset, type Dataset, forcedColumns } from "./dataset";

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
    throw new InputError(`The target ${quote(target.name)} has no class ${quote(bad)} to count as bad.`, "bad");
  }
  if (names.length === 2 && names[0] === badName) {
    names.reverse();
    for (let row = 0; row < labels.length; row++) labels[row] ^= 1;
  }
  const classes = names.map((_, label) => valueAt(target, labels.indexOf(label)) as ClassName);
  return { labels, classes, bad: badName === undefined ? undefined : names.indexOf(badName) };
}

/** Rows with whichever classes they hold, where it need not be known which is bad. */
export function classedRows(table: Table, y: ArrayLike<ClassName>, options: RowOptions): Dataset {
  const { labels, classes, bad } = labelClasses(readColumn("y", y, table.rows), options.bad);
  if (classes.length > 2 && classes.some((name) => typeof name === "number" && !Number.isInteger(name))) {
    throw new InputError('"y" must hold classes, but it is continuous. These models classify, and do not regress.');
  }
  const spelt = classes.map((_, label) => y[labels.indexOf(label)]);
  const rows = { ...table, labels, classes: spelt, bad, weights: readWeights(options, table.rows) };
  return checkDataset(rows, (column) => column.type === "number");
}

/**
 * Reads predictors and their classes into a dataset, which `learners`, `search` and `crossValidate` take. Identifiers,
 * free text and dates are left out, and every numeric column is kept.
 *
 * @example
 * const data = datasetFrom({ income: [20, 35, 50, 80] }, [1, 1, 0, 0], { weights: [1, 1, 10, 10] });
 */
export function datasetFrom(X: Predictors | Table, y: ArrayLike<ClassName>, options: RowOptions = {}): Dataset {
  const table = readPredictors(X);
  if (table !== X) table.columns.forEach(refuseStrayText);
  const data = classedRows(table, y, options);
  // Scores, trends and recall are all about the second class, which must not be bad by its place in the alphabet.
  if (data.classes.length === 2 && data.bad === undefined) badOutcome("y", data.classes.map(String), undefined);
  return data;
}

/** A table whose target may have any number of classes as a dataset. */
export function multiclassDataset(table: Table, roles: Roles, force: readonly string[] = []): Dataset {
  const { target, weights, predictors } = assignRoles(table, roles);
  const labelled = labelClasses(target, roles.bad, table.origin);
  const { bad, classes } = labelled;
  const rows = {
    rows: table.rows,
    columns: predictors,
    ...labelled,
    weights: weights && weightsFrom(weights.column, weights.kind, table.origin),
    target: bad === undefined ? undefined : { column: target.name, bad: String(classes[bad]) },
  };
  return checkDataset(rows, forcedColumns(table, force));
}

import { type Given, InputError, OptionError, optionName, quote, shape, type Values } from "@scorecard/runtime";
import {
  assignOtherRoles,
  assignRoles,
  type Column,
  type ColumnValues,
  columnOf,
  type Predictors,
  type RowOptions,
  readColumn,
  readNumbers,
  readPredictors,
  readWeights,
  roleFields,
  type Table,
  weightsFrom,
} from "@scorecard/table";

export type Weighting = "sampling" | "frequency" | "precision";

/** The columns of a regression by role, from a table or from arrays. */
export interface Inputs {
  readonly rows: number;
  readonly target: Column;
  readonly bad?: string;
  readonly predictors: readonly Column[];
  readonly offset?: Column;
  readonly weights?: { readonly kind: Weighting; readonly values: Float64Array };
}

/** The options of a fit to a table that name its columns. */
export const columnFields = {
  ...roleFields,
  precision: shape.optional(shape.text("For weighted least squares, a column of inverse variances.")),
  offset: shape.optional(shape.text("A column that is added to each prediction, or log-odds, as it is.")),
};

/** The options of a fit to arrays that describe its rows. */
export interface RegressionRows extends RowOptions, Pick<Given<typeof roleFields>, "exclude"> {
  /** For weighted least squares: the inverse of each row's variance. */
  readonly precision?: ArrayLike<number | string>;
  /** Added to each row's prediction, or log-odds, as it is. */
  readonly offset?: ArrayLike<number | string>;
}

const checkedLater = shape.optional(shape.anything("Checked when the arrays are read."));

/** The keys of `RegressionRows`. */
export const arrayFields = {
  exclude: roleFields.exclude,
  bad: checkedLater,
  weights: checkedLater,
  frequencies: checkedLater,
  precision: checkedLater,
  offset: checkedLater,
};

/** The name that a fit records for an offset that was given as an array. */
export const ARRAY_OFFSET = "(offset)";

function weightsOf(others: Inputs["weights"], precision?: Column): Inputs["weights"] {
  if (!precision) return others;
  if (others) {
    throw new OptionError(
      `${optionName("precision")} goes with neither sampling weights nor frequencies.`,
      "precision",
    );
  }
  return { kind: "precision", values: weightsFrom(precision, "sampling", undefined, "precision").values };
}

export function inputsOfTable(table: Table, settings: Values<typeof columnFields>): Inputs {
  const { target, weights, predictors } = assignRoles(table, settings);
  const [precision, offset] = (["precision", "offset"] as const).map((option) => {
    const column = settings[option] === undefined ? undefined : columnOf(table, settings[option], { option });
    if (column !== target) return column;
    throw new InputError(`${quote(target.name)} cannot be both the target and the ${option}.`, option);
  });
  return {
    rows: table.rows,
    target,
    bad: settings.bad,
    predictors: predictors.filter((column) => column !== offset && column !== precision),
    offset,
    weights: weightsOf(weights && weightsFrom(weights.column, weights.kind), precision),
  };
}

export function inputsOfArrays(X: Predictors, y: ColumnValues, options: RegressionRows): Inputs {
  const table = readPredictors(X);
  const target = readColumn("y", y, table.columns.length > 0 ? table.rows : undefined);
  const rows = y.length;
  const read = (option: "precision" | "offset", name: string): Column | undefined =>
    options[option] && { name, type: "number", values: readNumbers(option, options[option], rows, option) };
  return {
    rows,
    target,
    bad: options.bad?.toString(),
    predictors: assignOtherRoles(table, { exclude: options.exclude }).predictors,
    offset: read("offset", ARRAY_OFFSET),
    weights: weightsOf(readWeights(options, rows), read("precision", "precision")),
  };
}

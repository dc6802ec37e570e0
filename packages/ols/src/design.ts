import { allocate, sum } from "@scorecard/numerics";
import { InputError, OptionError, optionName, quote } from "@scorecard/runtime";
import { type Column, gather, labelRows, rowsWhere, takeColumn } from "@scorecard/table";
import { type Encoded, type Encoding, encode, encodingOf } from "./encoding";
import { centreOf, type Frame, type Scaling, standardize } from "./frame";
import type { Inputs, Weighting } from "./inputs";
import { INTERCEPT, type ModelKind } from "./measures";
import { findMissing } from "./missing";
import type { ModelSettings } from "./options";

/** One of MacKinnon and White's forms of the sandwich estimator. */
export type SandwichForm = NonNullable<ModelSettings["sandwich"]>;

/** The column that a regression explains. */
export interface RegressionTarget {
  readonly column: string;
  /** For a target of two outcomes, the one that counts as 1. */
  readonly bad?: string;
  /** True for the outcome of a fractional logit. */
  readonly share?: true;
  readonly scaling?: Scaling;
}

/** A table made ready for fitting. Its columns start with the intercept, if there is one. */
export interface Design extends Frame {
  readonly model: ModelKind;
  readonly intercept: boolean;
  readonly variables: readonly (Omit<Encoded, "regressor"> & { readonly scaling?: Scaling })[];
  readonly encodings: readonly Encoding[];
  readonly target: RegressionTarget;
  /** The target as numbers. For `ols`, the offset has been taken from it. */
  readonly response: Float64Array;
  readonly offset?: { readonly column: string; readonly values: Float64Array };
  readonly weighting?: Weighting;
  readonly robust: boolean;
  readonly sandwich: SandwichForm;
  /** Real rows: the sum of the frequencies, or else the number of rows. */
  readonly count: number;
  readonly droppedRows: number;
  readonly warnings: readonly string[];
}

function numbersOf(column: Column, role: string): Float64Array {
  if (column.type === "number") return column.values;
  const text = column.type === "category" ? column.levels.find((level) => Number.isNaN(Number(level))) : undefined;
  throw new InputError(
    `The ${role} ${quote(column.name)} must hold numbers${text ? `, but has ${quote(text)}` : ""}.`,
    role,
  );
}

/** The inputs without the rows of weight 0 and, if the user allows, those with missing values. */
function usableRows({ rows, target, offset, predictors, weights }: Inputs, dropMissing: boolean) {
  if (rows === 0) throw new InputError("The table has no rows.");
  const missing = findMissing([target, ...(offset ? [offset] : []), ...predictors], rows, weights?.values);
  const where = `missing or infinite values in ${missing.places}`;
  if (missing.count > 0 && !dropMissing) {
    throw new InputError(
      `There are ${where}. Fill them, name the columns in ${optionName("exclude")}, or leave out those rows with ${optionName("dropGaps")}.`,
      "dropGaps",
    );
  }
  const whole = missing.count === 0 && !weights?.values.includes(0);
  const kept = whole ? undefined : rowsWhere(rows, (row) => !missing.marks[row] && weights?.values[row] !== 0);
  if (kept?.length === 0) throw new InputError(`No row is left, because of ${where}.`);
  const take = (column: Column): Column => (kept ? takeColumn(column, kept) : column);
  return {
    rows: kept?.length ?? rows,
    target: take(target),
    offset: offset && { column: offset.name, values: numbersOf(take(offset), "offset") },
    weights: weights && kept ? gather(weights.values, kept, new Float64Array(kept.length)) : weights?.values,
    weighting: weights?.kind,
    predictors: predictors.map(take),
    droppedRows: missing.count,
    warnings: missing.count > 0 ? [`Left out ${missing.count} of ${rows} rows for ${where}.`] : [],
  };
}

const isFraction = (value: number): boolean => value > 0 && value < 1;

/** Checks that a target is what the option `outcome` says. */
function checkOutcome(column: Column, { model, outcome, bad }: ModelSettings & Pick<Inputs, "bad">): void {
  const [name, option] = [quote(column.name), `${optionName("outcome")} share`];
  const values = column.type === "number" ? column.values : undefined;
  const outside = (): number | undefined => values?.find((value) => value < 0 || value > 1);
  if (outcome !== "share") {
    if (model === "ols" || bad !== undefined || !values?.some(isFraction) || outside() !== undefined) return;
    throw new InputError(`The target ${name} holds fractions. For a fractional logit, use ${option}.`, "outcome");
  }
  if (model === "ols") throw new OptionError(`${option} needs ${optionName("model")} logit.`, "outcome");
  if (bad !== undefined) throw new OptionError(`${optionName("bad")} does not go with ${option}.`, "bad");
  if (outside() !== undefined) {
    throw new InputError(`A share lies from 0 to 1, but the target ${name} has ${outside()}.`, "outcome");
  }
}

/** Least squares takes any numbers, and a fractional logit shares. Otherwise the target has two outcomes, and the bad one is 1. */
function responseOf(
  column: Column,
  rows: number,
  settings: ModelSettings & Pick<Inputs, "bad">,
  offset?: Float64Array,
): Pick<Design, "target" | "response"> {
  const linear = settings.model === "ols";
  checkOutcome(column, settings);
  const share = settings.outcome === "share";
  const numeric =
    share || (linear && settings.bad === undefined && (column.type !== "category" || new Set(column.codes).size > 2));
  const sample = numeric
    ? undefined
    : labelRows({ rows, columns: [column] }, { target: column.name, bad: settings.bad });
  const response = allocate(Float64Array, rows);
  response.set(sample?.bad ?? numbersOf(column, "target"));
  if (linear && offset) for (let row = 0; row < rows; row++) response[row] -= offset[row];
  if (
    response.every((value) => value === response[0]) &&
    (settings.intercept || settings.normalize || share || response[0] === 0)
  ) {
    throw new InputError(`The target ${quote(column.name)} is the same on every row, so there is nothing to explain.`);
  }
  return { response, target: sample?.target ?? { column: column.name, ...(share && { share }) } };
}

/** Sampling weights are scaled to a mean of 1, so that they add no evidence. */
function scaledWeights(
  given: Float64Array | undefined,
  weighting: Weighting | undefined,
  rows: number,
): Pick<Design, "weights" | "count"> {
  if (!given) return { count: rows };
  const total = sum(given);
  const weights = allocate(Float64Array, rows);
  for (let row = 0; row < rows; row++)
    weights[row] = weighting === "sampling" ? (given[row] / total) * rows : given[row];
  return { weights, count: weighting === "frequency" ? total : rows };
}

export function designOf(inputs: Inputs, settings: ModelSettings): Design {
  const { target, predictors, ...usable } = usableRows(inputs, settings.dropGaps);
  const { model, normalize, special } = settings;
  const { rows, weighting } = usable;
  if (weighting === "precision" && model === "logit") {
    throw new OptionError(`${optionName("precision")} is for least squares only.`, "precision");
  }
  const { weights, count } = scaledWeights(usable.weights, weighting, rows);
  const intercept = normalize ? model === "logit" : settings.intercept;
  // With no intercept to stand for a reference category, the first text column needs every indicator.
  const full = intercept || normalize ? undefined : predictors.find((column) => column.type === "category");
  const encodings = predictors.map((column) => encodingOf(column, special, weights, column === full));
  const encoded = predictors.flatMap((column, j) => encode(column, encodings[j]));
  const terms = [
    ...(intercept ? [{ name: INTERCEPT, regressor: null }] : []),
    ...(normalize ? encoded.map((term) => ({ ...term, ...standardize(term.regressor, rows, weights) })) : encoded),
  ];
  const seen = new Set<string>();
  const repeated = terms.find(({ name }) => seen.size === seen.add(name).size);
  if (repeated) throw new InputError(`Two terms would be named ${quote(repeated.name)}. Rename a column.`);
  const outcome = responseOf(target, rows, { ...settings, bad: inputs.bad }, usable.offset?.values);
  const scaled = normalize && model === "ols" ? standardize(outcome.response, rows, weights) : undefined;
  return {
    ...usable,
    model,
    intercept,
    weights,
    count,
    encodings,
    robust:
      settings.robust || weighting === "sampling" || settings.outcome === "share" || settings.sandwich !== undefined,
    sandwich: settings.sandwich ?? "HC3",
    variables: terms.map(({ regressor, ...variable }) => variable),
    regressors: terms.map(({ regressor }) => regressor),
    centres: new Float64Array(terms.map(({ regressor }) => (intercept ? centreOf(regressor) : 0))),
    response: scaled?.regressor ?? outcome.response,
    target: { ...outcome.target, ...(scaled && { scaling: scaled.scaling }) },
  };
}

// The one reader of plain arrays, for binning, woe, ols, stepwise and ensemble.

import { allocate } from "@scorecard/numerics";
import { InputError, OptionError, optionName, parseNumber, quote, readCategory } from "@scorecard/runtime";
import { categoryColumn, columnFrom } from "./build";
import { classesOf } from "./classes";
import { badOutcome } from "./outcome";
import type { Outcomes, Sample } from "./sample";
import { ZERO_PADDED } from "./stray-text";
import { type Column, type Table, unknownColumn } from "./table";
import { type Weights, weightsFrom } from "./weights";

/** One column, as a plain or typed array. `null`, `undefined`, NaN and "" are missing, and "1.5" is a number. */
export type ColumnValues = ArrayLike<unknown>;

/** An object of columns, or an array of rows: objects, or arrays whose columns are named x1, x2 and so on. */
export type Predictors = Readonly<Record<string, ColumnValues>> | readonly object[];

/** The weight of each row. Give one of the two at most. */
export interface WeightOptions {
  /** Sampling weights: how many rows each sampled row stands for. */
  readonly weights?: ArrayLike<number | string>;
  /** Counts of identical rows. */
  readonly frequencies?: ArrayLike<number | string>;
}

/** What every fit of a good or bad outcome takes among its options. */
export interface RowOptions extends WeightOptions {
  /** The value of `y` that means bad. Not needed for 0/1, true/false or good/bad. */
  readonly bad?: string | number | boolean;
}

type FittedColumn = Pick<Column, "name" | "type">;

const isArray = (value: unknown): value is ColumnValues => Array.isArray(value) || ArrayBuffer.isView(value);
const isRow = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !(value instanceof Date);

function checkColumn(name: string, cells: unknown, rows?: number, option?: string): asserts cells is ColumnValues {
  const refuse = (problem: string): InputError =>
    new InputError(`${option ? optionName(option) : quote(name)} ${problem}.`, option);
  if (!isArray(cells)) throw refuse("must be an array, with one value for each row");
  if (isRow(cells[0])) throw refuse("must be one column, but holds rows. Pick one with rows.map((row) => row.name)");
  if (rows !== undefined && cells.length !== rows)
    throw refuse(`has ${cells.length} values, but there are ${rows} rows`);
}

/** The cells as numbers, or else the position of the first that is not one. A date is its milliseconds. */
function toNumbers(cells: ColumnValues): Float64Array | number {
  if (cells instanceof Float64Array) return cells;
  const values = allocate(Float64Array, cells.length);
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row] ?? Number.NaN;
    const isText = typeof cell !== "number" && !(cell instanceof Date);
    const value = isText ? parseNumber(readCategory(cell) ?? "", ".") : Number(cell);
    if (value === undefined) return row;
    values[row] = value;
  }
  return values;
}

/** One column, as numbers, dates or categories. Text is numbers if all of it is, but for zero-padded codes. */
export function readColumn(name: string, cells: ColumnValues, rows?: number): Column {
  checkColumn(name, cells, rows);
  const column = columnFrom(name, cells);
  if (column.type !== "category" || column.levels.some((level) => ZERO_PADDED.test(level))) return column;
  const numbers = toNumbers(column.levels);
  if (typeof numbers === "number" || (numbers.length > 0 && numbers.every(Number.isNaN))) return column;
  const values = allocate(Float64Array, cells.length);
  for (let row = 0; row < values.length; row++) values[row] = numbers[column.codes[row]] ?? Number.NaN;
  return { name, type: "number", values };
}

/** A column that must hold numbers, with NaN for a missing one. `option` is its key, if it is an option. */
export function readNumbers(name: string, cells: ColumnValues, rows?: number, option?: string): Float64Array {
  checkColumn(name, cells, rows, option);
  const values = toNumbers(cells);
  if (typeof values !== "number") return values;
  throw new InputError(`${quote(name)} must hold numbers, but row ${values + 1} has ${quote(cells[values])}.`, option);
}

/** New values of a fitted column, read by the type that it had. */
export function readColumnAs({ name, type }: FittedColumn, cells: ColumnValues, rows?: number): Column {
  if (type !== "category") return { name, type, values: readNumbers(name, cells, rows) };
  checkColumn(name, cells, rows);
  return categoryColumn(name, cells);
}

function columnsOfRows(rows: readonly unknown[]): [string, ColumnValues][] {
  const width = (row: unknown): number => (isArray(row) ? row.length : -1);
  const odd = rows.findIndex((row) => !isRow(row) || width(row) !== width(rows[0]));
  const wanted = "Every row of X must be an object, or an array of one length";
  if (odd >= 0) throw new InputError(`${wanted}, but row ${odd + 1} is not. Give a single column as { name: values }.`);
  const names = new Set<string>();
  for (const row of isArray(rows[0]) ? [rows[0]] : rows) for (const name of Object.keys(row as object)) names.add(name);
  return [...names].map((name, j) => [
    isArray(rows[0]) ? `x${j + 1}` : name,
    rows.map((row) => (row as Record<string, unknown>)[name]),
  ]);
}

const isRowList = (X: Predictors): X is readonly object[] => Array.isArray(X);
const isTable = (X: Predictors | Table): X is Table => typeof (X as Table).rows === "number" && "columns" in X;

/** Predictors as a table. With `fitted`, it has just those columns, each read by its type. A table is left as it is. */
export function readPredictors(X: Predictors | Table, fitted?: readonly FittedColumn[]): Table {
  if (!isRow(X) || ArrayBuffer.isView(X)) throw new InputError("X must be an object of columns or an array of rows.");
  if (isTable(X)) return X;
  const columns = new Map(isRowList(X) ? columnsOfRows(X) : Object.entries(X));
  if (columns.size > 0 && ![...columns.values()].some(isArray))
    throw new InputError("X must be an object of columns or an array of rows. Give a single row as [row].");
  const rows = isRowList(X) ? X.length : ([...columns.values()][0]?.length ?? 0);
  if (!fitted) return { rows, columns: [...columns].map(([name, cells]) => readColumn(name, cells, rows)) };
  const absent = rows > 0 && fitted.find(({ name }) => !columns.has(name));
  if (absent) throw unknownColumn(absent.name, [...columns.keys()], "the model");
  return { rows, columns: fitted.map((column) => readColumnAs(column, columns.get(column.name) ?? [], rows)) };
}

/** The sampling weights or the frequencies among a fit's options, checked. */
export function readWeights({ weights, frequencies }: WeightOptions, rows: number): Weights | undefined {
  if (weights && frequencies) {
    throw new OptionError(`Give ${optionName("weights")} or ${optionName("frequencies")}, not both.`, "frequencies");
  }
  const [name, cells] = weights ? ["weights", weights] : ["frequencies", frequencies];
  if (!cells) return undefined;
  const values = readNumbers(name, cells, rows, name);
  return weightsFrom({ name, type: "number", values }, weights ? "sampling" : "frequency", undefined, name);
}

/** `y` as it is, if it holds both 0 and 1 and nothing else. */
function zerosAndOnes(y: ColumnValues): Uint8Array | undefined {
  const bad = y instanceof Uint8Array ? y : allocate(Uint8Array, y.length);
  let bads = 0;
  for (let row = 0; row < y.length; row++) {
    const value = y[row];
    if (typeof value !== "number" || (value & 1) !== value) return undefined;
    if (bad !== y) bad[row] = value;
    bads += value;
  }
  return bads > 0 && bads < y.length ? bad : undefined;
}

function codeOutcome(y: ColumnValues, given: RowOptions["bad"]): Pick<Sample, "bad" | "target"> {
  const plain = given === undefined && zerosAndOnes(y);
  if (plain) return { bad: plain, target: { column: "y", bad: "1" } };
  for (let row = 0; row < y.length; row++) {
    if (readCategory(y[row] ?? null) === null) throw new InputError(`"y" has no outcome on row ${row + 1}.`);
  }
  const { names, codes } = classesOf(columnFrom("y", y));
  const bad = badOutcome("y", names, given?.toString());
  if (names[0] === bad) for (let row = 0; row < codes.length; row++) codes[row] ^= 1;
  return { bad: codes, target: { column: "y", bad } };
}

/** A binary outcome as 1 for bad and 0 for good, with the weights. `bad` may be `y` itself, so do not write to it. */
export function readOutcome(y: ColumnValues, options: RowOptions, rows: number): Outcomes & Pick<Sample, "target"> {
  checkColumn("y", y, rows);
  return { ...codeOutcome(y, options.bad), weights: readWeights(options, rows) };
}

/** The arguments of a fit on a binary outcome, as a sample. */
export function readSample(X: Predictors | Table, y: ColumnValues, options: RowOptions): Sample {
  const table = readPredictors(X);
  return { ...table, ...readOutcome(y, options, table.rows) };
}

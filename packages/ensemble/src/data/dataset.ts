import { allocate, sum } from "@scorecard/numerics";
import { InputError, quote } from "@scorecard/runtime";
import {
  type Column,
  columnOf,
  gather,
  rowsWhere,
  type Sample,
  type Table,
  takeRows,
  unusableReason,
  type Weights,
} from "@scorecard/table";

/** Kernels count rows in 32 bits. */
const MAX_SIZE = 1e9;

export type ClassName = string | number | boolean;

export interface LeftOut {
  readonly name: string;
  readonly reason: string;
}

/** Rows to learn from, each with a class and a weight above 0. */
export interface Dataset extends Table {
  /** Each row's position in `classes`. */
  readonly labels: Uint8Array;
  readonly classes: readonly ClassName[];
  /** The class that means bad, if one does. Of two classes it is always the second. */
  readonly bad?: number;
  readonly weights?: Weights;
  /** A number that the rows of one customer or applicant share, who stay on one side of a split, or −1. */
  readonly groups?: Int32Array;
  readonly target?: Sample["target"];
  /** Columns that the models of this package do not learn from. */
  readonly leftOut: readonly LeftOut[];
}

/**
 * Checks labelled rows, and drops those of weight 0. Identifiers, free text and dates are left out, unless `wanted`.
 */
export function checkDataset(rows: Omit<Dataset, "leftOut">, wanted: (column: Column) => boolean): Dataset {
  const leftOut = rows.columns.flatMap((column) => {
    const reason = wanted(column) ? undefined : unusableReason(column);
    return reason ? [{ name: column.name, reason }] : [];
  });
  if (sizeOf(rows) > MAX_SIZE)
    throw new InputError("The frequencies add up to over a billion rows, which is the limit.", "frequencies");
  const data = { ...rows, leftOut };
  const weights = rows.weights?.values;
  const kept = weights?.includes(0) && rowsWhere(rows.rows, (row) => weights[row] > 0);
  return kept ? takeDataset(data, kept) : data;
}

/** Refuses plain arrays where a dataset is needed. */
export function requireDataset(data: Dataset): Dataset {
  if (data?.labels instanceof Uint8Array) return data;
  throw new InputError("This call takes a dataset. Make one with datasetFrom(X, y).");
}

/** The dataset with one more column that is not to be learnt from. */
export function leaveOut(data: Dataset, name: string, reason: string): Dataset {
  return { ...data, leftOut: [...data.leftOut.filter((column) => column.name !== name), { name, reason }] };
}

/** The columns to learn from. There must be one. */
export function usableColumns({ columns, leftOut }: Dataset): Column[] {
  const skipped = new Set(leftOut.map(({ name }) => name));
  const usable = columns.filter(({ name }) => !skipped.has(name));
  if (usable.length > 0) return usable;
  const why = leftOut.slice(0, 3).map(({ name, reason }) => ` ${quote(name)}: ${reason}.`);
  throw new InputError(`There is no column to learn from.${why.join("")}`);
}

/** Whether a column is among those that the user has named, each of which must exist. */
export function forcedColumns(table: Table, force: readonly string[]): (column: Column) => boolean {
  const named = new Set(force.map((name) => columnOf(table, name, { option: "force" })));
  return (column) => named.has(column);
}

/** A sample of goods and bads as a dataset. The columns in `force` are learnt from whatever they look like. */
export function datasetOf(sample: Sample, force: readonly string[] = []): Dataset {
  const { rows, columns, bad: labels, weights, target } = sample;
  const labelled = { rows, columns, labels, classes: ["good", "bad"], bad: 1, weights, target };
  return checkDataset(labelled, forcedColumns(sample, force));
}

/** A dataset of the given rows, in the given order. */
export function takeDataset(data: Dataset, rows: ArrayLike<number>): Dataset {
  const { weights } = data;
  return {
    ...data,
    ...takeRows(data, rows),
    groups: data.groups && gather(data.groups, rows, new Int32Array(rows.length)),
    labels: gather(data.labels, rows, allocate(Uint8Array, rows.length)),
    weights: weights && { ...weights, values: gather(weights.values, rows, allocate(Float64Array, rows.length)) },
  };
}

/** How many rows each row counts as, where that is not always 1. */
export function frequenciesOf({ weights }: Pick<Dataset, "weights">): Float64Array | undefined {
  return weights?.kind === "frequency" ? weights.values : undefined;
}

/** The number of real rows. */
export function sizeOf(data: Pick<Dataset, "rows" | "weights">): number {
  const frequencies = frequenciesOf(data);
  return frequencies ? sum(frequencies) : data.rows;
}

/** How many rows hold the rarer of two classes, whatever their weights. */
export function rarerRows({ labels }: Dataset): number {
  const bads = sum(labels);
  return Math.min(bads, labels.length - bads);
}

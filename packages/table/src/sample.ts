import { allocate, sum } from "@scorecard/numerics";
import { InputError, quote, type Shares } from "@scorecard/runtime";
import { classesOf, classSizes, recodeClasses } from "./classes";
import { rowPlace } from "./origin";
import { type Listed, type OutcomeLists, sortOutcomes } from "./outcome-lists";
import { assignOtherRoles, assignRoles, type ColumnRoles, type Roles } from "./roles";
import { checkNotShare, readShares, sharesOf } from "./shares";
import type { Column, Table } from "./table";
import { gather, rowsWhere, takeRows } from "./take";
import { type Weights, weightsFrom } from "./weights";

/** The outcome of each row, with its weight. */
export interface Outcomes {
  /** 1 for bad and 0 for good. */
  readonly bad: Uint8Array;
  /** For an outcome that is a share. `bad` then marks the rows above the mean, and only stratifies splits. */
  readonly shares?: Shares;
  readonly weights?: Weights;
}

/** Labelled rows. Its `columns` are the predictors alone. */
export interface Sample extends Table, Outcomes {
  readonly target: { readonly column: string; readonly bad: string; readonly outcome?: "share" };
}

const checkedWeights = ({ weights }: Pick<ColumnRoles<Column>, "weights">, { origin }: Table): Weights | undefined =>
  weights && weightsFrom(weights.column, weights.kind, origin);

/** Splits a table into predictors, a good or bad outcome and weights, and checks each. */
export function labelRows(
  table: Table,
  { bad: bads, good, ...roles }: Omit<Roles, "bad"> & { readonly bad?: Listed; readonly good?: Listed },
): Sample & { readonly outcomes: OutcomeLists } {
  const assigned = assignRoles(table, roles);
  if (bads === undefined && good === undefined) checkNotShare(assigned.target);
  const { names, codes: bad } = classesOf(assigned.target, table.origin);
  const counts = classSizes(bad, names.length);
  const commonest = names.toSorted((a, b) => counts[names.indexOf(b)] - counts[names.indexOf(a)]);
  const placeOf = (outcome: string): string => rowPlace(table.origin, bad.indexOf(names.indexOf(outcome)));
  const outcomes = sortOutcomes(roles.target, commonest, { bad: bads, good }, placeOf);
  recodeClasses(
    bad,
    Uint8Array.from(names, (name) => Number(outcomes.bad.includes(name))),
  );
  const target = { column: roles.target, bad: outcomes.bad.join(", ") };
  const weights = checkedWeights(assigned, table);
  if (weights && ![0, 1].every((outcome) => bad.some((value, row) => value === outcome && weights.values[row] > 0))) {
    throw new InputError(`Every row of one outcome of ${quote(roles.target)} has a weight of 0.`);
  }
  return { rows: table.rows, columns: assigned.predictors, bad, weights, target, outcomes };
}

/** The same for a target that is a share from 0 to 1. */
export function labelShares(
  table: Table,
  { clip = false, ...roles }: Omit<Roles, "bad"> & { readonly clip?: boolean },
): Sample & { readonly notes: readonly string[] } {
  const assigned = assignRoles(table, roles);
  const { values, notes } = readShares(assigned.target, clip, table.origin);
  const weights = checkedWeights(assigned, table);
  const shares = sharesOf(values, weights);
  if (shares.spread.variance === 0) throw new InputError(`The target ${quote(roles.target)} has only one value.`);
  const weightOf = (row: number): number => weights?.values[row] ?? 1;
  const mean = sum(values.map((share, row) => share * weightOf(row))) / (weights ? sum(weights.values) : table.rows);
  const bad = allocate(Uint8Array, table.rows);
  // The margin keeps a share that equals the mean on one side of it, in any order of rows.
  for (let row = 0; row < table.rows; row++) bad[row] = Number(values[row] > mean * (1 + 1e-9));
  const target = { column: roles.target, bad: "1", outcome: "share" } as const;
  return { rows: table.rows, columns: assigned.predictors, bad, shares, weights, target, notes };
}

/** Rows with no outcome, as a sample in which every row counts as good. */
export function unlabelledRows(table: Table, roles: Partial<Roles> = {}): Sample {
  const assigned = assignOtherRoles(table, roles);
  const weights = checkedWeights(assigned, table);
  const bad = allocate(Uint8Array, table.rows);
  return { rows: table.rows, columns: assigned.predictors, bad, weights, target: { column: "", bad: "" } };
}

/** A sample of the given rows, in the given order. */
export function takeSample(sample: Sample, rows: ArrayLike<number>): Sample {
  const take = (values: Float64Array): Float64Array => gather(values, rows, allocate(Float64Array, rows.length));
  const weights = sample.weights && { ...sample.weights, values: take(sample.weights.values) };
  return {
    ...takeRows(sample, rows),
    target: sample.target,
    bad: gather(sample.bad, rows, allocate(Uint8Array, rows.length)),
    weights,
    ...(sample.shares && { shares: sharesOf(take(sample.shares.values), weights) }),
  };
}

/** A row of weight 0 is no row at all. */
export function withoutZeroWeights(sample: Sample): Sample {
  const weights = sample.weights?.values;
  const kept = weights?.includes(0) && rowsWhere(sample.rows, (row) => weights[row] > 0);
  return kept ? takeSample(sample, kept) : sample;
}

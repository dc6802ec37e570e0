import { allocate } from "@scorecard/numerics";
import { InputError, quote } from "@scorecard/runtime";
import { classesOf, thirdOutcomeError } from "./classes";
import { badOutcome } from "./outcome";
import { castOthers, castRoles, type Roles } from "./roles";
import type { Table } from "./table";
import { gather, takeRows } from "./take";
import { type Weights, weightsFrom } from "./weights";

/** The outcome of each row, with its weight. */
export interface Outcomes {
  /** 1 for bad and 0 for good. */
  readonly bad: Uint8Array;
  readonly weights?: Weights;
}

/** Labelled rows. Its `columns` are the predictors alone. */
export interface Sample extends Table, Outcomes {
  readonly target: { readonly column: string; readonly bad: string };
}

/** Splits a table into predictors, a good or bad outcome and weights, and checks each. */
export function labelRows(table: Table, roles: Roles): Sample {
  const cast = castRoles(table, roles);
  const { names, codes: bad } = classesOf(cast.target, table.origin);
  if (names.length > 2) throw thirdOutcomeError(roles.target, names, bad, table.origin);
  const badName = badOutcome(roles.target, names, roles.bad);
  if (names[0] === badName) for (let row = 0; row < bad.length; row++) bad[row] ^= 1;
  const weights = cast.weights && weightsFrom(cast.weights.column, cast.weights.kind, table.origin);
  if (weights && ![0, 1].every((outcome) => bad.some((value, row) => value === outcome && weights.values[row] > 0))) {
    throw new InputError(`Every row of one outcome of ${quote(roles.target)} has a weight of 0.`);
  }
  return { rows: table.rows, columns: cast.predictors, bad, weights, target: { column: roles.target, bad: badName } };
}

/** Rows with no outcome, as a sample in which every row counts as good. */
export function unlabelledRows(table: Table, roles: Partial<Roles> = {}): Sample {
  const cast = castOthers(table, roles);
  const weights = cast.weights && weightsFrom(cast.weights.column, cast.weights.kind, table.origin);
  const bad = allocate(Uint8Array, table.rows);
  return { rows: table.rows, columns: cast.predictors, bad, weights, target: { column: "", bad: "" } };
}

/** A sample of the given rows, in the given order. */
export function takeSample(sample: Sample, rows: ArrayLike<number>): Sample {
  const { weights } = sample;
  return {
    ...takeRows(sample, rows),
    target: sample.target,
    bad: gather(sample.bad, rows, allocate(Uint8Array, rows.length)),
    weights: weights && { ...weights, values: gather(weights.values, rows, allocate(Float64Array, rows.length)) },
  };
}

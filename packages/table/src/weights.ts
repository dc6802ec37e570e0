import { InputError, quote } from "@scorecard/runtime";
import { type Origin, rowPlace } from "./origin";
import type { WeightKind } from "./roles";
import type { Column } from "./table";

export interface Weights {
  readonly kind: WeightKind;
  /** As given, not normalised. A row of weight 0 is no row at all. */
  readonly values: Float64Array;
}

/** Checks that a column can be weights: numbers of 0 or more with no gaps, and whole ones for frequencies. */
export function weightsFrom(column: Column, kind: WeightKind, origin?: Origin): Weights {
  const name = `The ${kind === "sampling" ? "weight" : "frequency"} column ${quote(column.name)}`;
  if (column.type !== "number") throw new InputError(`${name} must hold numbers.`);
  const { values } = column;
  let total = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (!(value >= 0 && value < Infinity) || (kind === "frequency" && !Number.isInteger(value))) {
      const wanted = kind === "frequency" ? "whole numbers of 0 or more (use --weight for fractions)" : "0 or more";
      throw new InputError(
        `${name} must be ${wanted}, but ${origin ? rowPlace(origin, row) : `row ${row + 1}`} has ${Number.isNaN(value) ? "a gap" : value}.`,
      );
    }
    total += value;
  }
  if (total === 0) throw new InputError(`${name} is 0 on every row.`);
  return { kind, values };
}

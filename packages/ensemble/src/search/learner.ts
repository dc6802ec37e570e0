import type { Context } from "@scorecard/numerics";
import type { Fields, Given } from "@scorecard/runtime";
import type { Table } from "@scorecard/table";
import type { Dataset } from "../data/dataset";

/** A kind of model, as cross-validation and search need it. Anything with these members can be tuned. */
export interface Learner<M = unknown, F extends Fields = Fields> {
  readonly name: string;
  readonly fields: F;
  /** An option, such as the number of trees, whose smaller values give a part of the model that its largest gives. */
  readonly nested?: string;
  /** Promises to keep no column beyond its fold, so that a search may put the next fold in the same memory. */
  readonly keepsNoRows?: boolean;
  /** Learns everything, its preparation too, from these rows alone. */
  fit(data: Dataset, options?: Given<F>, context?: Context): Promise<M>;
  /**
   * The probability of each class but the first, row after row. It gives one such array or, for ascending `limits` on
   * the nested option, one for each.
   */
  predict(model: M, table: Table, context?: Context, limits?: readonly number[]): Promise<Float64Array[]>;
}

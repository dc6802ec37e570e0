import type { CountPlan, Counts } from "@scorecard/binning/parts";
import type { Derivatives } from "@scorecard/ols";
import { type Formula, type Input, type Rule, type ShareSpread, slotCount } from "@scorecard/runtime";
import type { Column, Sample, WeightKind } from "@scorecard/table";
import type { Sums, Tally } from "@scorecard/woe/parts";

/** One rule, whose cells are its slots, or more: each further rule makes the cell so far × its slot count + its slot. */
export type Key = readonly Rule[];

export const cellCount = (key: Key): number => key.reduce((cells, rule) => cells * slotCount(rule), 1);

/** A number for each row: the value of its cell. */
export interface Lookup {
  readonly key: Key;
  readonly values: readonly number[];
}

/** The log-odds of bad are the intercept plus the terms. */
export interface Additive {
  readonly intercept: number;
  readonly terms: readonly Lookup[];
}

/** For each cell, the weighted sums of y − p and of p(1 − p) under some model. */
export interface Residuals {
  readonly gradient: Float64Array;
  readonly curvature: Float64Array;
}

/** The rows whose sum of `terms`, all whole numbers, leaves one of the remainders in `keep` on division by `folds`. */
export interface Fold {
  readonly terms: readonly Lookup[];
  /** Further sums of terms, the least of which is added. */
  readonly least?: readonly (readonly Lookup[])[];
  readonly folds: number;
  readonly keep: readonly number[];
  /** A hint that the other rows will not be asked about the same rules. */
  readonly hasOwnRules?: boolean;
}

export interface ColumnInfo {
  readonly name: string;
  readonly type: Column["type"];
  /** Why it cannot be a predictor, such as being an ID. */
  readonly unusable?: string;
  readonly description?: string;
  /** How its text was read, which a card's rules record. */
  readonly reading?: Pick<Input, "missingValues" | "spelled">;
}

export interface Description {
  readonly target: Sample["target"];
  readonly weights?: WeightKind;
  /** Every column but the target, the weights and those excluded. */
  readonly columns: readonly ColumnInfo[];
  readonly total: Sums;
  /** Where rows are not independent: the factor by which the bads' squares, here and in every tally, were raised. */
  readonly designEffect?: number;
  /** For an outcome that is a share. */
  readonly spread?: ShareSpread;
  /** The same for the same rows in any order. */
  readonly dataHash: string;
  /** The most distinct values of a column that it will count exactly, if it has a limit. */
  readonly maxDistinct?: number;
}

/**
 * Labelled rows that can only be asked for sums. The card pipeline sees nothing else, so it gives one card whether
 * the rows are in memory or in a database. Each call is one pass, however much it asks for. Weights are used as
 * given, rows of weight 0 do not exist, and a date is a number of milliseconds.
 */
export interface Source {
  describe(): Promise<Description>;
  counts(requests: readonly { readonly column: string; readonly plan: CountPlan }[]): Promise<Counts[]>;
  /** The goods and bads in each cell of each key. */
  tallies(keys: readonly Key[]): Promise<Tally[]>;
  /** For keys of one or two rules. */
  residuals(keys: readonly Key[], model: Additive): Promise<Residuals[]>;
  /** Of a logistic model with the terms as predictors, intercept first. With sampling weights or shares, `meat` too. */
  derivatives(terms: readonly Lookup[], coefficients: Float64Array): Promise<Derivatives>;
  /** The goods and bads at each distinct sum of the terms, whose values are whole numbers, in ascending order. */
  totals(
    terms: readonly Lookup[],
  ): Promise<{ readonly sums: Float64Array; readonly tally: Tally; readonly spread?: ShareSpread }>;
  /** The same rows, with each weight times a column of amounts. Rows in memory are reweighted as a sample instead. */
  weightedBy?(column: string): Source;
  /** The same rows with one loan of each outcome for each applicant, if any has copies. Only a database has this. */
  withoutCopies?(): Promise<Source | undefined>;
  /** The same source, cut down to a fold. Of its description, only the total and the spread need be its own. */
  fold(fold: Fold): Source;
  /** The same source with further columns. Only rows in memory can have them. */
  derive?(formulas: readonly Formula[]): Source;
}

/** A source with the columns that the search for ratios found on it, or on rows like its own. */
export const withFormulas = (source: Source, formulas: readonly Formula[] = []): Source =>
  formulas.length > 0 && source.derive ? source.derive(formulas) : source;

export interface Refusal {
  readonly name: string;
  readonly reason: string;
}

export interface Step {
  readonly action: "add" | "remove";
  readonly name: string;
  /** The variable's t or z, and its p-value, in the model that has it. */
  readonly z: number;
  readonly pValue: number;
  readonly reason: string;
  /** True for a removal that the rules force. It does not count towards `maxIterations`. */
  readonly forced: boolean;
  /** The criterion after the step. There is none for `pvalue`. */
  readonly criterion?: number;
  /** The candidates that looked better than this one, and why each was refused. */
  readonly refused: readonly Refusal[];
}

export interface Selection {
  /** In order of entry. */
  readonly selected: string[];
  readonly steps: Step[];
  /** Why each other candidate is not in the final model. */
  readonly refused: Refusal[];
  /** Columns that could not be fitted: constant, duplicate, collinear or separating. */
  readonly setAside: Refusal[];
  /** True if `maxIterations` ended the search while it had a step to take. */
  readonly reachedLimit: boolean;
}

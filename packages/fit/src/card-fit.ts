import { type Card, type Formula, InputError, quote } from "@scorecard/runtime";
import type { ColumnInfo } from "@scorecard/sample";
import type { Collinearity } from "./regression/logistic";
import type { Rejects } from "./rejects/infer-rejects";
import type { ScoreCounts } from "./scale/score-counts";
import type { Candidate } from "./screen/stability";
import type { CardStep } from "./select/selection";

/** What became of a column. */
export interface ColumnOutcome extends Pick<ColumnInfo, "name" | "type"> {
  /** Its own bins, unless it could never be a predictor. */
  readonly binning?: Candidate;
  /** Why it is not in the card. */
  readonly dropped?: string;
}

export interface CardFit extends Collinearity {
  readonly card: Card;
  /** Every column of the source, in order. */
  readonly columns: readonly ColumnOutcome[];
  readonly steps: readonly CardStep[];
  /** The training rows by score. */
  readonly scores: ScoreCounts;
  /** Of a segmented card: each segment's own fit, which has its bins, steps and correlations. */
  readonly segments?: readonly (CardFit & { readonly name: string })[];
  /** The derived columns that the search for ratios gave the card. */
  readonly ratios?: readonly Formula[];
  /** What the fit decided on the user's behalf. */
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

export interface FitExtras extends Partial<Rejects> {
  /** Whether to cross-validate each column's IV. It does not change the card. */
  readonly crossValidateIv?: boolean;
  /** Whether the card only serves to score other rows, as a fold's does. It then has no correlations or VIF. */
  readonly isTrial?: boolean;
  /** Further settings for the model to record, such as how the rows were chosen. */
  readonly recorded?: Card["settings"];
}

/** No column predicts the outcome, so there is no card to make. */
export class NothingPredicts extends InputError {
  constructor(readonly columns: readonly ColumnOutcome[]) {
    const [best] = columns.toSorted((a, b) => (b.binning?.iv ?? -1) - (a.binning?.iv ?? -1));
    const detail = best
      ? `The strongest column, ${quote(best.name)}, was left out: ${best.dropped}`
      : "No column but the target is left";
    super(`Nothing predicts the outcome, so there is no card. ${detail}.`);
  }
}

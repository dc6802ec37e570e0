import type { Dataset, Model } from "@scorecard/ensemble";
import { LARGE_SAMPLE, type Params, TUNED_BINS } from "@scorecard/ensemble/parts";
import type { Context } from "@scorecard/numerics";

export type CommonOptions = { readonly seed: number; readonly special: Readonly<Record<string, readonly number[]>> };
export type Challenger = (
  data: Dataset,
  common: CommonOptions,
  context: Context,
) => Promise<{ model: Model; chosen: Params }>;

/** On a large sample, a trial's AUC is precise and each tree is costly, so the tuning is shorter. */
export const isLarge = (data: Dataset): boolean => data.rows >= LARGE_SAMPLE;

/** On a large sample, the tree and the forest take the bins of boosting, so that the rows are coded once. */
export const binsFor = (data: Dataset): { maxBins?: number } => (isLarge(data) ? { maxBins: TUNED_BINS } : {});

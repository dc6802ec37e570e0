import {
  type Binning,
  type BinningOptions,
  binCounts,
  binningFields,
  type Counts,
  crossValidatedIv,
  fineRule,
  intervalMedians,
  manualFields,
  NO_LIMITS,
  refuseUnmet,
  tallySlots,
} from "@scorecard/binning/parts";
import type { Task } from "@scorecard/numerics";
import { pickOptions, type Rule } from "@scorecard/runtime";
import { sumsOf, type Tally } from "@scorecard/woe/parts";
import { choicesFor, type TableBinningOptions } from "../options/card-options";

export interface BinnedColumn extends Binning {
  /** `badRows` are real rows, like `rows`. */
  readonly bins: readonly (Binning["bins"][number] & { readonly badRows: number })[];
  /** The share of real rows whose value is missing. */
  readonly missingShare: number;
  /** The IV of its bins on held-out rows. */
  readonly crossValidatedIv?: number;
  /** For a column that the analyst made choices for: the IV that they gave up, and their stated reason. */
  readonly manual?: { readonly ivCost: number; readonly why?: string };
  /** The fine classing, if asked for and for a card's categories: many more slots, each within one bin. Manual bins are not `free` to be split. */
  readonly fine?: {
    readonly rule: Rule;
    readonly tally: Tally;
    readonly free: boolean;
    /** The median of each interval, if ratios are sought. */
    readonly medians?: readonly number[];
  };
}

export interface BinningJob extends TableBinningOptions {
  /** Whether the bins are for a card, and so have default limits under every method. */
  readonly constrained?: boolean;
  /** Whether the rows are a fold of those on which the merges and limits were checked. */
  readonly inFold?: boolean;
  readonly crossValidate?: boolean;
  readonly fine?: boolean;
  readonly ratios?: number;
}

const generalOptions = (job: BinningJob): BinningOptions => ({
  ...pickOptions(binningFields, job),
  constrained: job.constrained,
  inFold: job.inFold,
});

const OWN_FIELDS = { ...binningFields, ...manualFields };

const ownOptions = (job: BinningJob, name: string): BinningOptions => pickOptions(OWN_FIELDS, choicesFor(job, name));

const sharedOptions = new WeakMap<BinningJob, BinningOptions>();

/** The binning options of one column. General limits are for automatic bins, so manual bins answer only to their own. */
export function columnOptions(job: BinningJob, name: string): BinningOptions {
  const general = sharedOptions.get(job) ?? Object.freeze(generalOptions(job));
  sharedOptions.set(job, general);
  const own = ownOptions(job, name);
  if (Object.keys(own).length === 0) return general;
  const lifted = (own.cuts || own.groups) && NO_LIMITS;
  return { ...general, ...lifted, ...own, special: [...(general.special ?? []), ...(own.special ?? [])] };
}

/** Bins one column from its counts. */
export function binColumn(name: string, counts: Counts, job: BinningJob): BinnedColumn {
  const options = columnOptions(job, name);
  const binning = binCounts(name, counts, options);
  if (!job.inFold) refuseUnmet(binning, ownOptions(job, name));
  const missing = sumsOf(counts.missing);
  const chosen = Object.keys(ownOptions(job, name)).length > 0;
  const fixed = options.cuts || options.groups || options.merge || options.order;
  const wantsFine = job.fine || (job.constrained && counts.type === "category");
  const { badRows } = tallySlots(binning.rule, counts);
  const fine = wantsFine ? (fixed ? binning.rule : fineRule(binning, counts)) : undefined;
  return {
    ...binning,
    bins: binning.bins.map((bin, slot) => ({ ...bin, badRows: badRows[slot] })),
    missingShare: (missing.goodRows + missing.badRows) / binning.bins.reduce((rows, bin) => rows + bin.rows, 0),
    crossValidatedIv: job.crossValidate ? crossValidatedIv(name, counts, options, job.seed) : undefined,
    manual: chosen
      ? { ivCost: binCounts(name, counts, generalOptions(job)).iv - binning.iv, why: choicesFor(job, name).why }
      : undefined,
    fine: fine && {
      rule: fine,
      tally: tallySlots(fine, counts),
      free: fine !== binning.rule,
      medians: job.ratios ? intervalMedians(fine, counts) : undefined,
    },
  };
}

export const binTask: Task<{ names: string[]; counts: Counts[]; job: BinningJob }, BinnedColumn> = {
  name: "fit/binTask",
  start:
    ({ names, counts, job }) =>
    (j) =>
      binColumn(names[j], counts[j], job),
};

import { CAN_SHARE, type Context, INLINE, range, type Task } from "@scorecard/numerics";
import type { Rule } from "@scorecard/runtime";
import {
  type Description,
  type DesignEffect,
  designEffectOf,
  discounted,
  foldsOf,
  type Groups,
  memoryParts,
  type Part,
  partitionRows,
  type Source,
  withDesignEffect,
} from "@scorecard/sample";
import type { Sample } from "@scorecard/table";

/** The rows to learn from, and the rest. */
export interface Fold {
  readonly training: Source;
  readonly test: Source;
}

/** Folds of rows in memory as plain data, from which any thread can open them. */
export interface FoldRows {
  readonly sample: Sample;
  readonly description: Description;
  readonly parts: readonly (readonly [training: Part, test: Part])[];
  readonly effect: DesignEffect;
}

export interface Folds {
  readonly each: readonly Fold[];
  readonly rows?: FoldRows;
}

export function openFolds({ sample, description, parts, effect }: FoldRows, context?: Context): Fold[] {
  const { designEffect = 1, ...undiscounted } = description;
  const sources = memoryParts(sample, undiscounted, parts.flat(), context);
  return parts.map((_, fold) => ({
    training: withDesignEffect(sources[2 * fold], async () => designEffect),
    test: discounted(sources[2 * fold + 1], effect),
  }));
}

const withoutZeroWeights = ({ kept, weights }: Part): Part => ({
  kept: weights ? kept.filter((row) => weights.values[row] > 0) : kept,
  weights,
});

interface FoldPlan {
  readonly folds: number;
  readonly seed: number;
  readonly groups?: Groups;
}

/** Partitioning fewer rows than this takes less time than starting a worker. */
const LEAST_ROWS_FOR_WORKER = 100_000;

/** Each fold's training and test rows. */
export function foldParts(sample: Sample, { folds, seed, groups }: FoldPlan): FoldRows["parts"] {
  const shares = new Array(folds).fill(1 / folds);
  const rowsOf = partitionRows(sample, shares, { seed, groups });
  return shares.map((_, fold) => [
    withoutZeroWeights(rowsOf((part) => part !== fold)),
    withoutZeroWeights(rowsOf((part) => part === fold)),
  ]);
}

/** The same as one job. */
export const assignFolds: Task<FoldPlan & { readonly sample: Sample }, FoldRows["parts"]> = {
  name: "validation/assignFolds",
  start: (plan) => () => foldParts(plan.sample, plan),
};

/**
 * Stratified folds of rows in memory, which keep each group whole. `source` is that of the same rows. A worker splits
 * the rows of a tall table, so that this thread can build the card meanwhile.
 */
export async function memoryFolds(
  sample: Sample,
  source: Source,
  { folds, seed, groups }: FoldPlan,
  context: Context = {},
): Promise<Folds> {
  const pool = (CAN_SHARE && sample.rows >= LEAST_ROWS_FOR_WORKER && context.pool) || INLINE;
  const [parts] = await pool.map(assignFolds, { sample, folds, seed, groups }, 1, {
    signal: context.signal,
    onWorkers: true,
  });
  const rows = { sample, description: await source.describe(), parts, effect: designEffectOf(sample, groups) };
  return { each: openFolds(rows, context), rows };
}

/** Folds by a hash of each row's slots under some rules, which any source can work out. */
export function hashedFolds(source: Source, rules: readonly Rule[], count: number, seed: number): Folds {
  const others = (keep: readonly number[]): number[] => range(count).filter((fold) => !keep.includes(fold));
  const inverted = { ...source, fold: (fold) => source.fold({ ...fold, keep: others(fold.keep) }) } satisfies Source;
  const [training, test] = [inverted, source].map((each) => foldsOf(each, rules, count, seed));
  return { each: test.map((_, fold) => ({ training: training[fold], test: test[fold] })) };
}

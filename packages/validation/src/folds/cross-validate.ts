import { type CardOptions, cardFields, pooledScores, riskCounts, type ScoreCounts } from "@scorecard/fit";
import { type Estimate, ks } from "@scorecard/metrics";
import { type Context, meanOf } from "@scorecard/numerics";
import { readOptions } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import type { Table } from "@scorecard/table";
import { type Gain, meanGain } from "../checks/gain";
import { type FoldExtras, foldSettings, manualShifts } from "./fold-card";
import type { Folds } from "./folds";
import { meanGini } from "./mean-gini";
import { type FoldResult, type FoldSpec, testFold, testFoldTask } from "./test-fold";

/** The folds of a table of fewer cells take less time than starting a worker. */
const LEAST_PARALLEL_CELLS = 1e6;
/** Folds that are built at once hold at most this many rows in all. Beyond it, only each pass is parallel. */
const MOST_PARALLEL_ROWS = 2_500_000;

export interface CrossValidation {
  /** The mean over the folds, with a 95% interval for the Gini of the card that is built on all rows. */
  readonly gini: Estimate;
  readonly ks: number;
  readonly folds: readonly Pick<FoldResult, "gini" | "trainingGini" | "variables">[];
  /** The number of folds whose card reads each column, most first. */
  readonly chosen: readonly { readonly name: string; readonly folds: number }[];
  /** Every row, scored by the card that never saw it. */
  readonly scores: ScoreCounts;
  /** With segments: the same for each, and their mean gain over a single card. */
  readonly segments?: readonly ScoreCounts[];
  readonly gain?: Gain;
  readonly notes: readonly string[];
}

const suitsThreads = ({ rows, columns }: Table, threads: number): boolean =>
  rows * columns.length >= LEAST_PARALLEL_CELLS && rows * threads <= MOST_PARALLEL_ROWS;

/** As many folds as keep every thread busy run in parallel. The rest run in turn, with parallel passes. */
async function testFolds({ each, rows }: Folds, spec: FoldSpec, context: Context): Promise<(FoldResult | undefined)[]> {
  const count = each.length;
  const { pool, signal, onProgress } = context;
  let done = 0;
  const show = (): void => onProgress?.({ stage: "Cross-validating", done, total: count });
  const onResult = (): void => {
    done++;
    show();
  };
  show();
  const isParallel = pool && pool.threads > 1 && rows && suitsThreads(rows.sample, pool.threads);
  const parallel = isParallel ? count - (count % pool.threads) : 0;
  async function inTurn(): Promise<(FoldResult | undefined)[]> {
    const results = [];
    for (const fold of each.slice(parallel)) {
      results.push(await testFold(fold, spec, { ...context, onProgress: show }));
      onResult();
    }
    return results;
  }
  if (!isParallel) return inTurn();
  let rest: ReturnType<typeof inTurn> | undefined;
  const first = await pool.map(testFoldTask, { rows, spec }, parallel, {
    signal,
    onResult() {
      onResult();
      // The rest start as soon as a thread has no fold left to take. A failure is thrown in its turn.
      if (done > parallel - pool.threads) rest ??= inTurn();
      rest?.catch(() => {});
    },
  });
  return [...first, ...(await (rest ?? inTurn()))];
}

/** The same rows' counts over all folds. The spread of a share is taken as the folds' mean. */
function pooledFolds(folds: readonly ScoreCounts[]): ScoreCounts {
  const spreads = folds.flatMap(({ scores, spread }) => (spread && scores.length > 0 ? spread : []));
  const [bestGini, dispersion, variance] = (["bestGini", "dispersion", "variance"] as const).map((key) =>
    meanOf(spreads.map((spread) => spread[key])),
  );
  return pooledScores(folds, spreads.length > 0 ? { bestGini, dispersion, variance } : undefined);
}

function sumByName(amounts: readonly (readonly [name: string, amount: number])[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const [name, amount] of amounts) sums.set(name, (sums.get(name) ?? 0) + amount);
  return sums;
}

function notesOf(results: readonly FoldResult[], asked: number): string[] {
  const notes = [...new Set(results.flatMap((result) => result.notes))];
  const [tested, empty] = [results.length, results.filter(({ variables }) => variables === 0).length];
  if (tested < asked) notes.push(`Only ${tested} of ${asked} folds had both goods and bads.`);
  if (empty > 0)
    notes.push(`In ${empty} of ${tested} folds nothing predicted the outcome, which counts as a Gini of 0.`);
  return notes;
}

/**
 * Cross-validates the whole of `fitScorecard`: each fold screens, bins, selects and scales afresh. That gives each column's
 * cross-validated IV too. A fold without both outcomes on each side is skipped, and if fewer than two are left
 * there is no result.
 */
export async function crossValidate(
  source: Source,
  folds: Folds,
  options: CardOptions = {},
  context: Context = {},
  extras: FoldExtras = {},
): Promise<(CrossValidation & { readonly ivs: ReadonlyMap<string, number> }) | undefined> {
  const given = readOptions(cardFields, options);
  const spec = { settings: foldSettings(given), extras, shifts: await manualShifts(source, given, extras) };
  const results = (await testFolds(folds, spec, context)).filter((result) => result !== undefined);
  if (results.length < 2) return undefined;
  const carded = results.filter(({ segments }) => segments.length > 0);
  const chosen = sumByName(results.flatMap(({ inputs }) => inputs.map((name) => [name, 1] as const)));
  return {
    gini: meanGini(results),
    ks: meanOf(results.map(({ scores }) => ks(riskCounts(scores)))),
    folds: results.map(({ gini, trainingGini, variables }) => ({ gini, trainingGini, variables })),
    chosen: [...chosen].map(([name, times]) => ({ name, folds: times })).sort((a, b) => b.folds - a.folds),
    scores: pooledScores(
      results.map(({ scores }) => scores),
      (await source.describe()).spread,
    ),
    segments:
      carded.length > 0
        ? given.segments?.map((_, s) => pooledFolds(carded.map(({ segments }) => segments[s])))
        : undefined,
    gain: given.segments && meanGain(results.flatMap(({ gain }) => gain ?? [])),
    ivs: sumByName(results.flatMap(({ ivs }) => [...ivs])),
    notes: notesOf(results, folds.each.length),
  };
}

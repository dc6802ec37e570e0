// One fit of boosting: its memory, its threads, and then its rounds.
import {
  CAN_SHARE,
  type Pool,
  runNow,
  startTeam,
  type Task,
  type ThreadTeam,
  teamTask,
  type Work,
} from "@scorecard/numerics";
import type { Rule } from "@scorecard/runtime";
import { frequenciesOf } from "../data/dataset";
import { openKernels, type TreeKernels } from "../kernels/instance";
import { type Layout, reserveLayout } from "./layout";
import { arrangeColumns, groupColumns, loadRows, type Rows } from "./load";
import { type BoostingOptions, limitsOf } from "./options";
import { phaseRunner } from "./phases";
import { type Rounds, runRounds } from "./rounds";

const MAX_THREADS = 8;
/** Less work than this for each thread, in rows × columns, is not worth sharing. */
const MIN_CELLS = 40_000;
const MIN_SHARD_ROWS = 8_000;

/**
 * Kernels that no fit is using. A fit keeps its own across pauses, and memory that workers have seen is slow to free.
 */
const idle: TreeKernels[] = [];

export const boostOnWorker = /* @__PURE__ */ teamTask(
  "ensemble/boostOnWorker",
  ({ memory, layout }: { memory: WebAssembly.Memory; layout: Layout }) => phaseRunner(openKernels(memory), layout),
);

/** Boosts until `options.trees`, or until early stopping ends it. */
export function* boost(rules: readonly Rule[], rows: Rows, options: BoostingOptions): Work<Rounds> {
  const pool = (yield (context) => context.pool) as Pool | undefined;
  const columns = arrangeColumns(rules, options);
  const count = rows.data.rows;
  const wanted = Math.min(MAX_THREADS, Math.floor((count * rules.length) / MIN_CELLS));
  const threads = pool && CAN_SHARE ? Math.max(1, Math.min(pool.threads, wanted)) : 1;
  const shards = Math.max(1, Math.min(threads, Math.floor(count / MIN_SHARD_ROWS)));
  const dimensions = {
    rows: count,
    columns: columns.rules.length,
    groups: groupColumns(columns, count, threads),
    shards,
    sharded: shards === threads,
    leaves: Math.max(2, Math.min(limitsOf(options).maxLeaves, count)),
    rowShare: options.rowShare,
    drawsFew: options.columnShare <= 0.6 && rules.length >= 8,
    hasHeldOut: rows.heldOut !== undefined,
    hasFrequencies: frequenciesOf(rows.data) !== undefined,
    plain: options.l1 === 0 && columns.trends.every((trend) => trend === 0),
  };
  const kernels = idle.pop() ?? openKernels();
  let team: ThreadTeam | undefined;
  try {
    const layout = { ...dimensions, at: reserveLayout(kernels, dimensions) };
    team = startTeam(pool, threads, boostOnWorker, { memory: kernels.memory, layout }, phaseRunner(kernels, layout));
    loadRows(kernels, layout, columns, rows);
    return yield* runRounds(kernels, layout, team, columns, rows, options);
  } finally {
    team?.stop();
    idle.push(kernels);
  }
}

/** Whole fits on one thread each, with other rows held out. Each gives its losses. */
export const boostTrials: Task<
  { rules: readonly Rule[]; rows: Rows; held: Uint8Array[]; options: BoostingOptions },
  number[]
> = {
  name: "ensemble/boostTrials",
  start:
    ({ rules, rows, held, options }) =>
    (index) =>
      runNow(boost(rules, { ...rows, heldOut: held[index] }, options)).losses,
};

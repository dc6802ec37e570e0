// Gradient boosting of the logistic loss (Friedman, 2001), one Newton step of a tree in each round.
import {
  CAN_SHARE,
  createRandom,
  type Pool,
  pause,
  runNow,
  shuffle,
  startTeam,
  type Task,
  type ThreadTeam,
  teamTask,
  type Work,
} from "@scorecard/numerics";
import { InputError, type Rule } from "@scorecard/runtime";
import { rowsWhere } from "@scorecard/table";
import { frequenciesOf } from "../data/dataset";
import { openKernels, type TreeKernels } from "../kernels/instance";
import type { Tree } from "../model/tree";
import { growTree } from "../tree/grower";
import { COMMAND, type Layout, PHASE, reserveLayout, viewsOf } from "./layout";
import { arrangeColumns, type Columns, groupColumns, loadRows, type Rows } from "./load";
import { type BoostingOptions, limitsOf } from "./options";
import { phaseRunner } from "./phases";
import { boostingSplitter } from "./splitting";

/** The largest L1 norm of the gradients, in whole units, so that any sum fits in 32 bits. */
const MAX_GRADIENT_NORM = 2 ** 30;
const MAX_THREADS = 8;
/** Less work than this for each thread, in rows × columns, is not worth sharing. */
const MIN_CELLS = 40_000;
const MIN_SHARD_ROWS = 8_000;

export interface Rounds {
  readonly intercept: number;
  readonly trees: Tree[];
  /** What each tree gained from each rule. */
  readonly gains: Float64Array[];
  /** After each round, if rows are held out. */
  readonly losses: number[];
}

/**
 * Kernels that no fit is using. A fit keeps its own across pauses, and memory that workers have seen is slow to free.
 */
const idle: TreeKernels[] = [];

export const boostOnWorker = /* @__PURE__ */ teamTask(
  "ensemble/boostOnWorker",
  ({ memory, layout }: { memory: WebAssembly.Memory; layout: Layout }) => phaseRunner(openKernels(memory), layout),
);

function baseLogOdds({ data, weights, heldOut }: Rows): { intercept: number; gradientNorm: number } {
  const totals = [0, 0];
  for (let row = 0; row < data.rows; row++) if (!heldOut?.[row]) totals[data.labels[row]] += weights[row];
  const [good, bad] = totals;
  if (!(good > 0 && bad > 0))
    throw new InputError("There are too few rows of one class to hold some out.", "validationShare");
  return { intercept: Math.log(bad / good), gradientNorm: (2 * good * bad) / (good + bad) };
}

function heldOutLoss({ run, memory }: TreeKernels, { at, rows }: Layout, { weights, heldOut }: Rows): () => number {
  const held = rowsWhere(heldOut ? rows : 0, (row) => heldOut?.[row] === 1);
  const total = held.reduce((sum, row) => sum + weights[row], 0);
  new Int32Array(memory.buffer, at.heldRows, held.length + 3).fill(rows).set(held);
  return () => run.sumLosses(at.scores, at.weights, at.heldRows, held.length) / total;
}

/** Gives the function that sets a round's gradients, in the finest units that fit, and returns that scale. */
function gradientSetter(
  kernels: TreeKernels,
  layout: Layout,
  team: ThreadTeam,
  gradientNorm: number,
): (seed: number) => number {
  const { command, gradientNorms } = viewsOf(kernels, layout);
  const finest = (MAX_GRADIENT_NORM / gradientNorm) * 1e6;
  let scale = (0.75 * MAX_GRADIENT_NORM) / gradientNorm;
  return (seed) => {
    for (;;) {
      const used = Math.fround(scale);
      command[COMMAND.phase] = PHASE.start;
      command[COMMAND.scale] = used;
      command[COMMAND.seed] = seed;
      team.run(layout.shards);
      const total = gradientNorms.reduce((sum, [part]) => sum + part, 0);
      scale = Math.min(finest, (used * 0.75 * MAX_GRADIENT_NORM) / total);
      if (total <= MAX_GRADIENT_NORM) return used;
    }
  };
}

function* runRounds(
  kernels: TreeKernels,
  layout: Layout,
  team: ThreadTeam,
  columns: Columns,
  rows: Rows,
  options: BoostingOptions,
): Work<Rounds> {
  const { intercept, gradientNorm } = baseLogOdds(rows);
  new Float32Array(kernels.memory.buffer, layout.at.scores, layout.rows + 3).fill(intercept);
  const setGradients = gradientSetter(kernels, layout, team, gradientNorm);
  const splitter = boostingSplitter(kernels, layout, team, columns, options);
  const measureLoss = heldOutLoss(kernels, layout, rows);
  const growth = { maxLeaves: layout.leaves, order: options.growth };
  const real = [...columns.rules.keys()].filter((column) => columns.rules[column] >= 0);
  const drawn = Math.max(1, Math.round(real.length * options.columnShare));
  const usable = new Uint8Array(layout.columns);
  const listed = new Int32Array(kernels.memory.buffer, layout.at.drawn, layout.columns + 1);
  const rounds: Rounds = { intercept, trees: [], gains: [], losses: [] };

  for (let round = 0, best = 0; round < options.trees && round - best <= (options.earlyStopping ?? Infinity); round++) {
    const random = createRandom(options.seed, round);
    const seed = random.below(2 ** 32);
    usable.fill(0);
    for (const column of drawn < real.length ? shuffle(real, random).slice(0, drawn) : real) usable[column] = 1;
    listed.fill(layout.columns).set(rowsWhere(layout.columns, (column) => usable[column] === 1));
    const scale = setGradients(seed);
    rounds.gains.push(new Float64Array(real.length));
    rounds.trees.push(growTree(splitter.root(scale, usable), splitter, growth, rounds.gains[round]));
    splitter.finish();
    if (rows.heldOut) rounds.losses.push(measureLoss());
    if (rounds.losses[round] < rounds.losses[best]) best = round;
    yield* pause({ stage: "Boosting", done: round + 1, total: options.trees });
  }
  return rounds;
}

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

// Gradient boosting of the logistic loss (Friedman, 2001), one Newton step of a tree in each round.
import { createRandom, pause, shuffle, type ThreadTeam, type Work } from "@scorecard/numerics";
import { InputError } from "@scorecard/runtime";
import { rowsWhere } from "@scorecard/table";
import type { TreeKernels } from "../kernels/instance";
import type { Tree } from "../model/tree";
import { growTree } from "../tree/grower";
import { COMMAND, type Layout, PHASE, viewsOf } from "./layout";
import type { Columns, Rows } from "./load";
import type { BoostingOptions } from "./options";
import { boostingSplitter } from "./splitting";

/** The largest L1 norm of the gradients, in whole units, so that any sum fits in 32 bits. */
const MAX_GRADIENT_NORM = 2 ** 30;

export interface Rounds {
  readonly intercept: number;
  readonly trees: Tree[];
  /** What each tree gained from each rule. */
  readonly gains: Float64Array[];
  /** After each round, if rows are held out. */
  readonly losses: number[];
}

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

export function* runRounds(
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

/**
 * The exact best partition of a line of m atoms into at most K runs whose levels follow a trend, by dynamic
 * programming over the last run. Runs that end at one place are sorted by level, so the best predecessor is a prefix
 * maximum: O(K m² + m² log m) in all, or O(K m³) when neighbours must also pass a test.
 */
import { kernels } from "./kernels";

export type Shape = "ascending" | "descending" | "peak" | "valley" | "none";

/** The way that the level moves from run to run in each phase. A later phase may be empty. */
const PHASES: Readonly<Record<Shape, readonly number[]>> = {
  ascending: [1],
  descending: [-1],
  peak: [1, -1],
  valley: [-1, 1],
  none: [0],
};

/** Levels this close are equal, and an extra run must gain more than this. */
const TOLERANCE = 1e-12;

/** The place in a table of runs of the one that holds atoms `from` to `to` − 1. */
export const runIndex = (from: number, to: number): number => ((to * (to - 1)) >> 1) + from;

export interface Runs {
  readonly atoms: number;
  /** What each run adds to the objective, or −Infinity for one that is not allowed. */
  readonly gain: Float64Array;
  /** What the trend applies to. */
  readonly level: Float64Array;
  /** The chi-square by which neighbours' bad rates must differ, with running totals of each class over the atoms. */
  readonly gap?: { readonly least: number; readonly good: Float64Array; readonly bad: Float64Array };
}

export interface Partition {
  /** The atom at which each run but the first starts. */
  readonly edges: number[];
  readonly value: number;
}

/** Whether levels keep to a shape. */
export function follows(levels: readonly number[], shape: Shape): boolean {
  const phases = PHASES[shape];
  let phase = 0;
  for (let i = 1; i < levels.length; i++) {
    while (phase < phases.length && !moves(levels[i - 1], levels[i], phases[phase])) phase++;
  }
  return phase < phases.length;
}

function moves(before: number, after: number, direction: number): boolean {
  return direction === 0 || direction * (after - before) > TOLERANCE;
}

/** Fills a table for each phase: the best totals of runs that end with each run, in that phase or the one before. */
function solvePhases({ atoms, gain, level, gap }: Runs, phases: readonly number[], width: number): Float64Array[] {
  const { run, reserve } = kernels();
  const [list, cells] = [8 * (atoms + 1), gain.length * width + 2];
  const sizes = { gain: gain.byteLength, level: gain.byteLength, good: list, bad: list, starts: list, keys: list };
  const { at, buffer } = reserve({ ...sizes, prefix: list * width, tables: 8 * cells * phases.length });
  const memory = new Float64Array(buffer);
  memory.set(gain, at.gain / 8);
  memory.set(level, at.level / 8);
  memory.set(gap?.good ?? [], at.good / 8);
  memory.set(gap?.bad ?? [], at.bad / 8);
  memory.fill(-Infinity, at.prefix / 8, at.prefix / 8 + width);
  run.describe(at.gain, at.level, at.good, at.bad, gap?.least ?? 0, atoms, width);
  const tables = phases.map((_, phase) => new Float64Array(buffer, at.tables + 8 * cells * phase, cells));
  tables[0].fill(-Infinity);
  for (let to = 1; to <= atoms; to++) tables[0][runIndex(0, to) * width] = gain[runIndex(0, to)];
  for (const [phase, best] of tables.entries()) {
    if (phase > 0) best.set(tables[phase - 1]);
    for (let middle = 1; middle < atoms; middle++)
      run.extend(best.byteOffset, middle, phases[phase], at.starts, at.keys, at.prefix);
  }
  return tables;
}

/** `cost` is taken from the value for each run after the first. With nothing allowed, the line stays whole. */
export function bestPartition(runs: Runs, shape: Shape, most: number, cost = 0): Partition {
  const { atoms } = runs;
  const sizes = Math.max(1, Math.min(most, atoms));
  const width = sizes + (sizes % 2);
  const phases = PHASES[shape];
  const tables = solvePhases(runs, phases, width);
  let phase = phases.length - 1;
  let winner = { value: -Infinity, middle: 0, k: 0 };
  for (let k = 0; k < sizes; k++) {
    for (let middle = 0; middle < atoms; middle++) {
      const value = tables[phase][runIndex(middle, atoms) * width + k] - k * cost;
      if (value > winner.value + TOLERANCE) winner = { value, middle, k };
    }
  }
  const edges: number[] = [];
  for (let { middle, k } = winner; k > 0; k--) {
    const to = edges[0] ?? atoms;
    const cell = runIndex(middle, to) * width + k;
    while (phase > 0 && tables[phase - 1][cell] === tables[phase][cell]) phase--;
    edges.unshift(middle);
    middle = kernels().run.predecessor(tables[phase].byteOffset, middle, to, k, phases[phase]);
  }
  return { edges, value: winner.value };
}

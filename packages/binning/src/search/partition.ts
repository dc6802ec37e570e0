/**
 * The exact best partition of m ordered atoms (the prebins between candidate cuts) into at most K runs (bins) whose
 * levels follow a trend, by dynamic programming over the last run. It is first solved for any number of runs, in O(m³)
 * with a small constant, which often gives no more than K. To count them, the runs that end at one place are sorted by
 * level, so the best predecessor is a prefix maximum. That takes O(K m²) beside the sorting, or O(K m³) when neighbours
 * must also pass a test.
 */
import { kernels } from "../kernels";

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
  readonly separation?: Separation;
}

/** What the bad rates of neighbouring runs must differ by: a chi-square, and an amount. Either may be 0. */
export interface Separation {
  readonly chiSquare: number;
  readonly difference: number;
  /** Running totals of each class's effective rows over the atoms. */
  readonly good: Float64Array;
  readonly bad: Float64Array;
  /** The weight of an effective good beside that of an effective bad. */
  readonly goodWeight: number;
}

export interface Partition {
  /** The atom at which each run but the first starts. */
  readonly edges: number[];
  readonly value: number;
  /** How many runs it has fewer than were asked for, or Infinity if no partition is allowed. */
  readonly shortfall: number;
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

/**
 * Fills a table for each phase: the best totals of runs that end with each run, in that phase or the one before. A run
 * has a total for each number of runs up to `width`, or with a width of 1 a single total for any number.
 */
function solvePhases(runs: Runs, phases: readonly number[], width: number, cost: number): Float64Array[] {
  const { atoms, gain, level, separation } = runs;
  const { run, reserve } = kernels();
  const list = 8 * (atoms + 2);
  const cells = gain.length * width + 2;
  const { at, buffer } = reserve({
    gain: gain.byteLength,
    level: gain.byteLength,
    good: list,
    bad: list,
    starts: list,
    keys: list,
    prefix: list * width,
    tables: 8 * cells * phases.length,
  });
  const memory = new Float64Array(buffer);
  memory.set(gain, at.gain / 8);
  memory.set(level, at.level / 8);
  run.describeRuns(at.gain, at.level, atoms);
  if (separation) {
    run.describeSeparation(at.good, at.bad, separation.chiSquare, separation.difference, separation.goodWeight);
    memory.set(separation.good, at.good / 8);
    memory.set(separation.bad, at.bad / 8);
  }
  if (phases.length === 1 && phases[0] !== 0) run.forbidDeadEnds(phases[0], at.keys);
  memory.fill(-Infinity, at.prefix / 8, at.prefix / 8 + width);
  run.startTable(at.tables, width, cost);
  const tables: Float64Array[] = [];
  for (let phase = 0; phase < phases.length; phase++) {
    const address = at.tables + 8 * cells * phase;
    tables.push(new Float64Array(buffer, address, cells));
    if (phase > 0) tables[phase].set(tables[phase - 1]);
    run.extendAll(address, phases[phase], at.starts, at.keys, at.prefix);
  }
  return tables;
}

/** The best partition into at most `most` runs, or with a `most` of Infinity into any number. */
function search(runs: Runs, phases: readonly number[], most: number, cost: number, fewest: number): Partition {
  const { atoms } = runs;
  const sizes = most === Infinity ? 1 : most;
  const width = most === Infinity ? 1 : most + (most % 2);
  const tables = solvePhases(runs, phases, width, cost + TOLERANCE);
  let phase = phases.length - 1;
  const last = tables[phase].subarray(runIndex(0, atoms) * width);
  let winner = 0;
  for (let k = 0; k < sizes; k++) {
    // Until there are runs enough, any allowed partition beats one of fewer runs.
    let best = k < fewest ? -Infinity : last[winner];
    for (let cell = k; cell < atoms * width; cell += width) if (last[cell] > best) [best, winner] = [last[cell], cell];
  }
  const edges: number[] = [];
  for (let middle = Math.floor(winner / width), k = winner % width; middle > 0; k = Math.max(0, k - 1)) {
    const to = edges.length > 0 ? edges[0] : atoms;
    const cell = runIndex(middle, to) * width + k;
    while (phase > 0 && tables[phase - 1][cell] === tables[phase][cell]) phase--;
    edges.unshift(middle);
    middle = kernels().run.predecessor(tables[phase].byteOffset, middle, to, k, phases[phase]);
  }
  const shortfall = last[winner] === -Infinity ? Infinity : Math.max(0, fewest - edges.length - 1);
  return { edges, value: last[winner] + edges.length * TOLERANCE, shortfall };
}

/**
 * The best partition into `fewest` to `most` runs, or else into as many as are allowed. `cost` is taken from the value
 * for each run after the first. With nothing allowed, there is one run.
 */
export function bestPartition(runs: Runs, shape: Shape, most: number, cost = 0, fewest = 1): Partition {
  const free = search(runs, PHASES[shape], Infinity, cost, fewest);
  return free.edges.length < most && free.edges.length + 1 >= fewest
    ? free
    : search(runs, PHASES[shape], most, cost, fewest);
}

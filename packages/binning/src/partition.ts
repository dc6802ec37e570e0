/**
 * The exact best partition of a line of m atoms into at most K runs whose levels follow a trend, by dynamic
 * programming over the last run. Runs that end at one place are sorted by level, so the best predecessor is a prefix
 * maximum: O(K m² + m² log m) in all, or O(K m³) when neighbours must also pass a test.
 */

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
  /** Whether the runs on either side of `middle` may be neighbours. */
  readonly apart?: (from: number, middle: number, to: number) => boolean;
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

/** Lists the allowed runs that end at `to`, by their start, in the order of level × direction. Gives their number. */
function sortRunsEndingAt(
  { gain, level }: Runs,
  to: number,
  direction: number,
  starts: Int32Array,
  keys: Float64Array,
): number {
  let count = 0;
  for (let from = 0, run = runIndex(0, to); from < to; from++, run++) {
    if (gain[run] === -Infinity) continue;
    const key = direction * level[run];
    let at = count++;
    for (; at > 0 && keys[at - 1] > key; at--) {
      keys[at] = keys[at - 1];
      starts[at] = starts[at - 1];
    }
    keys[at] = key;
    starts[at] = from;
  }
  return count;
}

function countBelow(keys: Float64Array, count: number, key: number): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (key - keys[middle] > TOLERANCE) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** best[run × width + k] is the best value of k + 1 runs that end with that one, in this phase or the one before. */
function solvePhase(runs: Runs, width: number, direction: number, earlier?: Float64Array): Float64Array {
  const { atoms, gain, level, apart } = runs;
  const best = earlier?.slice() ?? new Float64Array(gain.length * width).fill(-Infinity);
  for (let to = 1; to <= atoms; to++) best[runIndex(0, to) * width] = gain[runIndex(0, to)];
  const starts = new Int32Array(atoms);
  const keys = new Float64Array(atoms);
  const prefix = new Float64Array((atoms + 1) * width).fill(-Infinity);
  for (let middle = 1; middle < atoms; middle++) {
    const count = sortRunsEndingAt(runs, middle, direction, starts, keys);
    const depth = Math.min(middle, width - 1);
    for (let p = 0; p < count; p++) {
      const source = runIndex(starts[p], middle) * width;
      for (let k = 0; k < depth; k++) prefix[(p + 1) * width + k] = Math.max(prefix[p * width + k], best[source + k]);
    }
    for (let to = middle + 1; to <= atoms; to++) {
      const run = runIndex(middle, to);
      if (gain[run] === -Infinity) continue;
      const allowed = direction === 0 ? count : countBelow(keys, count, direction * level[run]);
      if (!apart) extend(best, run * width + 1, prefix, allowed * width, allowed > 0 ? depth : 0, gain[run]);
      else {
        for (let p = 0; p < allowed; p++) {
          if (!apart(starts[p], middle, to)) continue;
          extend(best, run * width + 1, best, runIndex(starts[p], middle) * width, depth, gain[run]);
        }
      }
    }
  }
  return best;
}

function extend(
  best: Float64Array,
  target: number,
  from: Float64Array,
  source: number,
  depth: number,
  gain: number,
): void {
  for (let k = 0; k < depth; k++)
    if (from[source + k] + gain > best[target + k]) best[target + k] = from[source + k] + gain;
}

/** Walks back from the last run, finding at each step a predecessor that gives the value exactly. */
function traceBack(
  runs: Runs,
  tables: Float64Array[],
  phases: readonly number[],
  width: number,
  last: number,
  size: number,
): number[] {
  const edges: number[] = [];
  let [middle, to, phase] = [last, runs.atoms, phases.length - 1];
  for (let k = size - 1; k > 0; k--) {
    const run = runIndex(middle, to);
    const value = tables[phase][run * width + k];
    while (phase > 0 && tables[phase - 1][run * width + k] === value) phase--;
    let from = 0;
    for (; from < middle - 1; from++) {
      const before = runIndex(from, middle);
      if (tables[phase][before * width + k - 1] + runs.gain[run] !== value) continue;
      if (moves(runs.level[before], runs.level[run], phases[phase]) && (runs.apart?.(from, middle, to) ?? true)) break;
    }
    edges.unshift(middle);
    [middle, to] = [from, middle];
  }
  return edges;
}

/** `cost` is taken from the value for each run after the first. With nothing allowed, the line stays whole. */
export function bestPartition(runs: Runs, shape: Shape, most: number, cost = 0): Partition {
  const width = Math.max(1, Math.min(most, runs.atoms));
  const phases = PHASES[shape];
  const tables: Float64Array[] = [];
  for (const direction of phases) tables.push(solvePhase(runs, width, direction, tables.at(-1)));
  const best = tables[phases.length - 1];
  let winner = { value: -Infinity, last: 0, size: 1 };
  for (let k = 0; k < width; k++) {
    for (let last = 0; last < runs.atoms; last++) {
      const value = best[runIndex(last, runs.atoms) * width + k] - k * cost;
      if (value > winner.value + TOLERANCE) winner = { value, last, size: k + 1 };
    }
  }
  return { edges: traceBack(runs, tables, phases, width, winner.last, winner.size), value: winner.value };
}

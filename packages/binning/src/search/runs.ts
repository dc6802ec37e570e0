import { kernels } from "../kernels";
import { isLargeEnough, isSmallEnough, separationOver } from "./limits";
import { type Runs, runIndex } from "./partition";
import type { Prebins } from "./prebins";

/** A search makes many large tables of runs, one after another, so they share one array. */
let cells = new Float64Array(0);

/**
 * The IV and WOE of every bin that the candidate edges can make. Atom i starts at candidate i − 1. The result lasts
 * until the next call.
 */
export function runsOver(prebins: Prebins, candidates: readonly number[]): Runs {
  const bounds = [0, ...candidates, prebins.size];
  const atoms = bounds.length - 1;
  const size = runIndex(0, atoms + 1);
  const { run, reserve } = kernels();
  const [table, list] = [8 * size + 8, 8 * bounds.length + 8];
  const { at, buffer } = reserve({ scale: 40, gain: table, level: table, goods: list, bads: list });
  const memory = new Float64Array(buffer);
  const { addGood, addBad, allGood, allBad, rowShare } = prebins.scale;
  memory.set([addGood, addBad, 1 / allGood, 1 / allBad, rowShare], at.scale / 8);
  const { good, bad } = prebins.cumulative;
  const [gain, level] = [at.gain / 8, at.level / 8];
  for (let to = 0, first = 0; to <= atoms; to++) {
    const end = bounds[to];
    memory[at.goods / 8 + to] = good[end];
    memory[at.bads / 8 + to] = bad[end];
    let allowed = to;
    while (allowed > 0 && !isLargeEnough(prebins, bounds[allowed - 1], end)) allowed--;
    while (first < to && !isSmallEnough(prebins, bounds[first], end)) first++;
    const row = runIndex(0, to);
    run.weighRuns(at.level + 8 * row, at.gain + 8 * row, allowed, at.goods, at.bads, good[end], bad[end], at.scale);
    for (let from = 0; from < first; from++) memory[gain + row + from] = -Infinity;
    for (let from = allowed; from < to; from++) {
      memory[gain + row + from] = -Infinity;
      memory[level + row + from] = 0;
    }
  }
  if (cells.length < 2 * size) cells = new Float64Array(4 * size);
  cells.set(memory.subarray(gain, gain + size));
  cells.set(memory.subarray(level, level + size), size);
  return {
    atoms,
    gain: cells.subarray(0, size),
    level: cells.subarray(size, 2 * size),
    separation: separationOver(prebins, bounds),
  };
}

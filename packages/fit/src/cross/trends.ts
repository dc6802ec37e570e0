// The trends of a grid, which keep it from giving back the points that its columns' own variables take.
import { isOrdered, type Shape } from "@scorecard/binning/parts";
import { range, sum } from "@scorecard/numerics";
import { type Rule, slotCount } from "@scorecard/runtime";
import { cellCount, type Lookup } from "@scorecard/sample";
import { rowsAt } from "@scorecard/woe/parts";
import type { BinnedColumn } from "../bin/bin-column";
import { turningSlots } from "../bin/turning-slots";
import { isotonic } from "../encode/isotonic";
import type { Side } from "./side";

/** Rows and columns are put in order in turn, until no value moves by more than this. */
const TOLERANCE = 1e-12;
/** After so many rounds the values are near enough, and plain projections, which are quicker, put them in order. */
const CORRECTED_ROUNDS = 100;
/** The chi-square that a grid must gain to weaken a column's effect, and to reverse it. Both are far beyond chance. */
const [WEAKENING, REVERSAL] = [20, 40];
/** On a large table, a reversal must gain this chi-square for each unit of information, or about 0.003 of AUC. */
const REVERSAL_SHARE = 0.03;

/** Positions whose values must rise, or fall. */
export interface Chain {
  readonly positions: readonly number[];
  readonly trend: "ascending" | "descending";
  /** The column that they run along and, if it holds numbers, the cuts between them. */
  readonly column: string;
  readonly cuts: readonly number[];
}

type OffsetChain = Chain & { readonly offsets: readonly number[] };

/** A column that may be a side of a grid, with the shapes that it may take. */
export interface Trending {
  readonly column: BinnedColumn;
  readonly shapes: readonly Shape[];
}

/** The slot that holds the median row of a column's turning bin. */
function turningSlot(rule: Rule, column: BinnedColumn): number {
  const [slots, { tally }] = [turningSlots(rule, column), column.fine as NonNullable<BinnedColumn["fine"]>];
  const rows = slots.map((slot) => rowsAt(tally, slot));
  return slots[rows.findIndex((_, i) => 2 * sum(rows.slice(0, i + 1)) >= sum(rows))];
}

/** The chains along the runs of one side. A peak or a valley has two, which part at the column's own turn. */
export function chainsAlong(
  { rule }: Side,
  runs: readonly (readonly number[])[],
  { column, shapes }: Trending,
): Chain[] {
  const [shape, alternative] = shapes;
  if (!isOrdered(rule) || alternative || shape === "none") return [];
  const all = range(runs.length);
  const chain = (positions: number[], trend: Chain["trend"]): Chain => {
    const cuts = rule.type === "number" ? positions.slice(1).map((run) => rule.cuts[runs[run][0] - 1]) : [];
    return { positions, trend, column: rule.column, cuts };
  };
  if (shape === "ascending" || shape === "descending") return [chain(all, shape)];
  if (turningSlots(rule, column).length === 0) return [];
  const turn = runs.findIndex((run) => run.includes(turningSlot(rule, column)));
  const [before, after] =
    shape === "peak" ? (["ascending", "descending"] as const) : (["descending", "ascending"] as const);
  return [chain(all.slice(0, turn + 1), before), chain(all.slice(turn), after)];
}

/** The nearest values that keep to the trend of every chain once its `offsets` are added, by Dykstra's algorithm. */
function projected(chains: readonly OffsetChain[], start: readonly number[], weights: readonly number[]): number[] {
  const values = [...start];
  const corrections = chains.map(({ positions }) => positions.map(() => 0));
  for (let round = 1, moved = Infinity; moved > TOLERANCE; round++) {
    moved = 0;
    for (const [c, { positions, trend, offsets }] of chains.entries()) {
      const own = positions.map((position, i) => values[position] + offsets[i] + corrections[c][i]);
      const held = isotonic(
        own,
        positions.map((position) => weights[position]),
        trend,
      );
      for (const [i, position] of positions.entries()) {
        moved = Math.max(moved, Math.abs(held[i] - offsets[i] - values[position]));
        values[position] = held[i] - offsets[i];
        corrections[c][i] = round < CORRECTED_ROUNDS ? own[i] - held[i] : 0;
      }
    }
  }
  return values;
}

/** The least by which a term moves in the direction `sign` where a column passes a cut, whatever any other column holds. */
function leastStep({ key, values }: Lookup, column: string, cut: number, sign: number): number {
  const r = key.findIndex((rule) => rule.column === column);
  const rule: Rule | undefined = key[r];
  const below = rule?.type === "number" ? rule.cuts.indexOf(cut) : -1;
  if (below < 0) return 0;
  const stride = cellCount(key.slice(r + 1));
  const cells = range(values.length).filter((cell) => Math.floor(cell / stride) % slotCount(rule) === below);
  return Math.min(...cells.map((cell) => sign * (values[cell + stride] - values[cell])));
}

/** A chain with, for each position, the least that other terms have moved along its trend since the first. */
function withOffsets(chain: Chain, others: readonly Lookup[]): OffsetChain {
  const { positions, trend, column, cuts } = chain;
  const sign = trend === "ascending" ? 1 : -1;
  const steps = cuts.map((cut) => Math.max(0, sum(others.map((term) => leastStep(term, column, cut, sign)))));
  return { ...chain, offsets: positions.map((_, i) => sign * sum(steps.slice(0, i))) };
}

/**
 * A grid's values under the trends that cost least. Each side's chains hold for the grid itself or, at a penalty, for
 * its sum with the `others`, so that it may weaken the column's effect, or, at a greater one, not at all. `weights` are
 * the values' information. It also gives the chains that are `kept` in either way, and the share of the chi-square that
 * they leave.
 */
export function withTrends(
  sides: readonly (readonly Chain[])[],
  others: readonly Lookup[],
  values: readonly number[],
  weights: readonly number[],
): { values: number[]; kept: readonly Chain[]; keptShare: number } {
  const [first, second] = sides.map((chains) => [
    { penalty: 0, chains: chains.map((chain) => withOffsets(chain, [])) },
    { penalty: WEAKENING, chains: chains.map((chain) => withOffsets(chain, others)) },
    { penalty: Math.max(REVERSAL, REVERSAL_SHARE * sum(weights)), chains: [] },
  ]);
  const chiSquare = sum(values.map((value, bin) => weights[bin] * value ** 2));
  const fits = first.flatMap((a) =>
    second.map((b) => {
      const kept = [...a.chains, ...b.chains];
      const held = projected(kept, values, weights);
      const loss = sum(held.map((value, bin) => weights[bin] * (value - values[bin]) ** 2));
      return { values: held, kept, keptShare: 1 - loss / chiSquare, cost: loss + a.penalty + b.penalty };
    }),
  );
  const { cost: _, ...best } = fits.reduce((least, fit) => (fit.cost < least.cost ? fit : least));
  return best;
}

/** The nearest values whose sum with the `others` keeps to some chains. */
export const withoutReversals = (
  chains: readonly Chain[],
  others: readonly Lookup[],
  values: readonly number[],
  weights: readonly number[],
): number[] =>
  projected(
    chains.map((chain) => withOffsets(chain, others)),
    values,
    weights,
  );

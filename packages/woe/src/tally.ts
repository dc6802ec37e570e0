import { concatenate } from "@scorecard/numerics";
import type { Labels, Shares } from "@scorecard/runtime";
import { gather } from "@scorecard/table";

export const SUM_NAMES = ["good", "bad", "goodRows", "badRows", "goodSquares", "badSquares"] as const;

type SumName = (typeof SUM_NAMES)[number];

/**
 * What is known of a group of rows. `good` and `bad` are weighted, and give rates. The `Rows` are real rows, and
 * meet minimum sizes. The `Squares` are summed squared sampling weights, and give the effective sample size.
 * Without sampling weights all three are the same.
 */
export type Sums = Record<SumName, number>;

/** A contingency table: `Sums` for many groups, an array for each. Arrays that would be equal may be the same array. */
export type Tally = Readonly<Record<SumName, Float64Array>>;

/** A tally whose weights count as real rows. */
export function plainTally(good: Float64Array, bad: Float64Array): Tally {
  return { good, bad, goodRows: good, badRows: bad, goodSquares: good, badSquares: bad };
}

/** A tally with each array made from its name. A `plain` one needs only goods and bads. */
export function tallyBy(plain: boolean, sumsFor: (name: SumName) => Float64Array): Tally {
  if (plain) return plainTally(sumsFor("good"), sumsFor("bad"));
  return Object.fromEntries(SUM_NAMES.map((name) => [name, sumsFor(name)])) as Tally;
}

export const isPlain = (tally: Tally): boolean => tally.goodRows === tally.good;

/** A tally made by changing each array of another. Shared arrays are changed once. */
export const mapTally = (tally: Tally, change: (sums: Float64Array) => Float64Array): Tally =>
  tallyBy(isPlain(tally), (name) => change(tally[name]));

export const tallyOf = (groups: readonly Sums[]): Tally =>
  tallyBy(false, (name) => Float64Array.from(groups, (sums) => sums[name]));

function addRange(values: Float64Array, from: number, to: number): number {
  let total = 0;
  for (let i = from; i < to; i++) total += values[i];
  return total;
}

/** The sums of groups `from` to `to` − 1, or of all. */
export function sumsOf(tally: Tally, from = 0, to: number = tally.good.length): Sums {
  const [good, bad] = [addRange(tally.good, from, to), addRange(tally.bad, from, to)];
  if (isPlain(tally)) return { good, bad, goodRows: good, badRows: bad, goodSquares: good, badSquares: bad };
  return {
    good,
    bad,
    goodRows: addRange(tally.goodRows, from, to),
    badRows: addRange(tally.badRows, from, to),
    goodSquares: addRange(tally.goodSquares, from, to),
    badSquares: addRange(tally.badSquares, from, to),
  };
}

export const sumsAt = (tally: Tally, group: number): Sums => sumsOf(tally, group, group + 1);

export const rowsAt = (tally: Tally, group: number): number => tally.goodRows[group] + tally.badRows[group];

/** Adds group i of a tally to group `targets[i]` of a new one. A negative target drops the group. */
export function regroup(tally: Tally, targets: ArrayLike<number>, size: number): Tally {
  return mapTally(tally, (sums) => {
    const grouped = new Float64Array(size);
    // Neighbours mostly share a target, whose sum then stays in a register.
    for (let i = 0; i < targets.length; ) {
      const target = targets[i];
      let total = target < 0 ? 0 : grouped[target];
      do total += sums[i++];
      while (i < targets.length && targets[i] === target);
      if (target >= 0) grouped[target] = total;
    }
    return grouped;
  });
}

/** The given groups of a tally, in the given order. */
export const pickGroups = (tally: Tally, groups: ArrayLike<number>): Tally =>
  mapTally(tally, (sums) => gather(sums, groups, new Float64Array(groups.length)));

/** The groups of several tallies, one after another. */
export function joinTallies(tallies: readonly Tally[]): Tally {
  return tallyBy(tallies.every(isPlain), (name) => concatenate(tallies.map((tally) => tally[name])));
}

function countByClass(groups: ArrayLike<number>, size: number, bad: Labels["bad"]): Float64Array[] {
  const counts = new Int32Array(2 * size);
  for (let row = 0; row < groups.length; row++) counts[bad[row] * size + groups[row]]++;
  const sums = new Float64Array(counts);
  return [sums.subarray(0, size), sums.subarray(size)];
}

function sumByClass(
  groups: ArrayLike<number>,
  size: number,
  bad: Labels["bad"],
  values: ArrayLike<number>,
  power: number,
): Float64Array[] {
  const sums = new Float64Array(2 * size);
  for (let row = 0; row < groups.length; row++) {
    const weight = values[row];
    sums[bad[row] * size + groups[row]] += power === 1 ? weight : power === 2 ? weight * weight : Math.sign(weight);
  }
  return [sums.subarray(0, size), sums.subarray(size)];
}

/** A row's two parts are multiples of this as real rows, so that they always add up to whole rows exactly. */
const ROW_UNIT = 2 ** -20;

/** The dispersion scales the squares, so that every test and interval goes by the variance that the shares have. */
function tallyShares(groups: ArrayLike<number>, size: number, { values, spread }: Shares, weights: Labels["weights"]) {
  const tally = tallyBy(false, () => new Float64Array(size));
  for (let row = 0; row < groups.length; row++) {
    const [group, share, weight] = [groups[row], values[row], weights ? weights.values[row] : 1];
    const rows = weights?.kind === "sampling" ? Math.sign(weight) : weight;
    const square = spread.dispersion * (weights?.kind === "sampling" ? weight * weight : weight);
    const part = Math.round(share / ROW_UNIT) * ROW_UNIT;
    tally.bad[group] += weight * share;
    tally.good[group] += weight * (1 - share);
    tally.badRows[group] += rows * part;
    tally.goodRows[group] += rows * (1 - part);
    tally.badSquares[group] += square * share;
    tally.goodSquares[group] += square * (1 - share);
  }
  return tally;
}

/** Counts rows into `size` groups. It trusts its input. */
export function tallyRows(groups: ArrayLike<number>, size: number, labels: Labels): Tally {
  if (labels.shares) return tallyShares(groups, size, labels.shares, labels.weights);
  const { weights } = labels;
  const [good, bad] = weights
    ? sumByClass(groups, size, labels.bad, weights.values, 1)
    : countByClass(groups, size, labels.bad);
  if (weights?.kind !== "sampling") return plainTally(good, bad);
  const [goodRows, badRows] = sumByClass(groups, size, labels.bad, weights.values, 0);
  const [goodSquares, badSquares] = sumByClass(groups, size, labels.bad, weights.values, 2);
  return { good, bad, goodRows, badRows, goodSquares, badSquares };
}

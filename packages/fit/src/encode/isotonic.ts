import type { Shape } from "@scorecard/binning/parts";
import { range, sum } from "@scorecard/numerics";
import type { Bin } from "@scorecard/runtime";

/**
 * The nearest rising values in weighted least squares, by pooling adjacent violators. `errors[i]` is the squared
 * error of the same problem on the first i values alone.
 */
function rising(values: readonly number[], weights: readonly number[]): { fitted: number[]; errors: number[] } {
  const blocks: { mean: number; weight: number; length: number }[] = [];
  const errors = [0];
  for (const [i, mean] of values.entries()) {
    const block = { mean, weight: weights[i] + 1e-12, length: 1 };
    let error = errors[i];
    for (let last = blocks.at(-1); last && last.mean > block.mean; last = blocks.at(-1)) {
      blocks.pop();
      const share = last.weight / (last.weight + block.weight);
      error += share * block.weight * (last.mean - block.mean) ** 2;
      block.mean += share * (last.mean - block.mean);
      block.weight += last.weight;
      block.length += last.length;
    }
    blocks.push(block);
    errors.push(error);
  }
  const fitted: number[] = [];
  for (const { mean, length } of blocks) for (let i = 0; i < length; i++) fitted.push(mean);
  return { fitted, errors };
}

/** The nearest values that rise before the position `split` and fall from it on. */
const splitAt = (values: readonly number[], weights: readonly number[], split: number): number[] => [
  ...rising(values.slice(0, split), weights.slice(0, split)).fitted,
  ...rising(values.slice(split).reverse(), weights.slice(split).reverse()).fitted.reverse(),
];

/** The nearest values with a peak anywhere: unimodal regression (Stout, 2008). */
function unimodal(values: readonly number[], weights: readonly number[]): number[] {
  const down = rising(values.toReversed(), weights.toReversed()).errors.reverse();
  const errors = rising(values, weights).errors.map((error, at) => error + down[at]);
  return splitAt(values, weights, errors.indexOf(Math.min(...errors)));
}

/** The nearest values whose peak is at `mode`, which is pooled with the highest of both sides while they are above it. */
function peakedAt(values: readonly number[], weights: readonly number[], mode: number) {
  const others = weights.toSpliced(mode, 1);
  const sides = splitAt(values.toSpliced(mode, 1), others, mode);
  let [top, weight] = [values[mode], weights[mode] + 1e-12];
  for (const i of range(sides.length).sort((a, b) => sides[b] - sides[a])) {
    if (sides[i] <= top) break;
    weight += others[i];
    top += (others[i] / weight) * (sides[i] - top);
  }
  const fitted = sides.map((value) => Math.min(value, top)).toSpliced(mode, 0, top);
  return { fitted, error: sum(fitted.map((value, i) => weights[i] * (value - values[i]) ** 2)) };
}

/** Weighted isotonic regression. A peak or a valley turns at one of the positions `modes`, if any are given. */
export function isotonic(
  values: readonly number[],
  weights: readonly number[],
  shape: Shape,
  modes: readonly number[] = [],
): number[] {
  if (shape === "none") return [...values];
  const sign = shape === "ascending" || shape === "peak" ? 1 : -1;
  const signed = values.map((value) => sign * value);
  if (shape === "ascending" || shape === "descending")
    return rising(signed, weights).fitted.map((value) => sign * value);
  const free = unimodal(signed, weights);
  const top = Math.max(...free);
  if (modes.length === 0 || modes.some((mode) => free[mode] === top)) return free.map((value) => sign * value);
  const fits = modes.map((mode) => peakedAt(signed, weights, mode));
  return fits.reduce((best, fit) => (fit.error < best.error ? fit : best)).fitted.map((value) => sign * value);
}

/** The WOE of ordered bins, held to a trend. */
export function isotonicWoe(bins: readonly Pick<Bin, "woe" | "count">[], shape: Shape): number[] {
  const [woes, counts] = [bins.map((bin) => bin.woe), bins.map((bin) => bin.count)];
  return isotonic(woes, counts, shape);
}

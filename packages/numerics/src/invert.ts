import type { Tails } from "./incomplete";

/** The point of a positive variable that has these tails: a bracket grows around `guess`, and is then bisected. */
export function invert(tailsAt: (x: number) => Tails, [below, above]: Tails, guess: number): number {
  if (!(below > 0 && above > 0)) return below === 0 ? 0 : above === 0 ? Infinity : Number.NaN;
  const short = (x: number): boolean => (below < above ? tailsAt(x)[0] < below : tailsAt(x)[1] > above);
  let low = guess > 0 && guess < Infinity ? guess : 1;
  let high = low;
  for (let reach = 1e-3; low > 0 && !short(low); reach *= 8) [low, high] = [low / (1 + reach), low];
  for (let reach = 1e-3; high < Infinity && short(high); reach *= 8) [low, high] = [high, high * (1 + reach)];
  for (let middle = (low + high) / 2; middle > low && middle < high; middle = (low + high) / 2) {
    if (short(middle)) low = middle;
    else high = middle;
  }
  return high;
}

/** A quantile of a variable that is symmetric about 0, from the tails of its square. */
export function symmetricQuantile(tailsAt: (square: number) => Tails, probability: number, guess: number): number {
  const outside = 2 * Math.min(probability, 1 - probability);
  const square = invert(tailsAt, [1 - outside, outside], guess ** 2);
  return Math.sign(probability - 0.5) * Math.sqrt(square);
}

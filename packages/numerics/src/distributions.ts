/// <reference path="./jstat.d.ts" />
import jStat from "jstat";
import { betaTails, gammaTails, type Tails } from "./incomplete";

function fTails(f: number, upper: number, lower: number): Tails {
  if (f <= 0) return [0, 1];
  const odds = (upper * f) / lower;
  return betaTails(upper / 2, lower / 2, 1 / (1 + 1 / odds), 1 / (1 + odds));
}

/** P(X > statistic) for chi-square. Every tail here is accurate far out, where 1 − cdf would be 0. */
export function chiSquareTail(statistic: number, degrees: number): number {
  return gammaTails(degrees / 2, statistic / 2)[1];
}

/** P(F > f) for Fisher's F, with the degrees of freedom of its numerator and denominator. */
export function fTail(f: number, upper: number, lower: number): number {
  return fTails(f, upper, lower)[1];
}

const oneSided = (value: number, both: number): number => (value >= 0 ? both / 2 : 1 - both / 2);

/** P(Z > z) for the standard normal. */
export function normalTail(z: number): number {
  return oneSided(z, chiSquareTail(z * z, 1));
}

/** P(T > t) for Student's t. */
export function studentTail(t: number, degrees: number): number {
  return oneSided(t, fTail(t * t, 1, degrees));
}

/** The point of a positive variable that has these tails: a bracket grows around `guess`, and is then bisected. */
function invert(tailsAt: (x: number) => Tails, [below, above]: Tails, guess: number): number {
  if (!(below > 0 && above > 0)) return below === 0 ? 0 : above === 0 ? Infinity : Number.NaN;
  const short = (x: number): boolean => (below < above ? tailsAt(x)[0] < below : tailsAt(x)[1] > above);
  let low = guess > 0 && guess < Infinity ? guess : 1;
  let high = low;
  for (let reach = 1e-9; low > 0 && !short(low); reach *= 8) [low, high] = [low / (1 + reach), low];
  for (let reach = 1e-9; high < Infinity && short(high); reach *= 8) [low, high] = [high, high * (1 + reach)];
  for (let middle = (low + high) / 2; middle > low && middle < high; middle = (low + high) / 2) {
    if (short(middle)) low = middle;
    else high = middle;
  }
  return high;
}

/** A quantile of a variable that is symmetric about 0, from the tails of its square. */
function symmetricQuantile(tailsAt: (square: number) => Tails, probability: number): number {
  const outside = 2 * Math.min(probability, 1 - probability);
  const square = invert(tailsAt, [1 - outside, outside], jStat.normal.inv(probability, 0, 1) ** 2);
  return Math.sign(probability - 0.5) * Math.sqrt(square);
}

export function normalQuantile(probability: number): number {
  return symmetricQuantile((square) => gammaTails(0.5, square / 2), probability);
}

export function studentQuantile(probability: number, degrees: number): number {
  return symmetricQuantile((square) => fTails(square, 1, degrees), probability);
}

/** A first guess at a quantile of chi-square over its degrees. jstat's time grows with the degrees, so they are capped. */
function roughMeanSquare(probability: number, degrees: number): number {
  const capped = Math.min(degrees, 1000);
  return jStat.chisquare.inv(probability, capped) / capped;
}

export function chiSquareQuantile(probability: number, degrees: number): number {
  const guess = degrees * roughMeanSquare(probability, degrees);
  return invert((x) => gammaTails(degrees / 2, x / 2), [probability, 1 - probability], guess);
}

export function fQuantile(probability: number, upper: number, lower: number): number {
  const guess = roughMeanSquare(probability, upper);
  return invert((f) => fTails(f, upper, lower), [probability, 1 - probability], guess);
}

/** P(X ≤ x) and P(X > x) for the beta distribution. */
export function betaShares(x: number, a: number, b: number): Tails {
  return betaTails(a, b, x, 1 - x);
}

/// <reference path="./jstat.d.ts" />
import jStat from "jstat";

/**
 * P(X > statistic) for chi-square, accurate far into the tail, where 1 − cdf would be 0. It is the regularised
 * upper incomplete gamma function: a power series below the mean and Legendre's continued fraction above it.
 */
export function chiSquareTail(statistic: number, degrees: number): number {
  if (statistic <= 0) return 1;
  if (statistic === Infinity) return 0;
  const a = degrees / 2;
  const x = statistic / 2;
  const front = Math.exp(a * Math.log(x) - x - jStat.gammaln(a));
  if (x < a + 1) {
    let sum = 1 / a;
    for (let n = 1, term = sum; term > sum * 1e-17; n++) {
      term *= x / (a + n);
      sum += term;
    }
    return 1 - front * sum;
  }
  let fraction = 0;
  for (let n = Math.ceil(100 + 10 * Math.sqrt(a)); n > 0; n--)
    fraction = (n * (a - n)) / (x + 2 * n + 1 - a + fraction);
  return front / (x + 1 - a + fraction);
}

/** P(Z > z) for the standard normal. */
export function normalTail(z: number): number {
  const half = chiSquareTail(z * z, 1) / 2;
  return z >= 0 ? half : 1 - half;
}

export function normalQuantile(probability: number): number {
  return jStat.normal.inv(probability, 0, 1);
}

export function chiSquareQuantile(probability: number, degrees: number): number {
  return jStat.chisquare.inv(probability, degrees);
}

/** P(T > t) for Student's t. */
export function studentTail(t: number, degrees: number): number {
  const half = fTail(t * t, 1, degrees) / 2;
  return t >= 0 ? half : 1 - half;
}

/** P(F > f) for Fisher's F. */
export function fTail(f: number, upper: number, lower: number): number {
  return f <= 0 ? 1 : jStat.ibeta(lower / (lower + upper * f), lower / 2, upper / 2);
}

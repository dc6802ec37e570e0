import { meanOf, studentTail, sum } from "@scorecard/numerics";
import type { Split } from "../splits/folds";

/**
 * The standard error of a mean over folds. Folds share training rows, so the plain one is too small: this has the
 * correction of Nadeau and Bengio (2003).
 */
export function foldError(values: readonly number[], splits: readonly Split[]): number {
  const mean = meanOf(values);
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  const overlap = sum(splits.map(({ test }) => test.length)) / sum(splits.map(({ train }) => train.length));
  return Math.sqrt(variance * (1 / values.length + overlap));
}

/** Whether two candidates' scores on the same folds could differ by chance, in a paired two-sided t-test at 5%. */
export function withinNoise(first: readonly number[], second: readonly number[], splits: readonly Split[]): boolean {
  const differences = first.map((score, fold) => score - second[fold]);
  const difference = Math.abs(meanOf(differences));
  return difference === 0 || 2 * studentTail(difference / foldError(differences, splits), splits.length - 1) >= 0.05;
}

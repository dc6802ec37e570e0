import { auc, countRisks, giniOf } from "@scorecard/metrics";
import { sum } from "@scorecard/numerics";
import type { Shares } from "@scorecard/runtime";
import type { Sample } from "@scorecard/table";

export const MEASURES = ["rSquared", "rootMeanSquaredError", "meanError", "auc", "gini"] as const;

export const weightAt = ({ weights }: Sample, row: number): number => weights?.values[row] ?? 1;
export const meanOn = (sample: Sample, values: Float64Array): number =>
  sum(values.map((value, row) => value * weightAt(sample, row))) /
  (sample.weights ? sum(sample.weights.values) : sample.rows);

export function measuresOn(test: Sample, expected: Float64Array, ofCard?: Float64Array) {
  const { values, spread } = test.shares as Shares;
  const squared = (predicted: Float64Array): Float64Array => values.map((share, row) => (share - predicted[row]) ** 2);
  const [errors, area] = [squared(expected), auc(countRisks(expected, test))];
  const gains = ofCard && squared(ofCard).map((error, row) => (error - errors[row]) / spread.variance);
  const difference = (each: Float64Array) => {
    const value = meanOn(test, each);
    const influence = (row: number): number => (test.weights?.kind === "sampling" ? weightAt(test, row) : 1);
    const variance = meanOn(
      test,
      each.map((gain, row) => influence(row) * (gain - value) ** 2),
    );
    return { value, stdError: Math.sqrt(variance / (test.weights ? sum(test.weights.values) : test.rows)) };
  };
  return {
    rSquared: 1 - meanOn(test, errors) / spread.variance,
    rootMeanSquaredError: Math.sqrt(meanOn(test, errors)),
    meanError: meanOn(test, values) - meanOn(test, expected),
    auc: area,
    gini: giniOf(area),
    difference: gains && difference(gains),
  };
}

import { auc, averagePrecision, brier, classify, countRisks, ks, logLoss } from "@scorecard/metrics";
import { meanOf, sum } from "@scorecard/numerics";
import { shape } from "@scorecard/runtime";
import type { Dataset } from "../data/dataset";
import { classProbability, likeliestClass } from "../model/classes";

/** Whether more of each measure is better, as 1, or less, as −1. */
export const METRICS = {
  auc: 1,
  ks: 1,
  accuracy: 1,
  precision: 1,
  recall: 1,
  f1: 1,
  averagePrecision: 1,
  logLoss: -1,
  brier: -1,
} as const;

export type Metric = keyof typeof METRICS;

export const metricField = shape.choice("What to judge by.", Object.keys(METRICS) as Metric[], { default: "auc" });

export type Measures = Readonly<Record<Metric, number>> & {
  /** The weight of each actual class, in rows, that was called each class, in columns. */
  readonly confusion: number[][];
};

function tallyCalls(
  confusion: number[][],
  probabilities: Float64Array,
  labels: Uint8Array,
  weights: Float64Array | undefined,
  threshold: number,
): void {
  const classes = confusion.length;
  for (let row = 0; row < labels.length; row++) {
    const call = classes === 2 ? Number(probabilities[row] > threshold) : likeliestClass(probabilities, classes, row);
    confusion[labels[row]][call] += weights ? weights[row] : 1;
  }
}

/** Each row's probability of the class that `labels` gives it. */
function probabilitiesOf(probabilities: Float64Array, classes: number, labels: Uint8Array): Float64Array {
  const own = new Float64Array(labels.length);
  for (let row = 0; row < labels.length; row++) own[row] = classProbability(probabilities, classes, row, labels[row]);
  return own;
}

/**
 * Measures what a learner predicts. A row is called its likeliest class or, of two, the second if that
 * probability is above `threshold`. With more classes, each is set against the rest and the measures are averaged.
 */
export function measure(
  probabilities: Float64Array,
  data: Pick<Dataset, "labels" | "classes" | "weights">,
  threshold = 0.5,
): Measures {
  const { labels, weights } = data;
  const classes = data.classes.length;
  const confusion = data.classes.map(() => data.classes.map(() => 0));
  tallyCalls(confusion, probabilities, labels, weights?.values, threshold);
  const totals = confusion.map(sum);

  const judged = classes === 2 ? [1] : [...totals.keys()].filter((label) => totals[label] > 0);
  const each = judged.map((label) => {
    const outcomes = { bad: classes === 2 ? labels : labels.map((other) => Number(other === label)), weights };
    const risks =
      classes === 2
        ? probabilities
        : probabilitiesOf(
            probabilities,
            classes,
            labels.map(() => label),
          );
    const predictedAs = confusion.map((row) => row[label]);
    const [truePositives, falsePositives] = [
      predictedAs[label],
      sum(predictedAs.filter((_, actual) => actual !== label)),
    ];
    const calls = {
      risk: Float64Array.of(0, 1),
      good: Float64Array.of(sum(totals) - totals[label] - falsePositives, falsePositives),
      bad: Float64Array.of(totals[label] - truePositives, truePositives),
    };
    return { counts: countRisks(risks, outcomes), rates: classify(calls, 1) };
  });
  const mean = (of: (one: (typeof each)[number]) => number): number => meanOf(each.map(of));
  const given = probabilitiesOf(probabilities, classes, labels);
  return {
    auc: mean(({ counts }) => auc(counts)),
    ks: mean(({ counts }) => ks(counts)),
    accuracy: sum(confusion.map((row, label) => row[label])) / sum(totals),
    precision: mean(({ rates }) => rates.precision),
    recall: mean(({ rates }) => rates.recall),
    f1: mean(({ rates }) => rates.f1),
    averagePrecision: mean(({ counts }) => averagePrecision(counts)),
    logLoss: logLoss({
      risk: given,
      bad: weights?.values ?? new Float64Array(given.length).fill(1),
      good: new Float64Array(given.length),
    }),
    brier: mean(({ counts }) => brier(counts)),
    confusion,
  };
}

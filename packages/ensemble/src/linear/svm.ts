// A soft-margin support vector classifier, with Platt's logistic link (1999) from its margin to a probability.
import { createRandom, INLINE, runNow, sum, type Task, type Work } from "@scorecard/numerics";
import { logisticDerivatives } from "@scorecard/ols";
import { optionName, shape, type Values } from "@scorecard/runtime";
import { type Dataset, takeDataset } from "../data/dataset";
import { commonFields } from "../data/options";
import { classWeightField, requireTwoClasses, rowWeights } from "../data/weights";
import type { LinearModel } from "../model/model";
import { writeTerms } from "../model/terms";
import { stratifiedSplit } from "../splits/folds";
import { type Design, designOf, termImportance } from "./design";
import { hingeScratch, minimiseHinge } from "./hinge";
import { findCentres, MIN_CLUSTER } from "./k-means";
import { fillColumn, reserveMatrices, rowProducts } from "./matrices";
import { writeFeatures } from "./nystroem";
import { ridgeLogistic } from "./ridge";

export const svmFields = {
  kernel: shape.choice("The kernel.", ["rbf", "linear"], { default: "rbf" }),
  cost: shape.number("C, the price of a row inside the margin.", { default: 1, minimum: 1e-6, maximum: 1e6 }),
  gamma: shape.optional(
    shape.number("The RBF kernel's sharpness. Default: 1 / the terms' total variance.", { exclusiveMinimum: 0 }),
  ),
  centres: shape.integer("The most centres that approximate the RBF kernel.", {
    default: 300,
    minimum: 1,
    maximum: 2000,
  }),
  maxRows: shape.integer("A larger table is sampled down to this many rows.", { default: 50_000, minimum: 100 }),
  // With few bads and equal weights, the hinge loss is lowest for a flat margin, which ranks nobody.
  classWeight: classWeightField("balanced"),
  ...commonFields,
};

type SvmOptions = Values<typeof svmFields>;

interface Margin extends Pick<LinearModel, "kernel" | "intercept" | "coefficients"> {
  readonly margins: Float64Array;
  readonly converged: boolean;
}

function fitMargin(data: Dataset, { coded, terms, spreads }: Design, options: SvmOptions): Margin {
  const { rows } = data;
  const random = createRandom(options.seed);
  const most = options.kernel === "rbf" ? Math.min(options.centres, Math.ceil(rows / MIN_CLUSTER / 2)) : 0;
  const width = most || terms.length;
  // The last feature is a constant, whose weight is the intercept.
  const space = reserveMatrices({
    features: [rows, width + 1],
    weights: [1, width + 1],
    points: [most && rows, terms.length],
    centres: [most, terms.length],
    sums: [most, terms.length],
    near: [2, most],
    squares: [1, most],
    whitener: [most, most],
    ...hingeScratch(rows),
  });
  const { run, features, weights } = space;
  const points = most ? space.points : features;
  writeTerms(terms, coded, 0, rows, points.cells, points.size / 4);
  const gamma = options.gamma ?? 1 / (sum(spreads.map((spread) => spread ** 2)) || 1);
  const count = most && findCentres(space, random);
  const toCoefficients = most ? writeFeatures(space, count, gamma, features) : Array.from<number>;
  fillColumn(features, width, 1);

  const costs = rowWeights(data, options.classWeight).map((weight) => weight * options.cost);
  const converged = minimiseHinge(space, data.labels, costs, random);
  const centres = Array.from({ length: count }, (_, i) => Array.from(space.centres.row(i)));
  return {
    kernel: most ? { gamma, centres } : undefined,
    intercept: weights.row(0)[width],
    coefficients: toCoefficients(weights.row(0).subarray(0, width)),
    margins: rowProducts(run, features, weights.address(0), 0),
    converged,
  };
}

export function* solveSvm(all: Dataset, options: SvmOptions): Work<LinearModel> {
  requireTwoClasses(all, "A support vector classifier");
  const { maxRows, seed } = options;
  const data =
    all.rows > maxRows ? takeDataset(all, stratifiedSplit(all.labels, { share: maxRows / all.rows, seed }).test) : all;
  const design = yield* designOf(data, options.special);
  const { margins, converged, kernel, ...margin } = fitMargin(data, design, options);

  const fill = (_: number, start: number, end: number, out: Float64Array): void =>
    out.set(margins.subarray(start, end));
  const link = { rows: data.rows, columns: 1, fill, bad: data.labels, weights: rowWeights(data, "none") };
  const [shift, slope] = (yield* ridgeLogistic(1, (at) => logisticDerivatives(link, at), 1)).coefficients;
  const coefficients = margin.coefficients.map((coefficient) => coefficient * slope);
  const warnings = [
    ...(data === all
      ? []
      : [`The SVM learnt from a sample of about ${maxRows} rows, which is its ${optionName("maxRows")}.`]),
    ...(converged ? [] : [`The SVM stopped short of its optimum. A lower ${optionName("cost")} converges sooner.`]),
  ];
  return {
    kind: "svm",
    ...design.description,
    settings: options,
    warnings,
    importance: kernel ? [] : termImportance(design, coefficients),
    terms: design.terms,
    kernel,
    intercept: shift + slope * margin.intercept,
    coefficients,
  };
}

export const solveOneSvm: Task<{ data: Dataset; options: SvmOptions }, LinearModel> = {
  name: "ensemble/solveOneSvm",
  start:
    ({ data, options }) =>
    () =>
      runNow(solveSvm(data, options)),
};

/** An SVM cannot be shared among threads. This leaves it to a worker, if there is one, and frees the calling thread. */
export function* solveSvmOnWorker(data: Dataset, options: SvmOptions): Work<LinearModel> {
  const [model] = (yield ({ pool = INLINE, signal }) =>
    pool.map(solveOneSvm, { data, options }, 1, { signal, onWorkers: true })) as LinearModel[];
  return model;
}

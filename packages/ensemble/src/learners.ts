import { INLINE, runNow, runWith, type Work } from "@scorecard/numerics";
import { type Fields, type Given, readOptions, type Values } from "@scorecard/runtime";
import type { Predictors, RowOptions } from "@scorecard/table";
import { growBooster } from "./boosting/boosting";
import { boostingFields } from "./boosting/options";
import { growTunedBooster } from "./boosting/tuned";
import { datasetFrom } from "./data/arrays";
import { type ClassName, type Dataset, requireDataset } from "./data/dataset";
import { commonFields } from "./data/options";
import { growForest, growSingleTree } from "./forest/forest";
import { forestFields, treeFields } from "./forest/options";
import { logitFields, solveLogit } from "./linear/logit";
import { solveSvm, solveSvmOnWorker, svmFields } from "./linear/svm";
import type { Model } from "./model/model";
import { predictTable } from "./prediction/predictor";
import type { Learner } from "./search/learner";

type Fitter<M, F> = (data: Dataset, options: Values<F>) => Work<M>;

function learnerOf<M extends Model, F extends Fields>(name: string, fields: F, fit: Fitter<M, F>): Learner<M, F> {
  return {
    name,
    fields,
    keepsNoRows: true,
    nested: "trees" in fields ? "trees" : undefined,
    fit: async (data, options, context) =>
      runWith(fit(requireDataset(data), readOptions(fields, options)), { ...context, pool: context?.pool ?? INLINE }),
    predict: predictTable,
  };
}

/**
 * Every kind of model as a `Learner`: for fitting on threads, with progress and cancelling, and for `search` and
 * `crossValidate`.
 *
 * @example
 * const model = await learners.forest.fit(datasetFrom(X, y), { trees: 500 }, { pool: createPool() });
 */
export const learners = {
  logit: /* @__PURE__ */ learnerOf("logit", logitFields, solveLogit),
  tree: /* @__PURE__ */ learnerOf("tree", treeFields, growSingleTree),
  svm: /* @__PURE__ */ learnerOf("svm", svmFields, solveSvmOnWorker),
  forest: /* @__PURE__ */ learnerOf("forest", forestFields, growForest),
  boosting: /* @__PURE__ */ learnerOf("boosting", boostingFields, growBooster),
  /** Boosting that picks its own depth and rounds. */
  tunedBoosting: /* @__PURE__ */ learnerOf("boosting", commonFields, growTunedBooster),
};

function synchronous<M, F extends Fields>(fields: F, fit: Fitter<M, F>) {
  return (X: Predictors, y: ArrayLike<ClassName>, options: Given<F> & RowOptions = {}): M => {
    const { weights, frequencies, bad, ...own } = options;
    const settings = readOptions(fields, own);
    return runNow(fit(datasetFrom(X, y, { weights, frequencies, bad }), settings));
  };
}

/**
 * A classification tree by CART (Breiman and others, 1984), with optional cost-complexity pruning.
 *
 * @example
 * const tree = fitTree(X, y, { maxDepth: 4, minLeaf: 20 });
 */
export const fitTree = /* @__PURE__ */ synchronous(treeFields, growSingleTree);
/**
 * A random forest (Breiman, 2001) with scikit-learn's defaults, for any number of classes.
 *
 * @example
 * const forest = fitForest(X, y, { trees: 200, minLeaf: 10, outOfBag: true });
 */
export const fitForest = /* @__PURE__ */ synchronous(forestFields, growForest);
/**
 * Histogram gradient boosting of the logistic loss (Friedman, 2001) with LightGBM's defaults, for two classes.
 *
 * @example
 * const booster = fitBoosting(X, y, { trees: 500, earlyStopping: 20, descending: ["income"] });
 */
export const fitBoosting = /* @__PURE__ */ synchronous(boostingFields, growBooster);
/**
 * Ridge logistic regression on clipped and standardised numbers, with indicators of categories and missing values. For
 * standard errors and tests, use `fitLogit` of `@scorecard/ols`.
 *
 * @example
 * const baseline = fitRidgeLogit(X, y, { l2: 10 });
 */
export const fitRidgeLogit = /* @__PURE__ */ synchronous(logitFields, solveLogit);
/**
 * A soft-margin support vector classifier, linear or with Nyström's approximation of the RBF kernel. Platt scaling
 * gives its probabilities.
 *
 * @example
 * const svm = fitSvm(X, y, { kernel: "linear", cost: 0.1 });
 */
export const fitSvm = /* @__PURE__ */ synchronous(svmFields, solveSvm);

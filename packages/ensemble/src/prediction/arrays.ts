import { runNow } from "@scorecard/numerics";
import { type Predictors, readPredictors, type Table } from "@scorecard/table";
import type { ClassName } from "../data/dataset";
import { classProbability, likeliestClass } from "../model/classes";
import { inputsOf, type Model } from "../model/model";
import { checkModel } from "../model/storage";
import { codeTable, predictCoded } from "./predictor";

function eachRow<T>(model: Model, X: Predictors | Table, read: (probabilities: Float64Array, row: number) => T): T[] {
  const checked = checkModel(model);
  const table = readPredictors(X, inputsOf(checked));
  const [probabilities] = runNow(predictCoded(checked, codeTable(checked, table)));
  return Array.from({ length: table.rows }, (_, row) => read(probabilities, row));
}

/**
 * For each row, the probability of each of `model.classes`, as scikit-learn's `predict_proba` gives it. Of two
 * classes, bad is the second.
 *
 * @example
 * const risks = predictProbabilities(fitForest(X, y), [{ income: 25 }]).map(([, bad]) => bad);
 */
export function predictProbabilities(model: Model, X: Predictors | Table): number[][] {
  const { classes } = model;
  return eachRow(model, X, (all, row) => classes.map((_, label) => classProbability(all, classes.length, row, label)));
}

/**
 * Each row's class of highest probability, spelt as in `y`. A tie goes to the earlier of `model.classes`.
 *
 * @example
 * const [outcome] = predictClasses(fitForest(X, y), [{ income: 25 }]);
 */
export function predictClasses(model: Model, X: Predictors | Table): ClassName[] {
  return eachRow(model, X, (all, row) => model.classes[likeliestClass(all, model.classes.length, row)]);
}

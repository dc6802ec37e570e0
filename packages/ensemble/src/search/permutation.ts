import { aucDifference } from "@scorecard/metrics";
import {
  type Context,
  createRandom,
  jobs,
  meanOf,
  range,
  runNow,
  runWith,
  shuffle,
  type Task,
  type Work,
} from "@scorecard/numerics";
import { type Given, InputError, quote, readOptions, shape } from "@scorecard/runtime";
import { gather, outcomeKey, type Predictors, type RowOptions, readPredictors, unknownColumn } from "@scorecard/table";
import { classedRows } from "../data/arrays";
import type { ClassName, Dataset } from "../data/dataset";
import { seedField } from "../data/options";
import { countUp } from "../data/positions";
import type { Coded } from "../model/coded";
import { inputsOf, type Model } from "../model/model";
import { treeProbabilities } from "../model/probabilities";
import { checkModel } from "../model/storage";
import { changedLeafFinder } from "../prediction/changed-rules";
import { METRICS, type Metric, measure, metricField } from "../prediction/measures";
import { type Core, codeTable, coreOf, predictCoded } from "../prediction/predictor";

const permutationFields = {
  metric: metricField,
  repeats: shape.integer("Shuffles of each column.", { default: 5, minimum: 1, maximum: 1000 }),
  columns: shape.optional(shape.list("The columns to shuffle. Default: all of the model's.", shape.text("A column."))),
  seed: seedField,
};

export interface Permuted {
  readonly name: string;
  /** How much worse the measure gets, on average. */
  readonly loss: number;
  /** For the AUC of two classes, the standard error of one shuffle's loss, by DeLong's method. */
  readonly stdError?: number;
}

interface PermutationData {
  readonly model: Core;
  readonly coded: Coded;
  readonly data: Pick<Dataset, "labels" | "classes" | "weights">;
  readonly metric: Metric;
  readonly baseline: Float64Array;
  /** The rules of each column. */
  readonly columns: readonly number[][];
  readonly orders: readonly Int32Array[];
}

/** The most leaves of rows in trees that a thread keeps. */
const MAX_KNOWN_LEAVES = 2 ** 23;

/** Gives the function that predicts the same rows after the codes of some rules have changed. */
function changedPredictor(model: Core, coded: Coded): (changed: Coded, rules: readonly number[]) => Float64Array {
  if (!("trees" in model) || model.trees.length * coded.rows > MAX_KNOWN_LEAVES)
    return (changed) => runNow(predictCoded(model, changed))[0];
  const finderOf = changedLeafFinder(model.trees, coded);
  return (changed, rules) => treeProbabilities(model, finderOf(changed, rules), coded.rows)[0];
}

/** Each job shuffles one column by one order, in this thread's own copy of the codes. */
export const shuffleColumns: Task<PermutationData, Omit<Permuted, "name">> = {
  name: "ensemble/shuffleColumns",
  start({ model, coded, data, metric, baseline, columns, orders }) {
    const { rows } = coded;
    const codes = new Uint8Array(coded.codes);
    const predict = changedPredictor(model, coded);
    const isPaired = metric === "auc" && data.classes.length === 2;
    const before = isPaired ? 0 : measure(baseline, data)[metric];
    return (job) => {
      const [rules, order] = [columns[Math.floor(job / orders.length)], orders[job % orders.length]];
      const codesOf = (rule: number): Uint8Array => coded.codes.subarray(rule * rows, (rule + 1) * rows);
      const values = [...coded.values];
      for (const rule of rules) {
        gather(codesOf(rule), order, codes.subarray(rule * rows));
        values[rule] &&= gather(values[rule], order, new Float64Array(rows));
      }
      const after = predict({ rows, codes, values }, rules);
      for (const rule of rules) codes.set(codesOf(rule), rule * rows);
      if (!isPaired) return { loss: METRICS[metric] * (before - measure(after, data)[metric]) };
      const { value, stdError } = aucDifference(baseline, after, { bad: data.labels, weights: data.weights });
      return { loss: value, stdError };
    };
  },
};

/** The rows' labels as positions in the model's classes, of which they may hold only some. */
function relabel(model: Model, data: Dataset): Dataset {
  if (data.classes.length === 2 && model.classes.length === 2 && data.bad === 1 && model.bad === 1) return data;
  const keys = model.classes.map((name) => outcomeKey(String(name)));
  const places = data.classes.map((name) => keys.indexOf(outcomeKey(String(name))));
  if (places.includes(-1)) throw new InputError(`The model has no class ${quote(data.classes[places.indexOf(-1)])}.`);
  return { ...data, classes: model.classes, labels: data.labels.map((label) => places[label]) };
}

function* permute(model: Model, given: Dataset, options?: Given<typeof permutationFields>): Work<Permuted[]> {
  const rulesOf = new Map(model.rules.map(({ column }): [string, number[]] => [column, []]));
  for (const [i, { column }] of model.rules.entries()) rulesOf.get(column)?.push(i);
  const known = [...rulesOf.keys()];
  const { metric, repeats, columns: names = known, seed } = readOptions(permutationFields, options);
  const columns = names.map((name) => {
    const rules = rulesOf.get(name);
    if (rules) return rules;
    throw unknownColumn(name, known, { option: "columns" });
  });
  const { labels, classes, weights } = relabel(model, given);
  const [core, coded] = [coreOf(model), codeTable(model, given)];
  const [baseline] = yield* predictCoded(core, coded);
  const orders = range(repeats).map((i) => shuffle(countUp(new Int32Array(labels.length)), createRandom(seed, i)));
  const shuffles = { model: core, coded, data: { labels, classes, weights }, metric, baseline, columns, orders };
  const all = yield* jobs(shuffleColumns, shuffles, columns.length * repeats);
  return names
    .map((name, i) => {
      const own = all.slice(i * repeats, (i + 1) * repeats);
      const errors = own.flatMap(({ stdError }) => stdError ?? []);
      const stdError = errors.length > 0 ? meanOf(errors) : undefined;
      return { name, loss: meanOf(own.map(({ loss }) => loss)), stdError };
    })
    .sort((a, b) => b.loss - a.loss);
}

/**
 * Permutation importance (Breiman, 2001): how much a model loses when each column is shuffled, most first. Give rows
 * that it has not seen.
 *
 * @example
 * const [{ name, loss }] = permutationImportance(forest, testX, testY, { repeats: 10 });
 */
export function permutationImportance(
  model: Model,
  X: Predictors,
  y: ArrayLike<ClassName>,
  { weights, frequencies, bad, ...options }: Given<typeof permutationFields> & RowOptions = {},
): Permuted[] {
  const checked = checkModel(model);
  const data = classedRows(readPredictors(X, inputsOf(checked)), y, { weights, frequencies, bad });
  return runNow(permute(checked, data, options));
}

/** The same for a dataset, on threads. */
export function permutationImportanceAsync(
  model: Model,
  data: Dataset,
  options?: Given<typeof permutationFields>,
  context?: Context,
): Promise<Permuted[]> {
  return runWith(permute(model, data, options), context);
}

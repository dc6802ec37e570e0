import { aucDifference } from "@scorecard/metrics";
import { type Context, createRandom, runNow, runWith, shuffle, type Work } from "@scorecard/numerics";
import { type Given, InputError, quote, readOptions, shape } from "@scorecard/runtime";
import { gather, outcomeKey, unknownColumn } from "@scorecard/table";
import type { Dataset } from "../data/dataset";
import { seedField } from "../data/learn";
import type { Coded } from "../model/coded";
import type { Model } from "../model/model";
import { codeTable, predictCoded } from "../predict";
import { METRICS, measure } from "./measures";
import { meanOf } from "./noise";
import { searchFields } from "./search";

const permutationFields = {
  metric: searchFields.metric,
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

function shuffled(model: Model, coded: Coded, name: string, order: Int32Array): Coded {
  const { rows } = coded;
  const codes = coded.codes.slice();
  const values = coded.values.map((column, i) => {
    if (model.rules[i].column !== name) return column;
    gather(coded.codes.subarray(i * rows), order, codes.subarray(i * rows));
    return column && gather(column, order, new Float64Array(rows));
  });
  return { rows, codes, values };
}

/** The rows' labels as positions in the model's classes, of which they may hold only some. */
function relabel(model: Model, data: Dataset): Dataset {
  if (data.classes.length === 2 && model.classes.length === 2 && data.bad === 1 && model.bad === 1) return data;
  const keys = model.classes.map((name) => outcomeKey(String(name)));
  const places = data.classes.map((name) => keys.indexOf(outcomeKey(String(name))));
  if (places.includes(-1)) throw new InputError(`The model has no class ${quote(data.classes[places.indexOf(-1)])}.`);
  return { ...data, classes: model.classes, labels: data.labels.map((label) => places[label]) };
}

function* permute(model: Model, given: Dataset, options?: Given<typeof permutationFields>): Work<Permuted[]> {
  const known = [...new Set(model.rules.map((rule) => rule.column))];
  const { metric, repeats, columns = known, seed } = readOptions(permutationFields, options);
  const data = relabel(model, given);
  const coded = codeTable(model, data);
  const [intact] = yield* predictCoded(model, coded);
  const before = measure(intact, data)[metric];
  const hasError = metric === "auc" && model.classes.length === 2;
  const outcomes = { bad: data.labels, weights: data.weights };
  const orders = Array.from({ length: repeats }, (_, i) =>
    shuffle(Int32Array.from(data.labels.keys()), createRandom(seed, i)),
  );
  const results: Permuted[] = [];
  for (const name of columns) {
    if (!known.includes(name)) throw unknownColumn(name, known, "permutation");
    const losses: number[] = [];
    const errors: number[] = [];
    for (const order of orders) {
      const [after] = yield* predictCoded(model, shuffled(model, coded, name, order));
      const paired = hasError ? aucDifference(intact, after, outcomes) : undefined;
      losses.push(paired?.value ?? METRICS[metric] * (before - measure(after, data)[metric]));
      if (paired) errors.push(paired.stdError);
    }
    results.push({ name, loss: meanOf(losses), stdError: hasError ? meanOf(errors) : undefined });
  }
  return results.sort((a, b) => b.loss - a.loss);
}

/** How much a model loses when each column is shuffled (Breiman, 2001), most first. Give rows that it has not seen. */
export function permutationImportance(
  model: Model,
  data: Dataset,
  options?: Given<typeof permutationFields>,
): Permuted[] {
  return runNow(permute(model, data, options));
}

/** The same on threads. */
export function permutationImportanceAsync(
  model: Model,
  data: Dataset,
  options?: Given<typeof permutationFields>,
  context?: Context,
): Promise<Permuted[]> {
  return runWith(permute(model, data, options), context);
}

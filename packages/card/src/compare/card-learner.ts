import type { Dataset, Learner } from "@scorecard/ensemble";
import { classTotals } from "@scorecard/ensemble/parts";
import { type CardOptions, cardFields, fitScorecard, NothingPredicts } from "@scorecard/fit";
import type { Context } from "@scorecard/numerics";
import { type Card, InputError, testedColumns } from "@scorecard/runtime";
import { commonGroupsOf, type Source } from "@scorecard/sample";
import type { Sample } from "@scorecard/table";
import { groupedSource } from "../data/clusters";
import { probabilitiesOf } from "./score-card";

/** A card, or the bad rate alone where nothing predicts the outcome: one such fold must not end a search. */
export type CardModel = { readonly warnings: readonly string[] } & (
  | { readonly card: Card }
  | { readonly card?: undefined; readonly badRate: number }
);

/** The card gets the columns that its challengers get, and any that its options name. */
export function sampleOf(data: Dataset, { period, force = [], variables = {}, segments }: CardOptions): Sample {
  if (data.classes.length > 2 || data.bad !== 1) throw new InputError("A card needs two outcomes, one of them bad.");
  const named = new Set([period, ...force, ...Object.keys(variables), ...testedColumns(segments)]);
  const skipped = new Set(data.leftOut.map(({ name }) => name).filter((name) => !named.has(name)));
  return {
    rows: data.rows,
    columns: data.columns.filter(({ name }) => !skipped.has(name)),
    bad: data.labels,
    weights: data.weights,
    target: data.target ?? { column: "y", bad: String(data.classes[1]) },
  };
}

function badRateOf(data: Dataset): number {
  const [goods, bads] = classTotals(data);
  return bads / (goods + bads);
}

/** The card of a sample with its warnings, or only the reason if nothing predicts there. */
async function tryCard(
  source: Source,
  options: CardOptions,
  context: Context,
): Promise<{ card?: Card; warnings: readonly string[] }> {
  try {
    return await fitScorecard(source, options, context);
  } catch (error) {
    if (error instanceof NothingPredicts) return { warnings: [error.message] };
    throw error;
  }
}

/** The card of a sample, or none if nothing predicts there. */
export async function cardOf(
  sample: Sample,
  options: CardOptions,
  context: Context,
  groups = commonGroupsOf(sample, { definition: {}, barred: [] }, options.period),
): Promise<Card | undefined> {
  return (await tryCard(groupedSource(sample, groups, context), options, context)).card;
}

/** The card of a dataset. A fold gives the `designEffect` of all the rows, as the folds of `fit` have it. */
export async function cardModelOf(
  data: Dataset,
  options: CardOptions = {},
  context: Context = {},
  designEffect?: number,
): Promise<CardModel> {
  const source = groupedSource(sampleOf(data, options), data.groups, context, designEffect);
  const { card, warnings } = await tryCard(source, options, context);
  return card ? { card, warnings } : { badRate: badRateOf(data), warnings };
}

/** The whole of `fitScorecard`, from screening to points, as a model for cross-validation and search. */
export const cardLearner: Learner<CardModel, typeof cardFields> = {
  name: "card",
  fields: cardFields,
  fit: cardModelOf,
  predict: async (model, table) => [
    model.card ? probabilitiesOf(model.card, table) : new Float64Array(table.rows).fill(model.badRate),
  ],
};

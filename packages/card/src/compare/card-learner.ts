import type { Dataset, Learner } from "@scorecard/ensemble";
import { type CardOptions, cardFields, fitScorecard, NothingPredicts } from "@scorecard/fit";
import type { Context } from "@scorecard/numerics";
import { type Card, createScorer, InputError, type Scored, type ScoreOptions, testedColumns } from "@scorecard/runtime";
import { commonGroupsOf } from "@scorecard/sample";
import { columnOf, type Sample, type Table, valueAt } from "@scorecard/table";
import { groupedSource } from "../data/clusters";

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

function badRateOf({ labels, weights }: Dataset): number {
  const totals = [0, 0];
  for (const [row, label] of labels.entries()) totals[label] += weights?.values[row] ?? 1;
  return totals[1] / (totals[0] + totals[1]);
}

/** Scores through the runtime, with whole points as in production. Policy rules play no part. */
export function scoreRows(
  card: Card,
  table: Table,
  options: ScoreOptions,
  use: (scored: Scored, row: number) => void,
): void {
  const { inputs, score } = createScorer({ ...card, policy: undefined }, options);
  const columns = inputs.map(({ name }) => columnOf(table, name, "the card"));
  const cells: Record<string, unknown> = Object.create(null);
  for (let row = 0; row < table.rows; row++) {
    for (const column of columns) cells[column.name] = valueAt(column, row);
    use(score(cells), row);
  }
}

/** The card of a sample, or none if nothing predicts there. */
export async function cardOf(
  sample: Sample,
  options: CardOptions,
  context: Context,
  groups = commonGroupsOf(sample, { definition: {}, barred: [] }, options.period),
): Promise<Card | undefined> {
  try {
    return (await fitScorecard(groupedSource(sample, groups, context), options, context)).card;
  } catch (error) {
    if (error instanceof NothingPredicts) return undefined;
    throw error;
  }
}

export function probabilitiesOf(card: Card, table: Table): Float64Array {
  const probabilities = new Float64Array(table.rows);
  scoreRows(card, table, {}, ({ probability }, row) => {
    probabilities[row] = probability as number;
  });
  return probabilities;
}

/** The whole of `fitScorecard`, from screening to points, as a model for cross-validation and search. */
export const cardLearner: Learner<CardModel, typeof cardFields> = {
  name: "card",
  fields: cardFields,
  async fit(data, options = {}, context = {}) {
    try {
      const source = groupedSource(sampleOf(data, options), data.groups, context);
      const { card, warnings } = await fitScorecard(source, options, context);
      return { card, warnings };
    } catch (error) {
      if (error instanceof NothingPredicts) return { badRate: badRateOf(data), warnings: [error.message] };
      throw error;
    }
  },
  predict: async (model, table) => [
    model.card ? probabilitiesOf(model.card, table) : new Float64Array(table.rows).fill(model.badRate),
  ],
};

import { runNow } from "@scorecard/numerics";
import type { Scored, ScoreOptions, Scorer, Value } from "@scorecard/runtime";
import type { Model } from "./model/model";
import { createModelScorer, scoringSteps } from "./model/scorer";
import { predictCoded } from "./predict";

/** `createModelScorer`, with `scoreColumns` for trees: many rows through each tree in turn cost far less than each alone. */
export function createBatchScorer(model: Model, options: ScoreOptions = {}): Scorer {
  const scorer = createModelScorer(model, options);
  if (!("trees" in model)) return scorer;
  const { positions, lookups, scoredOf } = scoringSteps(model, options);

  const scoreColumns = (columns: readonly ArrayLike<Value>[]): Scored[] => {
    const rows = columns[0].length;
    const coded = { rows, codes: new Uint8Array(rows * lookups.length), values: [] };
    lookups.forEach((lookup, i) => {
      const column = columns[positions[i]];
      for (let row = 0; row < rows; row++) coded.codes[i * rows + row] = lookup(column[row]);
    });
    const [probabilities] = runNow(predictCoded(model, coded));
    return Array.from({ length: rows }, (_, row) => scoredOf(coded, probabilities, row));
  };

  return { ...scorer, scoreColumns };
}

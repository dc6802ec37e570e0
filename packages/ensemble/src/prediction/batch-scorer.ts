import { runNow } from "@scorecard/numerics";
import { columnDeriver, type Scored, type ScoreOptions, type Scorer, type Value } from "@scorecard/runtime";
import type { Model } from "../model/model";
import { createModelScorer, scoringSteps } from "../model/scorer";
import { checkModel } from "../model/storage";
import { predictCoded } from "./predictor";

/**
 * `createModelScorer`, with `scoreColumns` for a model of trees. That sends a block of rows through each tree in turn,
 * which costs far less than scoring each row alone.
 *
 * @example
 * const { inputs, scoreColumns } = createBatchScorer(forest);
 * const scored = scoreColumns?.(inputs.map(({ name }) => X[name]));
 */
export function createBatchScorer(given: Model, options: ScoreOptions = {}): Scorer {
  const model = checkModel(given);
  const scorer = createModelScorer(model, options);
  if (!("trees" in model)) return scorer;
  const { inputs, positions, lookups, unseenOf, scoredOf } = scoringSteps(model, options);
  const derive = columnDeriver(inputs, model.derived);

  const scoreColumns = (raw: readonly ArrayLike<Value>[]): Scored[] => {
    const columns = derive(raw);
    const rows = columns[0].length;
    const coded = { rows, codes: new Uint8Array(rows * lookups.length), values: [] };
    lookups.forEach((lookup, i) => {
      const column = columns[positions[i]];
      for (let row = 0; row < rows; row++) coded.codes[i * rows + row] = lookup(column[row]);
    });
    const [probabilities] = runNow(predictCoded(model, coded));
    return Array.from({ length: rows }, (_, row) =>
      unseenOf((position) => columns[position][row]).length > 0
        ? scorer.scoreValues(raw.map((column) => column[row]))
        : scoredOf(coded, probabilities, row),
    );
  };

  return { ...scorer, scoreColumns };
}

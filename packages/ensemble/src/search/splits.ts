import { InputError, OptionError, quote, shape, type Values } from "@scorecard/runtime";
import { columnOf } from "@scorecard/table";
import type { Dataset } from "../data/dataset";
import { foldFields, type Split, stratifiedFolds, timeFolds } from "./folds";

/** The options that say how rows are split for cross-validation. */
export const splitFields = {
  ...foldFields,
  time: shape.optional(
    shape.text("A date or number column. Each fold then tests on a later period than it learns from."),
  ),
};

/** The folds of a dataset, and the dataset without the column that orders them. */
export function splitDataset(all: Dataset, options: Values<typeof splitFields>): { data: Dataset; splits: Split[] } {
  const { folds, shuffle, seed, time } = options;
  if (time === undefined) return { data: all, splits: stratifiedFolds(all.labels, { folds, shuffle, seed }) };
  if (shuffle) throw new OptionError("Give --time or --shuffle, not both.");
  const column = columnOf(all, time, "--time");
  if (column.type === "category") throw new InputError(`${quote(time)} must hold dates or numbers for --time.`);
  const splits = timeFolds(column.values, { folds });
  const isMixed = (rows: Int32Array): boolean => rows.some((row) => all.labels[row] !== all.labels[rows[0]]);
  if (!splits.every(({ train, test }) => isMixed(train) && isMixed(test))) {
    throw new InputError(`One of the ${folds + 1} periods of ${quote(time)} has only one outcome. Use fewer --folds.`);
  }
  const leftOut = all.leftOut.filter(({ name }) => name !== time);
  return { data: { ...all, columns: all.columns.filter((other) => other !== column), leftOut }, splits };
}

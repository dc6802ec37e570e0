import { allocate } from "@scorecard/numerics";
import { type Column, gather } from "@scorecard/table";
import { type Dataset, takeDataset } from "../data/dataset";
import type { Split } from "./folds";

/** Gives the function that copies some of a column's rows to one reused array, from a place in it on. */
function copier(column: Column, size: number): (rows: Int32Array, first: number) => Column {
  const [key, cells] = column.type === "category" ? ["codes", column.codes] : ["values", column.values];
  const copy = column.type === "category" ? allocate(Int32Array, size) : allocate(Float64Array, size);
  return (rows, first) => ({ ...column, [key]: gather(cells, rows, copy.subarray(first, first + rows.length)) });
}

/**
 * Gives the function that takes a split's training and test rows. Their columns last until its next call: memory that
 * workers have seen is slow to free, so every fold reuses the same. No split has more than `most` rows.
 */
export function foldTaker(data: Dataset, most = data.rows): (split: Split) => [Dataset, Dataset] {
  const copiers = data.columns.map((column) => copier(column, most));
  const take = (rows: Int32Array, first: number): Dataset => ({
    ...takeDataset({ ...data, columns: [] }, rows),
    columns: copiers.map((copy) => copy(rows, first)),
  });
  return ({ train, test }) => [take(train, 0), take(test, train.length)];
}

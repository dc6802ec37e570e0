import { concatenate } from "@scorecard/numerics";
import { type CategoryColumn, type Column, levelCoder, type NumberColumn, recode } from "@scorecard/table";

/** Columns of one type end to end, under the name of the first. */
export function stackColumns(columns: readonly Column[]): Column {
  const [{ name, type }] = columns;
  if (type !== "category")
    return { name, type, values: concatenate((columns as NumberColumn[]).map(({ values }) => values)) };
  const parts = columns as CategoryColumn[];
  const { code, levels } = levelCoder();
  const codes = new Int32Array(parts.reduce((rows, part) => rows + part.codes.length, 0));
  for (let i = 0, at = 0; i < parts.length; at += parts[i++].codes.length)
    recode(parts[i].codes, Int32Array.from(parts[i].levels, code), codes.subarray(at));
  return { name, type, codes, levels };
}

import { allocate } from "@scorecard/numerics";
import { commonestSpellings } from "@scorecard/runtime";
import type { Column } from "./table";
import { recode } from "./take";

/** A column in which each category has only its commonest spelling. The other spellings stay as levels with no rows. */
export function withOneSpelling<C extends Column>(column: C, frequencies?: ArrayLike<number>): C {
  if (column.type !== "category") return column;
  const { levels, codes } = column;
  const rows = new Float64Array(levels.length);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) rows[codes[row]] += frequencies?.[row] ?? 1;
  const commonest = commonestSpellings(levels, rows);
  if (commonest.every((target, level) => target === level)) return column;
  return { ...column, codes: recode(codes, Int32Array.from(commonest), allocate(Int32Array, codes.length)) };
}

// Turns each column into a byte for each row, by rules of the runtime's own form.
import type { Task } from "@scorecard/numerics";
import { type CategoryRule, categoryRule, type NumberRule, type Rule } from "@scorecard/runtime";
import {
  type CategoryColumn,
  type Column,
  commonestLevels,
  type DateColumn,
  type NumberColumn,
  readingOf,
  withOneSpelling,
} from "@scorecard/table";
import { codeColumn, MISSING_BIN } from "../model/coded";
import { cutsOf } from "./cuts";
import { codesOf, type Special } from "./options";
import { sortedSample } from "./sorted-sample";

/** A category with fewer rows shares the slot for others, and no model names it. */
const MIN_CATEGORY_ROWS = 10;
const MAX_CATEGORIES = MISSING_BIN - 2;

interface BinningInput {
  readonly columns: readonly Column[];
  readonly rows: number;
  readonly size: number;
  readonly frequencies?: Float64Array;
  readonly special: Special;
  readonly maxBins: number;
}

function commonCategoryRule(
  { name, codes, levels, missingValues }: CategoryColumn,
  frequencies?: Float64Array,
): CategoryRule {
  const counts = new Float64Array(levels.length);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row]] += frequencies?.[row] ?? 1;
  const common = commonestLevels(levels, (level) => counts[level], MIN_CATEGORY_ROWS).slice(0, MAX_CATEGORIES);
  const groups = common.map((level) => [levels[level]]);
  return { ...categoryRule(name, groups), ...(missingValues && { missingValues }) };
}

/** Special codes are missing values to the ordered rule, and a second rule tells them apart as categories. */
function numberRules(column: NumberColumn | DateColumn, input: BinningInput): NumberRule[] {
  const { name, values } = column;
  const { size, frequencies, maxBins } = input;
  const listed = [...new Set(codesOf(input.special, name))];
  const codes = listed.filter((code) => values.includes(code));
  const cuts = maxBins > 1 ? cutsOf(sortedSample(values, codes, size, frequencies), maxBins) : [];
  const special = listed.map((value) => ({ value, slot: MISSING_BIN }));
  const ordered: NumberRule = {
    type: "number",
    column: name,
    cuts,
    special,
    missing: MISSING_BIN,
    ...readingOf(column),
  };
  if (codes.length === 0) return [ordered];
  return [ordered, { ...ordered, cuts: [], special: codes.map((value, i) => ({ value, slot: i + 1 })), missing: 0 }];
}

export const learnRules: Task<BinningInput, { rule: Rule; codes: Uint8Array }[]> = {
  name: "ensemble/learnRules",
  start: (input) => (index) => {
    const column = input.columns[index];
    const rules =
      column.type === "category"
        ? [commonCategoryRule(withOneSpelling(column, input.frequencies), input.frequencies)]
        : numberRules(column, input);
    return rules.map((rule) => {
      const codes = new Uint8Array(input.rows);
      codeColumn(rule, column, codes);
      return { rule, codes };
    });
  },
};

// Rules that sort rows into groups. The last slot holds the missing values.
import type { CategoryRule, NumberRule } from "@scorecard/runtime";

export function ruleOfLevels(column: string, levels: readonly string[]): CategoryRule {
  const last = levels.length;
  return { type: "category", column, groups: levels.map((level) => [level]), other: last, missing: last };
}

/** The cuts ascend. */
export function ruleOfCuts(column: string, cuts: readonly number[]): NumberRule {
  return { type: "number", column, cuts, special: [], missing: cuts.length + 1 };
}

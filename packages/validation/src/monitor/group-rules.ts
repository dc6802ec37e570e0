import type { CategoryRule } from "@scorecard/runtime";

/** A rule with a slot for each level, and a last one for all other values and the missing ones. */
export function ruleOfLevels(column: string, levels: readonly string[]): CategoryRule {
  const last = levels.length;
  return { type: "category", column, groups: levels.map((level) => [level]), other: last, missing: last };
}

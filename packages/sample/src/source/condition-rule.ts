import { type Condition, conditionValues, type NumberRule, numberRule } from "@scorecard/runtime";

const ascending = (values: readonly (number | undefined)[]): number[] =>
  [...new Set(values)].filter((value): value is number => Number.isFinite(value)).sort((a, b) => a - b);

/**
 * A rule in each of whose slots every condition on a column of numbers holds or fails throughout. A value at a cut is
 * in the interval above it, so the limit of an `above` is a code too. `special` are further codes.
 */
export function ruleOfConditions(
  column: string,
  tests: readonly Condition[],
  special: readonly number[] = [],
): NumberRule {
  const cuts = ascending(tests.flatMap(({ below, atLeast, above }) => [below, atLeast, above]));
  const listed = tests.flatMap((test) => [...(conditionValues(test, "number") as number[]), test.above]);
  return numberRule(column, cuts, ascending([...listed, ...special]));
}

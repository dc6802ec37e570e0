import type { Field, Language } from "@scorecard/sql/parts";

/** Engines' `exp` differ in the last digits. Everything else must be equal. */
export const PROBABILITY_TOLERANCE = 1e-12;

/** Whether an engine's results are the expected ones, for an export that tests itself. */
export function agreesWith(language: Language, outputs: readonly Field[], expected: readonly string[]): string {
  const { apply, double } = language;
  const tests = outputs.map(({ name, type, expression: found }, i) => {
    const [isFoundMissing, isWantedMissing] = [found, expected[i]].map((value) => apply("isMissing", value));
    const limit = apply("*", double(name === "probability" ? PROBABILITY_TOLERANCE : 0), expected[i]);
    const isEqual =
      type === "string"
        ? apply("=", found, expected[i])
        : apply("<=", apply("abs", apply("-", found, expected[i])), limit);
    const areBothThere = apply("not", apply("or", isFoundMissing, isWantedMissing));
    return apply("or", apply("and", isFoundMissing, isWantedMissing), apply("and", areBothThere, isEqual));
  });
  return apply("and", ...tests);
}

/** The number of the case follows. */
export const SELF_TEST_FAILURE = "The self-test of this scorecard fails on case ";

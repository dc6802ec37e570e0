import { fixed, percent } from "@scorecard/runtime";
import type { Backtest } from "./backtest";
import { failsHigh, type Limit, type Limits } from "./options";
import type { Verdict } from "./verdict";

export interface Check {
  readonly name: string;
  readonly title: string;
  readonly verdict: Verdict;
  /** The figure that the limits apply to. */
  readonly value: number;
  /** The key of its limits in the config file, and those limits. */
  readonly limit: keyof Limits;
  readonly limits: Limit & { readonly fails: "above" | "below" };
  readonly finding: string;
}

/** A check before its limits are attached. */
export type CheckResult = Omit<Check, "limits">;

type Finding = Pick<Check, "value" | "verdict" | "finding">;

/** `limit` is needed where the check's limits go by another name than its own. */
export function checkResult(name: string, title: string, found: Finding, limit = name as keyof Limits): CheckResult {
  return { name, limit, title, ...found };
}

export const pText = (p: number): string => (p < 0.001 ? "p < 0.001" : `p = ${fixed(p)}`);
export const ratesText = ({ bad, expected, count, meanError }: Backtest): string =>
  `${percent(bad / count)} ${meanError === undefined ? "bad" : "on average"} against ${percent(expected / count)} expected`;
const RANK = { green: 0, amber: 1, red: 2 };

/** Of the checks that have a verdict, the one with the worst, and of those the one with the worst figure. */
export function worstCheck(
  name: string,
  title: string,
  limit: keyof Limits,
  found: readonly Partial<Finding>[],
): CheckResult[] {
  const sign = failsHigh(limit) ? -1 : 1;
  return found
    .filter((each): each is Finding => each.verdict !== undefined)
    .sort((a, b) => RANK[b.verdict] - RANK[a.verdict] || sign * (a.value - b.value))
    .slice(0, 1)
    .map((worst) => checkResult(name, title, worst, limit));
}

/** One check for a family of Jeffreys tests, which takes the verdict of the worst. */
export function familyCheck(
  name: string,
  unit: string,
  tests: readonly (Backtest & { name: string })[],
): CheckResult[] {
  const tested = tests.filter((test) => test.verdict);
  const failing = tested.filter((test) => test.verdict !== "green").length;
  const found = tested.map((test) => {
    const value = test.adjustedPValue as number;
    const finding =
      failing === 0
        ? `all ${tested.length} are in line with what was expected`
        : `${failing} of ${tested.length} out of line; the worst is ${test.name}, ${ratesText(test)}, adjusted ${pText(value)}`;
    return { value, verdict: test.verdict, finding };
  });
  return worstCheck(name, `Calibration by ${unit}`, "calibration", found);
}

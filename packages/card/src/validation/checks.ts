import { quote } from "@scorecard/runtime";
import type { Drift, DriftStatus } from "../production/drift";
import type { Against } from "./against";
import type { Backtest } from "./backtest";
import type { GroupResult } from "./groups";
import { failsHigh, type Limit, type Limits } from "./options";
import type { Discrimination, Performance } from "./performance";
import type { VariableResult } from "./variables";
import { type Verdict, verdictOf, worstOf } from "./verdict";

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

export interface Split {
  readonly by: string;
  /** Approval rates move over time by design, so only those of segments are a check. */
  readonly isPeriods: boolean;
  readonly cutoff: number;
  /** Neither the card nor the caller gave the cut-off. */
  readonly isAssumed: boolean;
  readonly groups: readonly GroupResult[];
}

/** What is known of a card on a sample. Each part that is there gives its checks. */
export interface Findings extends Performance {
  readonly developmentGini?: number;
  readonly variables?: readonly VariableResult[];
  readonly drift?: Drift;
  readonly against?: Against;
  readonly split?: Split;
}

type Draft = Omit<Check, "limits">;

const fixed = (value: number): string => value.toFixed(3);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const pText = (p: number): string => (p < 0.001 ? "p < 0.001" : `p = ${fixed(p)}`);
const rates = ({ bad, expected, count }: Backtest): string =>
  `${percent(bad / count)} bad against ${percent(expected / count)} expected`;
const RANK = { green: 0, amber: 1, red: 2 };

/** The item with the worst verdict, and of those the lowest figure. */
function worst<T>(
  items: readonly T[],
  verdict: (item: T) => Verdict | undefined,
  figure: (item: T) => number | undefined,
): T | undefined {
  const rank = (item: T): number => RANK[verdict(item) as Verdict];
  return items.filter(verdict).sort((a, b) => rank(b) - rank(a) || (figure(a) as number) - (figure(b) as number))[0];
}

function rankingChecks(
  { gini, giniInterval: [low, high], ks }: Discrimination,
  before: number | undefined,
  limits: Limits,
): Draft[] {
  const giniVerdict = verdictOf(limits, "gini", gini, high);
  const finding = `${fixed(gini)}, with a 95% interval of ${fixed(low)} to ${fixed(high)}`;
  const checks: Draft[] = [
    { name: "gini", limit: "gini", title: "Gini", value: gini, verdict: giniVerdict, finding },
    // KS has no interval of its own. Its error is no greater than Gini's.
    {
      name: "ks",
      limit: "ks",
      title: "KS",
      value: ks,
      verdict: verdictOf(limits, "ks", ks, ks + high - gini),
      finding: fixed(ks),
    },
  ];
  if (before === undefined || before <= 0) return checks;
  const value = 1 - gini / before;
  const verdict = verdictOf(limits, "giniFall", value, 1 - high / before);
  const change = `${percent(Math.abs(value))} ${value < 0 ? "above" : "below"} the ${fixed(before)} of development`;
  return [...checks, { name: "giniFall", limit: "giniFall", title: "Fall in Gini", value, verdict, finding: change }];
}

function familyCheck(name: string, unit: string, tests: readonly (Backtest & { name: string })[]): Draft[] {
  const found = worst(
    tests,
    (test) => test.verdict,
    (test) => test.adjustedPValue,
  );
  if (!found) return [];
  const tested = tests.filter((test) => test.verdict);
  const failing = tested.filter((test) => test.verdict !== "green").length;
  const value = found.adjustedPValue as number;
  const finding =
    failing === 0
      ? `all ${tested.length} are in line with what was expected`
      : `${failing} of ${tested.length} out of line; the worst is ${found.name}, ${rates(found)}, adjusted ${pText(value)}`;
  return [
    { name, limit: "calibration", title: `Calibration by ${unit}`, value, verdict: found.verdict as Verdict, finding },
  ];
}

function calibrationChecks(
  { overall, grades, bands, variables = [], concentration }: Findings,
  limits: Limits,
): Draft[] {
  const value = overall.adjustedPValue as number;
  const unit = grades === bands ? "score band" : "grade";
  const bins = variables.flatMap(({ name, bins }) =>
    bins.map((bin) => ({ ...bin, name: `${quote(name)} at ${quote(bin.label)}` })),
  );
  const { normalised, largestShare } = concentration;
  return [
    {
      name: "calibration",
      limit: "calibration",
      title: "Calibration overall",
      value,
      verdict: worstOf([overall.verdict]),
      finding: `${rates(overall)}, ${pText(value)}`,
    },
    ...familyCheck(
      "gradeCalibration",
      unit,
      grades.map((grade) => ({ ...grade, name: quote(grade.name) })),
    ),
    ...familyCheck("binCalibration", "bin", bins),
    {
      name: "concentration",
      limit: "concentration",
      title: "Concentration",
      value: normalised,
      verdict: verdictOf(limits, "concentration", normalised),
      finding: `index ${fixed(normalised)}; the largest ${unit} holds ${percent(largestShare)}`,
    },
  ];
}

const DRIFT_VERDICTS: Readonly<Record<DriftStatus, Verdict>> = {
  stable: "green",
  uncertain: "amber",
  watch: "amber",
  shifted: "red",
};

function driftChecks({ psi, status, variables }: Drift): Draft[] {
  const most = worst(
    variables,
    (each) => DRIFT_VERDICTS[each.status],
    (each) => -each.psi,
  ) as Drift["variables"][number];
  const finding = `the largest PSI is ${fixed(most.psi)}, of ${quote(most.name)}`;
  return [
    {
      name: "psi",
      limit: "psi",
      title: "Stability of the score",
      value: psi,
      verdict: DRIFT_VERDICTS[status],
      finding: `PSI ${fixed(psi)}`,
    },
    {
      name: "variablePsi",
      limit: "psi",
      title: "Stability of the variables",
      value: most.psi,
      verdict: DRIFT_VERDICTS[most.status],
      finding,
    },
  ];
}

function againstCheck({ column, cardGini, otherGini, difference, pValue }: Against, limits: Limits): Draft {
  const verdict = difference < 0 ? verdictOf(limits, "against", pValue) : "green";
  const finding = `Gini ${fixed(cardGini)} against ${fixed(otherGini)} for ${quote(column)}, ${pText(pValue)}`;
  return { name: "against", limit: "against", title: "Against the other score", value: pValue, verdict, finding };
}

function splitChecks({ groups, isPeriods, cutoff, isAssumed }: Split): Draft[] {
  const unit = isPeriods ? "period" : "segment";
  const checks = familyCheck(
    "groupCalibration",
    unit,
    groups.map((group) => ({ ...group.calibration, name: quote(group.name) })),
  );
  const weakest = worst(
    groups,
    (group) => group.giniVerdict,
    (group) => group.gini,
  );
  if (weakest?.giniVerdict) {
    const value = weakest.gini as number;
    const finding = `the weakest is ${quote(weakest.name)}, with ${fixed(value)}`;
    checks.push({
      name: "groupGini",
      limit: "gini",
      title: `Gini by ${unit}`,
      value,
      verdict: weakest.giniVerdict,
      finding,
    });
  }
  const lowest = isPeriods
    ? undefined
    : worst(
        groups,
        (group) => group.approvalVerdict,
        (group) => group.approvalRatio,
      );
  if (lowest?.approvalVerdict) {
    const value = lowest.approvalRatio as number;
    const verdict = isAssumed && lowest.approvalVerdict === "red" ? "amber" : lowest.approvalVerdict;
    const finding = `the lowest is ${fixed(value)}, for ${quote(lowest.name)}, at ${isAssumed ? "an assumed" : "the"} cut-off of ${cutoff}`;
    checks.push({
      name: "approvalRatio",
      limit: "approvalRatio",
      title: "Approval-rate ratio",
      value,
      verdict,
      finding,
    });
  }
  return checks;
}

export function checksOf(findings: Findings, limits: Limits): Check[] {
  const { developmentGini, drift, against, split } = findings;
  const drafts = [
    ...rankingChecks(findings, developmentGini, limits),
    ...(against ? [againstCheck(against, limits)] : []),
    ...calibrationChecks(findings, limits),
    ...(drift ? driftChecks(drift) : []),
    ...(split ? splitChecks(split) : []),
  ];
  return drafts.map((draft) => ({
    ...draft,
    limits: { ...limits[draft.limit], fails: failsHigh(draft.limit) ? "above" : "below" },
  }));
}

/** A warning for each red check, which is what fails a strict run. */
export const redWarnings = (checks: readonly Check[]): string[] =>
  checks.filter((check) => check.verdict === "red").map(({ title, finding }) => `${title} is red: ${finding}.`);

import { fixed, percent, quote } from "@scorecard/runtime";
import type { Drift, DriftStatus } from "../monitor/drift";
import type { Against } from "./against";
import { type Check, type CheckResult, checkResult, familyCheck, pText, ratesText, worstCheck } from "./check";
import type { Gain } from "./gain";
import { failsHigh, type Limits } from "./options";
import type { Performance } from "./performance";
import { type SegmentResult, segmentChecks } from "./segments";
import { type Split, splitChecks } from "./split-checks";
import type { VariableResult } from "./variables";
import { type Verdict, verdictOf } from "./verdict";

/** What is known of a card on a sample. Each part that is there gives its checks. */
export interface Findings extends Performance {
  readonly developmentGini?: number;
  readonly variables?: readonly VariableResult[];
  readonly drift?: Drift;
  readonly against?: Against;
  readonly split?: Split;
  /** Of a segmented card. */
  readonly segments?: readonly SegmentResult[];
  readonly gain?: Gain;
}

function rankingChecks(
  { gini, giniInterval: [low, high], ks, share, developmentGini: before }: Findings,
  limits: Limits,
): CheckResult[] {
  const check = (name: keyof Limits, title: string, value: number, bestCase: number, finding: string): CheckResult =>
    checkResult(name, title, { value, verdict: verdictOf(limits, name, value, bestCase), finding });
  const checks = [
    check(
      "gini",
      share ? "Generalised Gini" : "Gini",
      gini,
      high,
      `${fixed(gini)}, with a 95% interval of ${fixed(low)} to ${fixed(high)}`,
    ),
    // KS has no interval of its own. Its error is no greater than Gini's.
    ...(share ? [] : [check("ks", "KS", ks, ks + high - gini, fixed(ks))]),
  ];
  if (before === undefined || before <= 0) return checks;
  const fall = 1 - gini / before;
  const change = `${percent(Math.abs(fall))} ${fall < 0 ? "above" : "below"} the ${fixed(before)} of development`;
  return [...checks, check("giniFall", "Fall in Gini", fall, 1 - high / before, change)];
}

function calibrationChecks({ overall, grades, bands, variables = [] }: Findings): CheckResult[] {
  const value = overall.adjustedPValue as number;
  const finding = `${ratesText(overall)}, ${pText(value)}`;
  const named = grades.map((grade) => ({ ...grade, name: quote(grade.name) }));
  const bins = variables.flatMap(({ name, bins }) =>
    bins.map((bin) => ({ ...bin, name: `${quote(name)} at ${quote(bin.label)}` })),
  );
  return [
    checkResult("calibration", "Calibration overall", { value, verdict: overall.verdict ?? "green", finding }),
    ...familyCheck("gradeCalibration", grades === bands ? "score band" : "grade", named),
    ...familyCheck("binCalibration", "bin", bins),
  ];
}

function concentrationCheck({ grades, bands, concentration }: Findings, limits: Limits): CheckResult {
  const { normalised: value, largestShare } = concentration;
  const finding = `index ${fixed(value)}; the largest ${grades === bands ? "score band" : "grade"} holds ${percent(largestShare)}`;
  return checkResult("concentration", "Concentration", {
    value,
    verdict: verdictOf(limits, "concentration", value),
    finding,
  });
}

const DRIFT_VERDICTS: Readonly<Record<DriftStatus, Verdict>> = {
  stable: "green",
  uncertain: "amber",
  watch: "amber",
  shifted: "red",
  "no baseline": "green",
};

function driftChecks({ psi, status, variables }: Drift): CheckResult[] {
  const ofScore = { value: psi, verdict: DRIFT_VERDICTS[status], finding: `PSI ${fixed(psi)}` };
  const ofVariables = variables.map(({ name, psi, status }) => ({
    value: psi,
    verdict: DRIFT_VERDICTS[status],
    finding: `the largest PSI is ${fixed(psi)}, of ${quote(name)}`,
  }));
  return [
    checkResult("psi", "Stability of the score", ofScore),
    ...worstCheck("variablePsi", "Stability of the variables", "psi", ofVariables),
  ];
}

function againstCheck({ column, cardGini, otherGini, difference, pValue }: Against, limits: Limits): CheckResult {
  const verdict = difference < 0 ? verdictOf(limits, "against", pValue) : "green";
  const finding = `Gini ${fixed(cardGini)} against ${fixed(otherGini)} for ${quote(column)}, ${pText(pValue)}`;
  return checkResult("against", "Against the other score", { value: pValue, verdict, finding });
}

export function checksOf(findings: Findings, limits: Limits): Check[] {
  const { drift, against, split, segments = [] } = findings;
  const results = [
    ...rankingChecks(findings, limits),
    ...(against ? [againstCheck(against, limits)] : []),
    ...calibrationChecks(findings),
    ...segmentChecks(segments),
    concentrationCheck(findings, limits),
    ...(drift ? driftChecks(drift) : []),
    ...(split ? splitChecks(split) : []),
  ];
  return withLimits(results, limits);
}

export const withLimits = (results: readonly CheckResult[], limits: Limits): Check[] =>
  results.map((check) => ({
    ...check,
    limits: { ...limits[check.limit], fails: failsHigh(check.limit) ? "above" : "below" },
  }));

/** A warning for each red check, which is what fails a strict run. */
export const redWarnings = (checks: readonly Check[]): string[] =>
  checks.filter((check) => check.verdict === "red").map(({ title, finding }) => `${title} is red: ${finding}.`);

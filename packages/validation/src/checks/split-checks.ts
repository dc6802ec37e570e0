import { fixed, quote } from "@scorecard/runtime";
import { type CheckResult, familyCheck, worstCheck } from "./check";
import type { GroupResult } from "./groups";

export interface Split {
  readonly by: string;
  /** Approval rates move over time by design, so only those of segments are a check. */
  readonly isPeriods: boolean;
  readonly cutoff: number;
  /** Neither the card nor the caller gave the cut-off. */
  readonly isAssumed: boolean;
  /** Whether policy rules were applied before the cut-off. */
  readonly hasRules: boolean;
  readonly groups: readonly GroupResult[];
}

export function splitChecks(
  { groups, isPeriods, cutoff, isAssumed }: Split,
  unit = isPeriods ? "period" : "segment",
): CheckResult[] {
  const tests = groups.map(({ name, calibration }) => ({ ...calibration, name: quote(name) }));
  const ginis = groups.map(({ name, gini: value, giniVerdict: verdict }) => ({
    value,
    verdict,
    finding: `the weakest is ${quote(name)}, with ${fixed(value)}`,
  }));
  const ratios = groups.map(({ name, approvalRatio: value, approvalVerdict: verdict }) => ({
    value,
    verdict,
    finding: `the lowest is ${fixed(value)}, for ${quote(name)}, at ${isAssumed ? "an assumed" : "the"} cut-off of ${cutoff}`,
  }));
  const ofApproval =
    isPeriods || groups.some(({ share }) => share)
      ? []
      : worstCheck("approvalRatio", "Approval-rate ratio", "approvalRatio", ratios);
  return [
    ...familyCheck("groupCalibration", unit, tests),
    ...worstCheck("groupGini", `Gini by ${unit}`, "gini", ginis),
    ...ofApproval.map(
      (check): CheckResult => (isAssumed && check.verdict === "red" ? { ...check, verdict: "amber" } : check),
    ),
  ];
}

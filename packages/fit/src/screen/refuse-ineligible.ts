import { InputError, percent, quote } from "@scorecard/runtime";
import type { Description } from "@scorecard/sample";
import { columnOf } from "@scorecard/table";
import { type CardSettings, choicesFor } from "../options/card-options";
import type { Refusal } from "./refusal";
import type { Candidate } from "./stability";

/** Refuses, before binning, the columns that can never be predictors: IDs, free text, constants and dates. */
export function refuseUnusable(description: Description, settings: CardSettings): Refusal[] {
  const { force, period, allow } = settings;
  for (const name of force) columnOf(description, name, { option: "force" });
  return description.columns.flatMap(({ name, type, unusable }) => {
    const { cuts, groups } = choicesFor(settings, name);
    const wanted = type !== "date" && (force.includes(name) || allow?.includes(name) || cuts || groups);
    const reason = name === period ? "the period column" : wanted ? undefined : unusable;
    if (reason && force.includes(name))
      throw new InputError(`${quote(name)} cannot be forced into the card: ${reason}.`, "force", name);
    return reason ? { name, kind: "unusable", reason } : [];
  });
}

/** Refuses the binned columns that must stay out whatever they add to a model: mostly missing, or unstable over time. */
export function refuseIneligible(columns: readonly Candidate[], { force, maxGaps, maxPsi }: CardSettings): Refusal[] {
  return columns.flatMap(({ name, missingShare, psi = 0 }): Refusal | [] => {
    if (force.includes(name)) return [];
    if (missingShare > maxGaps)
      return { name, kind: "missing", reason: `${percent(missingShare)} missing, above ${100 * maxGaps}%` };
    if (psi > maxPsi)
      return { name, kind: "unstable", reason: `unstable over time: PSI ${psi.toFixed(3)}, above ${maxPsi}` };
    return [];
  });
}

import { type Card, missingReasonText, reasonText, type Scored, safetySign } from "@scorecard/runtime";

/**
 * By the wording of each reason, the points that it costs an explained row against its variable's mean. A variable at
 * or above its mean costs nothing, and is left out. Variables that share a wording give their largest loss.
 */
export function pointsLost({ variables, scale }: Card, { explanation = [], segment }: Scored): Map<string, number> {
  const lost = new Map<string, number>();
  for (const { variable: name, bin, points } of explanation) {
    const variable = variables.find((each) => each.name === name && each.segment === segment);
    const b = variable?.bins.findIndex(({ label }) => label === bin) ?? -1;
    if (!variable || b < 0) continue;
    const loss = safetySign(scale) * (variable.meanPoints - points);
    for (const text of [reasonText(variable, b), missingReasonText(variable, b)])
      if (loss > (lost.get(text) ?? 0)) lost.set(text, loss);
  }
  return lost;
}

import { codeText } from "./letter-code";
import { type Rule, slotCount } from "./rule";

export const MISSING_LABEL = "(missing)";
export const GUARD_LABELS = { rare: "(rare)", other: "(other)", range: "(out of range)" } as const;

/** The text of each slot. It is made from the rule, so a printed cut is the real cut. */
export function slotLabels(rule: Rule): string[] {
  const labels = new Array<string>(slotCount(rule)).fill("");
  const add = (slot: number, text: string): void => {
    labels[slot] += labels[slot] ? ` | ${text}` : text;
  };
  if (rule.type === "number") {
    let low = "(-inf";
    for (let slot = 0; slot <= rule.cuts.length; slot++) {
      const high = String(rule.cuts[slot] ?? "inf");
      labels[slot] = `${low}, ${high})`;
      low = `[${high}`;
    }
    for (const { slot, value } of rule.special) add(slot, `code ${codeText(value)}`);
    if (rule.range) add(rule.range.slot, GUARD_LABELS.range);
  } else {
    for (const [slot, group] of rule.groups.entries())
      add(slot, slot === rule.rare ? GUARD_LABELS.rare : group.join(" | "));
    add(rule.other, GUARD_LABELS.other);
  }
  add(rule.missing, MISSING_LABEL);
  return labels;
}

import { type CategoryRule, type NumberRule, type Rule, slotCount } from "./rule";

function numberParts({ cuts, special }: NumberRule, slot: number): string[] {
  const codes = special.filter((code) => code.slot === slot).map((code) => `code ${code.value}`);
  if (slot > cuts.length) return codes;
  const low = slot === 0 ? "(-inf" : `[${cuts[slot - 1]}`;
  return [`${low}, ${slot === cuts.length ? "inf" : cuts[slot]})`, ...codes];
}

function categoryParts({ groups, other }: CategoryRule, slot: number): string[] {
  return [...(groups[slot] ?? []), ...(other === slot ? ["(other)"] : [])];
}

/** The text of each slot. It is made from the rule, so a printed cut is the real cut. */
export function slotLabels(rule: Rule): string[] {
  return Array.from({ length: slotCount(rule) }, (_, slot) => {
    const parts = rule.type === "number" ? numberParts(rule, slot) : categoryParts(rule, slot);
    return [...parts, ...(rule.missing === slot ? ["(missing)"] : [])].join(" | ");
  });
}

// The values that a document names split a field into cells that no predicate tells apart. One value stands for each.

import { nextUp } from "@scorecard/numerics";
import type { Rule, Value } from "@scorecard/runtime";
import type { Field } from "./field";

/** Stands for every category that is not named, since XML cannot hold it. */
const UNNAMED = "\0";

/** A missing value first. Then an unnamed category and the named ones, or each number between its two intervals. */
export function probesOf({ type, named }: Field): Value[] {
  if (type === "category") return [null, UNNAMED, ...[...named].filter((text) => text !== "")];
  const numbers = [...named].filter(Number.isFinite).sort((a, b) => (a as number) - (b as number)) as number[];
  return [null, -Number.MAX_VALUE, ...numbers.flatMap((value) => [value, nextUp(value)])];
}

/** The rule with the fewest slots that keeps probes of different `outcomes` apart, and a probe for each slot. */
export function ruleFor(
  field: Field,
  probes: readonly Value[],
  outcomes: readonly string[],
): { rule: Rule; slots: number[] } {
  const { column } = field;
  const slots: number[] = [];
  const firsts = new Map<string, number>();
  function addSlot(probe: number): number {
    if (!firsts.has(outcomes[probe])) firsts.set(outcomes[probe], slots.length);
    return slots.push(probe) - 1;
  }
  const slotOf = (probe: number): number => firsts.get(outcomes[probe]) ?? addSlot(probe);
  if (field.type === "category") {
    const groups: string[][] = [];
    for (let probe = 2; probe < probes.length; probe++) {
      const slot = slotOf(probe);
      groups[slot] ??= [];
      groups[slot].push(probes[probe] as string);
    }
    // Unnamed categories keep a slot of their own, so that they can be flagged.
    const [other, missing] = [slots.push(1) - 1, slotOf(0)];
    return { rule: { type: "category", column, groups, other, missing, exact: field.exact || undefined }, slots };
  }
  const [cuts, codes]: number[][] = [[], []];
  addSlot(1);
  for (let probe = 2; probe < probes.length; probe += 2) {
    const [below, at, above] = [outcomes[slots.at(-1) as number], outcomes[probe], outcomes[probe + 1]];
    // Two named numbers may be neighbouring doubles, with no interval between them.
    const hasInterval = probes[probe + 1] !== probes[probe + 2];
    if (at !== below && (at !== above || !hasInterval)) codes.push(probe);
    if (above === below || !hasInterval) continue;
    cuts.push(probes[at === above ? probe : probe + 1] as number);
    addSlot(probe + 1);
  }
  const special = codes.map((probe) => ({ value: probes[probe] as number, slot: slotOf(probe) }));
  return { rule: { type: "number", column, cuts, special, missing: slotOf(0) }, slots };
}

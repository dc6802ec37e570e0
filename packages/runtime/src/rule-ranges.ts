// An absurd input, such as an income of 9999999, must not let a row pass a policy rule.
import type { Condition } from "./condition";
import { type Policy, type PolicyRule, policyRules } from "./policy";
import { type Infer, shape } from "./shape";

export const ruleRangeShape = shape.object("The plausible numbers of a raw column on which a policy rule depends.", {
  tested: shape.text("The column that the rule tests: this one, or one that is derived from it."),
  column: shape.text("The raw column."),
  low: shape.optional(shape.number("The least number that is in range.")),
  high: shape.optional(shape.number("The greatest number that is in range.")),
  special: shape.list("Codes that are outside these limits, and are not out of range.", shape.number("A code.")),
});

export type RuleRange = Infer<typeof ruleRangeShape>;

export interface Ruled {
  readonly policy?: Policy;
  readonly ruleRanges?: readonly RuleRange[];
}

/** A condition that also holds where its column is out of range. There is none for a derived column. */
function orOutOfRange(condition: Condition, ranges: readonly RuleRange[]): Condition[] {
  const range = ranges.find(({ tested }) => tested === condition.column);
  if (!range) return [condition];
  if (range.column !== condition.column) return [];
  const [below, above] = [
    [condition.below, range.low],
    [condition.above, range.high],
  ].map((bounds) => bounds.filter((bound) => bound !== undefined).sort((a, b) => a - b));
  return [{ ...condition, below: below.at(-1), above: above[0] }];
}

/** For each raw column of a rule, the rule for rows on which that column is out of range and the rest may hold. */
function guardsOf({ decision, reason, when }: PolicyRule, all: readonly RuleRange[]): PolicyRule[] {
  const ranges = all.filter(({ tested }) => when.some(({ column }) => column === tested));
  return ranges.map(({ tested, column, low, high, special }) => ({
    decision,
    reason: `${reason} (not ruled out, since ${column} is out of range)`,
    isGuard: true,
    when: [
      { column, below: low, above: high },
      ...special.map((code) => ({ column, below: code, above: code })),
      ...when.flatMap((other) => (other.column === tested ? [] : orOutOfRange(other, ranges))),
    ],
  }));
}

/** A card's rules in the order in which they are tried: those that decline, their guards, those that refer, and theirs. */
export function appliedRules({ policy, ruleRanges = [] }: Ruled): PolicyRule[] {
  return (["decline", "refer"] as const).flatMap((decision) => {
    const stated = policyRules({ [decision]: policy?.[decision] });
    return [...stated, ...stated.flatMap((rule) => guardsOf(rule, ruleRanges))];
  });
}

import { plausibleRange } from "@scorecard/binning/parts";
import { type Card, cardInputs, columnSteps, formulasFor, policyRules, type RuleRange } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";

/** The codes of a raw column, as the options, the card's variables and its formulas list them. */
function codesOf({ settings, variables, derived = [] }: Card, column: string): number[] {
  const readers = [...variables.flatMap(({ rules }) => rules), ...derived.flatMap(columnSteps)];
  const listed = readers.flatMap((each) => (each.column === column && each.type === "number" ? [...each.special] : []));
  const given = [settings.special ?? []].flat().map(Number).filter(Number.isFinite);
  return [...new Set([...given, ...listed.map((code) => (typeof code === "number" ? code : code.value))])];
}

/** The plausible range, in development, of each raw column of numbers on which a policy rule depends.
 * A range that the card already has can only widen. */
export async function ruleRangesOf(card: Card, source: Source): Promise<RuleRange[] | undefined> {
  const conditions = policyRules(card.policy).flatMap(({ when }) => when);
  const numeric = cardInputs(card).flatMap(({ name, type }) => (type === "number" ? name : []));
  const pairs = [...new Set(conditions.map(({ column }) => column))].flatMap((tested) => {
    const read = formulasFor([tested], card.derived).flatMap(columnSteps);
    const raw = numeric.filter((name) => name === tested || read.some(({ column }) => column === name));
    return raw.map((column) => ({ tested, column, plan: { marks: codesOf(card, column) } }));
  });
  if (pairs.length === 0) return undefined;
  const counts = await source.counts(pairs.map(({ column, plan }) => ({ column, plan })));
  return pairs.flatMap(({ tested, column, plan: { marks } }, p) => {
    const found = counts[p];
    if (found.type !== "number") return [];
    const range = plausibleRange(found, marks);
    // A number that a rule names is plausible, though development had none near it.
    const named = conditions
      .flatMap((each) => (each.column === column ? [each.below, each.atLeast, each.above, ...(each.in ?? [])] : []))
      .filter((bound) => typeof bound === "number");
    const ranges = [range, ...(card.ruleRanges ?? []).filter((earlier) => earlier.column === column)];
    const low = Math.min(...ranges.map((each) => each.low ?? -Infinity), ...named);
    const high = Math.max(...ranges.map((each) => each.high ?? Infinity), ...named);
    const limits = { ...(low > -Infinity && { low }), ...(high < Infinity && { high }) };
    const special = marks.filter((code) => code < low || code > high);
    return Object.keys(limits).length > 0 ? { tested, column, ...limits, special } : [];
  });
}

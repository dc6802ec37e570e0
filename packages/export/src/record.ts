import type { Card } from "@scorecard/runtime";

/**
 * What a variable's labels and predicates cannot say, as JSON for `import` to read: its rules and the wording of its
 * bins. The first variable also has the card's scale, policy and formulas. Points and counts are not in it.
 */
export function variableRecord(card: Card, v: number): string {
  const { name, segment, reason, reasonCode, missingReason, rules, grid, bins } = card.variables[v];
  const { scale, calibration, oddsUnknown, policy, ruleRanges, derived } = card;
  const { decimal, missingValues, dateOrder } = card.definition ?? {};
  // The probability of a card for a share is an expected share, and later rows must be read for it as shares.
  const target = card.target?.outcome && card.target;
  const shares = target && { target: target.column, outcome: target.outcome, clip: card.definition?.clip };
  const definition = card.definition && { decimal, missingValues, dateOrder, ...shares };
  return JSON.stringify({
    ...{ name, segment, reason, reasonCode, missingReason, rules, grid },
    bins: bins.map(({ label, flag, reason, reasonCode }) => ({ label, flag, reason, reasonCode })),
    card: v === 0 ? { scale, calibration, oddsUnknown, policy, ruleRanges, derived, definition, target } : undefined,
  });
}

/** A cell of a sheet holds 32,767 characters. */
const CELL = /.{1,16000}/gsu;

/** A record as the cells of a column, with an ellipsis on each side of a break. */
export const recordCells = (record: string): string[] =>
  (record.match(CELL) as string[]).map(
    (piece, i, all) => `${i > 0 ? "…" : ""}${piece}${i < all.length - 1 ? "…" : ""}`,
  );

// Policy rules as folds of a source, so that they are counted in memory and in a database alike.

import { range } from "@scorecard/numerics";
import {
  appliedRules,
  type Card,
  type Condition,
  categoryKey,
  holdsInSlot,
  type PolicyRule,
  slotCount,
} from "@scorecard/runtime";
import type { Fold, Lookup, Source } from "@scorecard/sample";
import { ruleOfConditions } from "@scorecard/sample/parts";

/** A lookup that is 1 where a condition holds. */
function indicatorOf(condition: Condition, type: "number" | "category"): Lookup {
  const { column, exact, oneForm, missing = false } = condition;
  if (type === "category") {
    const texts = (condition.in ?? []).map(String);
    const group = [...new Map(texts.map((text) => [exact ? text : categoryKey(text), text])).values()];
    return {
      key: [{ type, column, groups: [group], other: 1, missing: 2, exact, oneForm }],
      values: [1, 0, Number(missing)],
    };
  }
  const rule = ruleOfConditions(column, [condition]);
  return { key: [rule], values: range(slotCount(rule)).map((slot) => Number(holdsInSlot(condition, rule, slot))) };
}

/** The folds of the rows that a rule decides, and of those that it leaves. */
async function foldsOf(source: Source, { when }: PolicyRule): Promise<[decided: Fold, left: Fold]> {
  const counts = await source.counts(when.map(({ column }) => ({ column, plan: {} })));
  const terms = when.map((condition, c) => indicatorOf(condition, counts[c].type));
  const keeping = (keep: number[]): Fold => ({ terms, folds: terms.length + 1, keep });
  return [keeping([terms.length]), keeping([...terms.keys()])];
}

async function isEmpty(source: Source): Promise<boolean> {
  const { goodRows, badRows } = (await source.describe()).total;
  return goodRows + badRows === 0;
}

/** Loans as a source with all their columns and, if they have an exposure, as a source that is weighted by it. */
export interface Book {
  readonly loans: Source;
  readonly amounts?: Source;
}

/** The loans that each rule decides, and the rest, which go by their score. */
export async function splitByRules(
  book: Book,
  card: Card,
): Promise<{ ruled: (PolicyRule & { readonly book: Book })[]; rest: Book }> {
  const part = ({ loans, amounts }: Book, fold: Fold): Book => ({
    loans: loans.fold(fold),
    amounts: amounts?.fold(fold),
  });
  const ruled = [];
  let rest = book;
  for (const rule of appliedRules(card)) {
    const [decided, left] = await foldsOf(book.loans, rule);
    // Most guards decide no row, and would only slow every later pass.
    if (rule.isGuard && (await isEmpty(rest.loans.fold(decided)))) continue;
    ruled.push({ ...rule, book: part(rest, decided) });
    rest = part(rest, left);
  }
  return { ruled, rest };
}

/** The rows that no rule decides. It is `source` itself if the card has no rules. */
export const unruledRows = async (source: Source, card: Card): Promise<Source> =>
  (await splitByRules({ loans: source }, card)).rest.loans;

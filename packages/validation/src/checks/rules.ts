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
  testedColumns,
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

/** One fold takes this many rules, which is fewer than the arguments that any engine allows a function. */
const RULES_TO_A_FOLD = 50;

/**
 * Gives the fold of the rows that the rule at a position is the first to decide. The position after the last has the
 * rest. Each rule sums to its position if it holds and to more than any position if not, so the least sum is the first.
 */
async function foldsOf(source: Source, rules: readonly PolicyRule[]): Promise<(position: number) => Fold> {
  const columns = [...new Set(testedColumns(rules))];
  const counts = await source.counts(columns.map((column) => ({ column, plan: {} })));
  const folds = rules.length + 1;
  const sums = rules.map(({ when }, position) =>
    when.map((condition, c): Lookup => {
      const { key, values } = indicatorOf(condition, counts[columns.indexOf(condition.column)].type);
      return { key, values: values.map((holds) => (holds ? 0 : folds) + (c === 0 ? position : 0)) };
    }),
  );
  const [[{ key, values }]] = sums;
  const all = { terms: [], least: [...sums, [{ key, values: values.map(() => rules.length) }]], folds };
  return (position) => ({ ...all, keep: [position] });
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
  const [applied, ruled] = [appliedRules(card), [] as (PolicyRule & { readonly book: Book })[]];
  let rest = book;
  for (let start = 0; start < applied.length; start += RULES_TO_A_FOLD) {
    const rules = applied.slice(start, start + RULES_TO_A_FOLD);
    const [foldAt, before] = [await foldsOf(book.loans, rules), ruled.length];
    for (const [position, rule] of rules.entries()) {
      const decided = part(rest, foldAt(position));
      // Most guards decide no row, and would only slow every later pass.
      if (!(rule.isGuard && (await isEmpty(decided.loans)))) ruled.push({ ...rule, book: decided });
    }
    if (ruled.length > before) rest = part(rest, foldAt(rules.length));
  }
  return { ruled, rest };
}

/** The rows that no rule decides. It is `source` itself if the card has no rules. */
export const unruledRows = async (source: Source, card: Card): Promise<Source> =>
  (await splitByRules({ loans: source }, card)).rest.loans;

import { sum } from "@scorecard/numerics";
import { BAND_REFERRAL, type Card, policyRules } from "@scorecard/runtime";
import type { Cumulative, Totals } from "../checks/cumulative";
import type { CutoffRow, Money, Pricing } from "../checks/cutoffs";
import { type Book, splitByRules } from "../checks/rules";
import { cumulativeOf, moneyOf } from "./book";

/** The applicants whom one part of a policy decides. Rates are weighted, and one among no rows is left out. */
export interface Decision {
  readonly decision: "accept" | "refer" | "decline";
  readonly reason: string;
  readonly share: number;
  readonly badRate?: number;
  readonly money?: Money;
}

/** A table of cut-offs with the money of the approved loans, if they have an exposure. */
export async function inMoney(
  card: Card,
  { amounts }: Book,
  rows: readonly CutoffRow[],
  pricing: Pricing,
): Promise<readonly CutoffRow[]> {
  if (!amounts) return rows;
  const cumulative = await cumulativeOf(card, amounts, pricing.badWeight);
  return rows.map((row) => ({ ...row, money: moneyOf(cumulative(row.cutoff), pricing) }));
}

/** What the whole policy does with some loans: each rule in turn, and then the cut-off. */
export async function decisionsOf(card: Card, book: Book, pricing: Pricing): Promise<Decision[] | undefined> {
  const { cutoff, referFrom } = card.policy ?? {};
  if (cutoff === undefined && policyRules(card.policy).length === 0) return undefined;
  const counted = async ({ loans, amounts }: Book) => ({
    loans: await cumulativeOf(card, loans, pricing.badWeight),
    amounts: amounts && (await cumulativeOf(card, amounts, pricing.badWeight)),
  });
  const part = (of: Awaited<ReturnType<typeof counted>>, from?: number, to?: number) => {
    const between = (cumulative: Cumulative): Totals => {
      const [all, safer] = [cumulative(from), to === undefined ? [0, 0, 0] : cumulative(to)];
      return [all[0] - safer[0], all[1] - safer[1], all[2] - safer[2]];
    };
    const [good, bad] = between(of.loans);
    return { count: good + bad, bad, money: of.amounts && moneyOf(between(of.amounts), pricing) };
  };
  const { ruled, rest } = await splitByRules(book, card);
  const parts: (Pick<Decision, "decision" | "reason"> & ReturnType<typeof part>)[] = [];
  for (const { decision, reason, book } of ruled) parts.push({ decision, reason, ...part(await counted(book)) });
  const scored = await counted(rest);
  if (cutoff !== undefined)
    parts.push({ decision: "decline", reason: "Score too risky", ...part(scored, undefined, referFrom ?? cutoff) });
  if (referFrom !== undefined)
    parts.push({ decision: "refer", reason: BAND_REFERRAL, ...part(scored, referFrom, cutoff) });
  const reason = cutoff === undefined ? "No rule holds, and there is no cut-off" : "Score reaches the cut-off";
  parts.push({ decision: "accept", reason, ...part(scored, cutoff) });
  const all = sum(parts.map(({ count }) => count));
  return parts.map(({ count, bad, money, ...named }) => ({
    ...named,
    share: count / all,
    badRate: count > 0 ? bad / count : undefined,
    money,
  }));
}

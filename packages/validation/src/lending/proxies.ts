import { countScores, refitCard, type ScoreCounts, weightsIn } from "@scorecard/fit";
import { sum } from "@scorecard/numerics";
import { type Card, safetySign } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { sumsOf, type Tally } from "@scorecard/woe/parts";
import { approvalRateOf, cutoffApproving, type Pricing } from "../checks/cutoffs";
import { discriminationOf } from "../checks/performance";
import { effectiveRows } from "../monitor/drift";

/** Cramér's V between some groups and their bins, with the bias correction of Bergsma (2013). */
export function cramersV(groups: readonly Tally[]): number {
  const filled = groups.filter((tally) => sumsOf(tally).good + sumsOf(tally).bad > 0);
  const table = filled.map(weightsIn);
  const [across, down] = [table.map(sum), table[0]?.map((_, b) => sum(table.map((row) => row[b]))) ?? []];
  const size = sum(filled.map(effectiveRows));
  const [rows, columns] = [across.length, down.filter(Boolean).length];
  const phi = sum(table.flatMap((row, g) => row.map((count, b) => count && count ** 2 / (across[g] * down[b])))) - 1;
  const corrected = phi - ((rows - 1) * (columns - 1)) / (size - 1);
  const freedom = Math.min(...[rows, columns].map((levels) => levels - 1 - (levels - 1) ** 2 / (size - 1)));
  return corrected > 0 && freedom > 0 ? Math.min(1, Math.sqrt(corrected / freedom)) : 0;
}

/** The card without a variable. Given training rows, the rest are refitted. Otherwise everyone gets its mean points. */
export async function cardWithout(card: Card, name: string, training?: Source): Promise<Card> {
  const others = card.variables.filter((variable) => variable.name !== name);
  if (training) return (await refitCard({ ...card, variables: others, policy: undefined }, training)).card;
  const variables = card.variables.map((each) =>
    each.name === name ? { ...each, bins: each.bins.map((bin) => ({ ...bin, points: each.meanPoints })) } : each,
  );
  return { ...card, variables };
}

/** Some rows by their scores on any card, and those of them that no policy rule decides. */
interface Applicants {
  readonly scores: ScoreCounts;
  readonly rest: Source;
}

/** How a card ranks, and each group's approval rate at the cut-off that approves nearest to `share` of everyone. */
export async function atApprovalRate(
  card: Card,
  whole: Source,
  [everyone, ...groups]: readonly Applicants[],
  share: number,
  { badWeight }: Pricing,
): Promise<{ gini: number; approvalRate: number; rates: number[] }> {
  const scores = await countScores(whole, card);
  const left = everyone.rest === whole ? scores : await countScores(everyone.rest, card);
  const rateAt = (cutoff: number): number => approvalRateOf(scores, left, cutoff, { badWeight });
  const most = rateAt(-safetySign(card.scale) * Infinity);
  const cutoff = most > 0 ? cutoffApproving(left, share / most, { badWeight }) : 0;
  const rates = [];
  for (const group of groups)
    rates.push(approvalRateOf(group.scores, await countScores(group.rest, card), cutoff, { badWeight }));
  return { gini: discriminationOf(scores).gini, approvalRate: rateAt(cutoff), rates };
}

import { countScores, orientedCounts, type ScoreCounts } from "@scorecard/fit";
import { type Card, InputError, oddsLine, optionName, probabilityAt, quote, safetySign } from "@scorecard/runtime";
import { memorySource, type Source } from "@scorecard/sample";
import { columnOf, type Sample } from "@scorecard/table";
import { rowsAt } from "@scorecard/woe/parts";
import type { Money } from "../checks/cutoffs";
import type { Economics } from "../checks/economics";
import type { Book } from "../checks/rules";

/** `sample` holds the same rows as `loans`, if they are in memory. */
export async function bookOf(loans: Source, sample: Sample | undefined, { exposure }: Economics): Promise<Book> {
  if (exposure === undefined) return { loans };
  const refusal = (problem: string): InputError =>
    new InputError(`The ${optionName("exposure")} ${quote(exposure)} ${problem}.`, "exposure");
  const column = sample && columnOf(sample, exposure, { option: "exposure" });
  const [counts] = await loans.counts([{ column: exposure, plan: {} }]);
  if (counts.type !== "number" || column?.type === "date") throw refusal("must be a column of numbers");
  if (rowsAt(counts.missing, 0) > 0 || counts.low[0] < 0 || counts.high.includes(Infinity))
    throw refusal(
      `is missing, negative or infinite on some rows. Fill it in with ${optionName("derive")}, or leave those rows out with ${optionName("exclusions")}`,
    );
  if (sample && column?.type === "number") {
    const values = column.values.map((amount, row) => (amount || 0) * (sample.weights?.values[row] ?? 1));
    return { loans, amounts: memorySource({ ...sample, weights: { kind: "sampling", values } }) };
  }
  if (!loans.weightedBy) throw refusal("needs a table, and these rows are a source of sums");
  return { loans, amounts: loans.weightedBy(exposure) };
}

/** Weighted goods and bads, and the bads that the card expects of them. */
export type Totals = readonly [good: number, bad: number, expected: number];

/** The totals of the scores that reach a bound, in O(log scores). With no bound, those of every score. */
export type Reaching = (bound?: number) => Totals;

export function reachingIn(card: Card, counts: ScoreCounts, badWeight = 1): Reaching {
  const [{ scores, tally }, sign, line] = [orientedCounts(counts), safetySign(counts), oddsLine(card)];
  const sums: Totals[] = [[0, 0, 0]];
  for (let i = scores.length - 1; i >= 0; i--) {
    const [good, bad, before] = [tally.good[i], badWeight * tally.bad[i], sums[sums.length - 1]];
    sums.push([before[0] + good, before[1] + bad, before[2] + (good + bad) * probabilityAt(line, sign * scores[i])]);
  }
  return (bound = -sign * Infinity) => {
    let [low, high] = [0, scores.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (scores[middle] >= sign * bound) high = middle;
      else low = middle + 1;
    }
    return sums[scores.length - low];
  };
}

export const reachingOf = async (card: Card, source: Source, badWeight?: number): Promise<Reaching> =>
  reachingIn(card, await countScores(source, card), badWeight);

/** The money of some loans, from their totals of exposure. */
export function moneyOf([good, bad, expected]: Totals, { lgd, margin }: Economics): Money {
  const volume = good + bad;
  if (lgd === undefined) return { volume };
  const losses = { volume, expectedLoss: lgd * expected, loss: lgd * bad };
  if (margin === undefined) return losses;
  return {
    ...losses,
    expectedProfit: margin * (volume - expected) - lgd * expected,
    profit: margin * good - lgd * bad,
  };
}

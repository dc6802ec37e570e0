import { countScores } from "@scorecard/fit";
import { type Card, InputError, oddsLine, optionName, quote } from "@scorecard/runtime";
import { memorySource, type Source } from "@scorecard/sample";
import { columnOf, type Sample } from "@scorecard/table";
import { rowsAt } from "@scorecard/woe/parts";
import { type Cumulative, cumulativeTotals, type Totals } from "../checks/cumulative";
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

export const cumulativeOf = async (card: Card, source: Source, badWeight?: number): Promise<Cumulative> =>
  cumulativeTotals(await countScores(source, card), badWeight, oddsLine(card));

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

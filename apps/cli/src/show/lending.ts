import { decisionsTable, fairnessTables, moneyTable } from "@scorecard/report/parts";
import type { CheckSettings, Fairness } from "@scorecard/validation";
import { notedText } from "./table";

/** A sample's decisions, money and fair lending, as far as the card and the options give any. */
export function lendingText(
  sample: Parameters<typeof moneyTable>[0],
  { settings, fairness }: { readonly settings: CheckSettings; readonly fairness: readonly Fairness[] },
  cutoff?: number,
): string {
  return [...decisionsTable(sample), ...moneyTable(sample, settings, cutoff), ...fairnessTables(fairness, sample.name)]
    .map(notedText)
    .join("\n\n");
}

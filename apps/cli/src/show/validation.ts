import type { CardValidation } from "@scorecard/card/validation";
import {
  againstTable,
  checksTable,
  jeffreysTable,
  segmentsTable,
  shareInWords,
  splitTable,
} from "@scorecard/report/parts";
import { fixed, percent, quote } from "@scorecard/runtime";
import type { WaterfallStep } from "@scorecard/sample";
import { intervalText, textTable } from "../text";
import { lendingText } from "./lending";
import { notedText, tableText, waterfallText } from "./table";

function binsText({ variables, share }: CardValidation): string {
  const rows = variables.flatMap(({ name, bins }) =>
    bins
      .filter(({ verdict = "green", reversal }) => verdict !== "green" || reversal?.significant)
      .map(({ label, rows, count, bad, expected, verdict = "", reversal }) => [
        `  ${name}`,
        quote(label),
        String(rows),
        percent(bad / count),
        percent(expected / count),
        reversal?.significant ? `${verdict}, rank reversal` : verdict,
      ]),
  );
  return rows.length > 0
    ? textTable(["Bins out of line", "", "Rows", share ? "Mean" : "Bad rate", "Expected", ""], rows, "llrrrl")
    : "";
}

export function validationText(found: CardValidation, waterfall: readonly WaterfallStep[]): string {
  const { overall, auc, aucInterval, gini, giniInterval, ks, grades, against, split, checks, verdict } = found;
  const blocks = [
    waterfallText("Rows", waterfall),
    found.share
      ? `On ${overall.rows} rows, the card has ${shareInWords(found)}.`
      : `On ${overall.rows} rows: AUC ${fixed(auc, 3)} (${intervalText(aucInterval)}), Gini ${fixed(gini, 3)} (${intervalText(giniInterval)}), KS ${fixed(ks, 3)}.`,
    against && notedText(againstTable(against)),
    tableText(jeffreysTable(grades, overall.count)),
    found.segments && tableText(segmentsTable([{ ...found, name: "" }])),
    binsText(found),
    split && notedText(splitTable(split)),
    lendingText({ ...found, name: "Validation" }, found, found.cutoff),
    [split, ...found.fairness].some((each) => each?.isAssumed) &&
      !found.share &&
      "Give the real cut-off with --cutoff.",
    tableText(checksTable("Checks", checks)),
    `The verdict is ${verdict}.`,
  ];
  return blocks.filter(Boolean).join("\n\n");
}

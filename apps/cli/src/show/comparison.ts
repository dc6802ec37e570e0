import type { Comparison, ShareComparison } from "@scorecard/card/compare";
import {
  bestChallenger,
  headroomTable,
  omittedColumnsTable,
  shareChallengersTable,
  tabulate,
  testedInWords,
} from "@scorecard/report/parts";
import { fixed, optionName, signed } from "@scorecard/runtime";
import { withFlags } from "../flags";
import { leftOutLines } from "./left-out";
import { notedText, tableText } from "./table";

const headroomLines = (headroom: Comparison["headroom"]): string[] =>
  headroom ? ["", notedText(headroomTable(headroom, withFlags))] : [];

function verdictOf(comparison: Comparison): string[] {
  const { models, omittedColumns, headroom } = comparison;
  if (!models.some(({ difference }) => difference)) return [];
  const best = bestChallenger(models);
  const lead = best
    ? `The best challenger that beats the card beyond noise is ${best.name}, by ${fixed(best.value, 4)} of AUC.`
    : "No challenger beats the card beyond noise.";
  const verdict = [lead, ...headroomLines(headroom)];
  if (omittedColumns.length === 0) return [...verdict, "No challenger relies on a column that the card lacks."];
  return [
    ...verdict,
    "",
    notedText(omittedColumnsTable(comparison)),
    `To see how much, compare again with the column in ${optionName("force")}.`,
  ];
}

export function comparisonText(comparison: Comparison | ShareComparison): string {
  if ("outcome" in comparison)
    return [
      notedText(shareChallengersTable(comparison)),
      ...leftOutLines(comparison.leftOut),
      ...headroomLines(comparison.headroom),
    ].join("\n");
  const { tested, models, badAbove, leftOut } = comparison;
  const table = tabulate(models, [
    { header: "Model", cell: ({ name }) => name },
    { header: "AUC", format: "number", digits: 4, cell: ({ auc }) => auc },
    { header: "Less card", format: "signed", digits: 4, cell: ({ difference }) => difference?.value },
    {
      header: "95% interval",
      format: "exact",
      cell: ({ difference: d }) => d && `${signed(d.low, 4)} to ${signed(d.high, 4)}`,
    },
    { header: "KS", format: "number", cell: ({ ks }) => ks },
    { header: "Accuracy", format: "number", cell: ({ accuracy }) => accuracy },
    { header: "Precision", format: "number", cell: ({ precision }) => precision },
    { header: "Recall", format: "number", cell: ({ recall }) => recall },
    { header: "F1", format: "number", cell: ({ f1 }) => f1 },
    { header: "Log loss", format: "number", cell: ({ logLoss }) => logLoss },
  ]);
  return [
    tableText(table),
    "",
    `${testedInWords(tested)} A row is called bad above a probability of ${badAbove}.`,
    ...leftOutLines(leftOut),
    ...verdictOf(comparison),
  ].join("\n");
}

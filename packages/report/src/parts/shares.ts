// The parts of a document that are an outcome's own when it is a share.
import { percent } from "@scorecard/runtime";
import type { Discrimination, Grade } from "@scorecard/validation";
import { type ColumnOf, type DataTable, tabulate } from "../page/table";
import { verdictCell } from "./checks";
import { figure, range } from "./words";

export const GENERALISED_AUC =
  "Generalised AUC is the part of all pairs of rows that the score puts in the order of their shares, each pair weighted by their difference.";

export const shareColumns: ColumnOf<Partial<Discrimination>>[] = [
  { header: "R²", format: "number", cell: ({ share }) => share?.rSquared },
  { header: "RMSE", format: "number", cell: ({ share }) => share?.rootMeanSquaredError },
  { header: "Mean error", format: "signed", cell: ({ share }) => share?.meanError },
  { header: "AUC", group: "Generalised", format: "number", cell: ({ auc }) => auc },
  { header: "Low", group: "Generalised", format: "number", cell: ({ aucInterval }) => aucInterval?.[0] },
  { header: "High", group: "Generalised", format: "number", cell: ({ aucInterval }) => aucInterval?.[1] },
];

export const shareInWords = ({ share, auc, aucInterval }: Discrimination): string =>
  `an R² of ${figure(share?.rSquared)} and a generalised AUC of ${figure(auc)} (95% interval ${range(aucInterval)}), and its mean error is ${percent(share?.meanError ?? 0)}`;

export function errorsTable(grades: readonly Grade[], total: number): DataTable {
  return {
    title: "Mean error by grade",
    note: "The error is the actual mean share less the expected one. Its p-value is that of the Jeffreys test on as many rows as the variance of the shares is worth, adjusted for the number of grades by Holm's method.",
    ...tabulate(grades, [
      { header: "Grade", cell: ({ name }) => name },
      { header: "Rows", format: "count", cell: ({ rows }) => rows },
      { header: "Of all", format: "percent", cell: ({ count }) => count / total },
      { header: "Actual", group: "Mean outcome", format: "percent", cell: ({ bad, count }) => bad / count },
      { header: "Expected", group: "Mean outcome", format: "percent", cell: ({ expected, count }) => expected / count },
      { header: "Mean error", format: "signed", cell: ({ meanError }) => meanError },
      { header: "Adjusted p", format: "p", cell: ({ adjustedPValue }) => adjustedPValue },
      { header: "Verdict", cell: ({ verdict }) => verdictCell(verdict) },
    ]),
  };
}

import type { Comparison, ShareComparison } from "@scorecard/card/compare";
import { columnsOf, type DataTable, tabulate } from "../page/table";
import { headroomTable } from "./headroom";
import { count } from "./words";

const BEYOND_NOISE = "A challenger beats the card beyond noise when the whole 95% interval is above 0.";

export function testedInWords({ on, folds, rows }: Comparison["tested"]): string {
  return {
    folds: `Means over ${folds} folds of ${count(rows)} rows.`,
    periods: `Means over ${folds} later periods of ${count(rows)} rows in all.`,
    test: `On ${count(rows)} rows that no model saw.`,
  }[on];
}

function challengersTable({ tested, models }: Comparison): DataTable {
  return {
    title: "Challengers",
    note: `${testedInWords(tested)} ${BEYOND_NOISE}`,
    columns: [
      { header: "Model" },
      ...columnsOf("number", ["Gini", "AUC", "KS", "Log loss"]),
      ...columnsOf("number", ["Difference", "Low", "High"], "Gini less the card's"),
      { header: "p", group: "Gini less the card's", format: "p" },
    ],
    rows: models.map(({ name, gini, auc, ks, logLoss, difference }) => [
      name,
      gini,
      auc,
      ks,
      logLoss,
      ...(difference ? [2 * difference.value, 2 * difference.low, 2 * difference.high, difference.pValue] : []),
    ]),
  };
}

export function shareChallengersTable({ tested, models }: ShareComparison): DataTable {
  const less = { group: "R² less the card's", format: "signed" } as const;
  return {
    title: "Challengers",
    note: `${testedInWords(tested)} ${BEYOND_NOISE}`,
    ...tabulate(models, [
      { header: "Model", cell: ({ name }) => name },
      { header: "R²", format: "number", cell: ({ rSquared }) => rSquared },
      { header: "RMSE", format: "number", cell: ({ rootMeanSquaredError }) => rootMeanSquaredError },
      { header: "Mean error", format: "signed", cell: ({ meanError }) => meanError },
      { header: "Generalised AUC", format: "number", cell: ({ auc }) => auc },
      { header: "Difference", ...less, cell: ({ difference }) => difference?.value },
      { header: "Low", ...less, cell: ({ difference }) => difference?.low },
      { header: "High", ...less, cell: ({ difference }) => difference?.high },
    ]),
  };
}

export function omittedColumnsTable({ omittedColumns }: Comparison): DataTable {
  return {
    title: "Columns that the card lacks",
    note: "A challenger loses this much AUC when the column is shuffled. The card may gain far less from it.",
    ...tabulate(omittedColumns, [
      { header: "Column", cell: ({ name }) => name },
      { header: "AUC lost", format: "number", digits: 4, cell: ({ aucLoss }) => aucLoss },
      { header: "Used by", cell: ({ models }) => models.map(({ name }) => name).join(", ") },
    ]),
  };
}

/** The models' measures, and then whatever the card lacks. `spell` is as for `headroomTable`. */
export function comparisonTables(
  comparison: Comparison | ShareComparison,
  spell?: (message: string) => string,
): DataTable[] {
  const headroom = comparison.headroom ? [headroomTable(comparison.headroom, spell)] : [];
  if ("outcome" in comparison) return [shareChallengersTable(comparison), ...headroom];
  const omitted = comparison.omittedColumns.length > 0 ? [omittedColumnsTable(comparison)] : [];
  return [challengersTable(comparison), ...headroom, ...omitted];
}

import type { DevelopedCard } from "@scorecard/card/validation";
import { columnsOf, type DataTable } from "../page/table";
import type { Chapter } from "../parts/document";
import { headroomTable } from "../parts/headroom";
import { shareChallengersTable } from "../parts/shares";
import { count } from "../parts/words";

export function challengersChapter({ comparison }: DevelopedCard): Chapter[] {
  if (!comparison) return [];
  const headroom = comparison.headroom ? [headroomTable(comparison.headroom)] : [];
  if ("outcome" in comparison)
    return [{ title: "Challengers", tables: [shareChallengersTable(comparison), ...headroom] }];
  const { tested, models, omittedColumns } = comparison;
  const basis =
    tested.on === "test"
      ? `On ${count(tested.rows)} rows that no model saw.`
      : `Means over the ${tested.folds} folds of the cross-validation.`;
  const results: DataTable = {
    title: "Challengers",
    note: `${basis} A challenger beats the card beyond noise when the whole interval is above 0.`,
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
  const missed: DataTable = {
    title: "Columns that the card lacks",
    note: "A challenger loses this much AUC when the column is shuffled.",
    columns: [{ header: "Column" }, { header: "AUC lost", format: "number", digits: 4 }, { header: "Used by" }],
    rows: omittedColumns.map(({ name, aucLoss, models }) => [
      name,
      aucLoss,
      models.map((model) => model.name).join(", "),
    ]),
  };
  return [
    {
      title: "Challengers",
      tables: [results, ...headroom, ...(omittedColumns.length > 0 ? [missed] : [])],
    },
  ];
}

import type { Against, Grade, GroupResult, Split } from "@scorecard/validation";
import { type ColumnOf, columnsOf, type DataTable, tabulate } from "../page/table";
import { verdictCell } from "../parts/checks";
import { approvalNote } from "../parts/fairness";
import { BAD_RATE, GINI, markedCell, testedRate } from "../parts/performance";
import { errorsTable, shareColumns } from "../parts/shares";
import { count } from "../parts/words";

export function jeffreysTable(grades: readonly Grade[], total: number): DataTable {
  if (grades.some(({ meanError }) => meanError !== undefined)) return errorsTable(grades, total);
  return {
    title: "Calibration by grade",
    note: "A small Jeffreys p-value means more bads than the card expects. The adjusted p-value, which gives the verdict, is for the direction in which the grade misses, with Holm's adjustment for the number of grades. So with fewer bads than expected it starts from about 1 less the Jeffreys p-value.",
    ...tabulate(grades, [
      { header: "Grade", cell: ({ name }) => name },
      { header: "Rows", format: "count", cell: ({ rows }) => rows },
      { header: "Share", format: "percent", cell: ({ count }) => count / total },
      { header: "Actual", group: "Bads", format: "count", cell: ({ bad }) => bad },
      { header: "Expected", group: "Bads", format: "count", digits: 1, cell: ({ expected }) => expected },
      { header: "Actual", ...BAD_RATE, cell: ({ bad, count }) => bad / count },
      { header: "Expected", ...BAD_RATE, cell: ({ expected, count }) => expected / count },
      { header: "Jeffreys", group: "p", format: "p", cell: ({ pValue }) => pValue },
      { header: "Adjusted", group: "p", format: "p", cell: ({ adjustedPValue }) => adjustedPValue },
      { header: "Verdict", cell: ({ verdict }) => verdictCell(verdict) },
    ]),
  };
}

export function againstTable(against: Against): DataTable {
  const { column, rows, leftOut, higherIs, cardGini, otherGini, difference, interval, pValue } = against;
  const missing = leftOut > 0 ? `, leaving out ${count(leftOut)} where it is missing` : "";
  return {
    title: "Against the other score",
    note: `DeLong's paired test on ${count(rows)} rows${missing}. A higher value of the other score is read as ${higherIs}.`,
    columns: [
      { header: "Other score" },
      ...columnsOf("number", ["Card", "Other"], "Gini"),
      ...columnsOf("number", ["Difference", "Low", "High"], "Card less other"),
      { header: "p", group: "Card less other", format: "p" },
    ],
    rows: [[column, cardGini, otherGini, difference, ...interval, pValue]],
  };
}

export function splitTable(split: Split): DataTable {
  const { by, groups, isPeriods } = split;
  const title = isPeriods ? "By period" : "By segment";
  const named: ColumnOf<GroupResult>[] = [
    { header: by, cell: ({ name }) => name },
    { header: "Rows", format: "count", cell: ({ calibration }) => calibration.rows },
  ];
  if (groups.some(({ share }) => share)) {
    const columns: ColumnOf<GroupResult>[] = [
      ...named,
      { header: "Mean outcome", format: "percent", cell: ({ calibration }) => testedRate(calibration) },
      ...shareColumns,
      { header: "PSI", format: "number", cell: ({ psi }) => psi },
    ];
    return { title, note: "▲ is amber and ■ is red.", ...tabulate(groups, columns) };
  }
  const ratio = ({ approvalRatio, approvalVerdict }: GroupResult) =>
    markedCell(approvalRatio, isPeriods ? undefined : approvalVerdict);
  return {
    title,
    note: `${approvalNote(split)} The ratio is to the group of 30 rows or more with the highest rate. ▲ is amber and ■ is red.`,
    ...tabulate(groups, [
      ...named,
      { header: "Actual", ...BAD_RATE, cell: ({ calibration }) => testedRate(calibration) },
      { header: "Expected", ...BAD_RATE, cell: ({ calibration }) => calibration.expected / calibration.count },
      { header: "Gini", ...GINI, cell: ({ gini, giniVerdict }) => markedCell(gini, giniVerdict) },
      { header: "Low", ...GINI, cell: ({ giniInterval }) => giniInterval?.[0] },
      { header: "High", ...GINI, cell: ({ giniInterval }) => giniInterval?.[1] },
      { header: "KS", format: "number", cell: ({ ks }) => ks },
      { header: "PSI", format: "number", cell: ({ psi }) => psi },
      { header: "Rate", group: "Approval", format: "percent", cell: ({ approvalRate }) => approvalRate },
      { header: "Ratio", group: "Approval", format: "number", digits: 2, cell: ratio },
    ]),
  };
}

import type { Assessment, Backtest, Discrimination, Verdict } from "@scorecard/validation";
import type { Figure } from "../page/page";
import {
  type Cell,
  type ColumnOf,
  columnsOf,
  type DataTable,
  type TableColumn,
  type Tone,
  tabulate,
} from "../page/table";
import { GENERALISED_AUC, shareColumns } from "./shares";
import { figure, range, rateName } from "./words";

/** A sample as the tables and charts that set samples side by side take it. */
export type Named = Assessment & { readonly name: string };

/** The same columns for each sample, under its name if there are several. */
export const perSample = (
  samples: readonly { readonly name: string }[],
  columns: readonly TableColumn[],
): TableColumn[] =>
  samples.flatMap(({ name }) => columns.map((column) => ({ ...column, group: samples.length > 1 ? name : undefined })));

export const BAD_RATE = { group: "Bad rate", format: "percent" } as const;
export const GINI = { group: "Gini, 95% interval", format: "number" } as const;

const RANKING: ColumnOf<Named>[] = [
  { header: "Gini", ...GINI, cell: ({ gini }) => gini },
  { header: "Low", ...GINI, cell: ({ giniInterval }) => giniInterval[0] },
  { header: "High", ...GINI, cell: ({ giniInterval }) => giniInterval[1] },
  { header: "AUC", format: "number", cell: ({ auc }) => auc },
  { header: "KS", format: "number", cell: ({ ks }) => ks },
];

export function performanceTable(samples: readonly Named[], note?: string): DataTable {
  const { share } = samples[0];
  const rate = { ...BAD_RATE, group: rateName(share) };
  const table = tabulate(samples, [
    { header: "Sample", cell: ({ name }) => name },
    { header: "Rows", format: "count", cell: ({ overall }) => overall.rows },
    { header: "Actual", ...rate, cell: ({ overall }) => overall.bad / overall.count },
    { header: "Expected", ...rate, cell: ({ overall }) => overall.expected / overall.count },
    ...(share ? shareColumns : RANKING),
    { header: "Mean score", format: "number", digits: 1, cell: ({ meanScore }) => meanScore },
  ]);
  return { title: "Performance", note: share ? `${note ?? ""} ${GENERALISED_AUC}`.trim() : note, ...table };
}

/** The headline figures of how a card ranks. `basis` follows each label, as in ", test". */
export function rankingFigures(
  { share, gini, giniInterval, auc, aucInterval, ks }: Discrimination,
  basis = "",
): Figure[] {
  return share
    ? [
        { label: `R²${basis}`, value: figure(share.rSquared), detail: `RMSE ${figure(share.rootMeanSquaredError)}` },
        { label: `Generalised AUC${basis}`, value: figure(auc), detail: `95% interval ${range(aucInterval)}` },
      ]
    : [
        { label: `Gini${basis}`, value: figure(gini), detail: `95% interval ${range(giniInterval)}` },
        { label: `KS${basis}`, value: figure(ks), detail: `AUC ${figure(auc)}` },
      ];
}

export const SIGNS: Readonly<Partial<Record<Tone, string>>> = { amber: "▲", red: "■" };

/** A figure, marked if its verdict is amber or red. */
export const markedCell = (value: number | undefined, verdict?: Verdict): Cell =>
  verdict && verdict !== "green" ? { value, tone: verdict, note: SIGNS[verdict] } : value;

/** A bad rate, marked where it is out of line with what was expected. */
export const testedRate = ({ count, bad, verdict }: Backtest): Cell => markedCell(bad / count, verdict);

export function gradesTable(samples: readonly Named[], key: "bands" | "grades"): DataTable {
  const { share } = samples[0];
  return {
    title: key === "bands" ? "Score bands" : "Grades",
    note: `Actual against expected ${share ? "mean shares" : "bad rates"}. An amber ▲ or a red ■ marks one that the Jeffreys test finds out of line.`,
    columns: [
      { header: key === "bands" ? "Scores" : "Grade" },
      ...perSample(samples, [
        ...columnsOf("percent", share ? ["Rows", "Actual", "Expected", "Mean error"] : ["Share", "Actual", "Expected"]),
      ]),
    ],
    rows: samples[0][key].map(({ name }, g) => [
      name,
      ...samples.flatMap((sample) => {
        const grade = sample[key][g];
        return [
          grade.count / sample.overall.count,
          testedRate(grade),
          grade.expected / grade.count,
          ...(share ? [grade.meanError] : []),
        ];
      }),
    ]),
  };
}

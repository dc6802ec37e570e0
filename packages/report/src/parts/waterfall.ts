import type { WaterfallStep } from "@scorecard/sample";
import { columnsOf, type DataTable } from "../page/table";

export function waterfallTable(title: string, steps: readonly WaterfallStep[]): DataTable {
  return {
    title,
    note: "A row counts under the first step that takes it out.",
    columns: [...columnsOf("text", ["Step", "Kind"]), ...columnsOf("count", ["Taken out", "Left"])],
    rows: steps.map(({ step, kind, removed, left }) =>
      kind === "read" ? [step, null, null, left] : [step, kind, removed, left],
    ),
  };
}

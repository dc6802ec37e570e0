import type { Check, Verdict, WaterfallStep } from "@scorecard/card/validation";
import type { Figure } from "../page/page";
import type { Cell, DataTable } from "../page/table";

export const verdictCell = (verdict: Verdict | undefined): Cell => verdict && { value: verdict, tone: verdict };

export function checksTable(title: string, checks: readonly Check[]): DataTable {
  return {
    title,
    columns: [{ header: "Check" }, { header: "Verdict" }, { header: "Finding" }, { header: "Limits" }],
    rows: checks.map((check) => [
      check.title,
      verdictCell(check.verdict),
      check.finding,
      { value: check.limits, tone: "muted" },
    ]),
  };
}

export function verdictFigure(checks: readonly Check[]): Figure {
  const found = (["red", "amber", "green"] as const)
    .map((verdict) => ({ verdict, number: checks.filter((check) => check.verdict === verdict).length }))
    .filter(({ number }) => number > 0);
  const [{ verdict }] = found;
  return {
    label: "Checks",
    value: verdict[0].toUpperCase() + verdict.slice(1),
    detail: found.map((each) => `${each.number} ${each.verdict}`).join(", "),
    tone: verdict,
  };
}

export function waterfallTable(title: string, steps: readonly WaterfallStep[]): DataTable {
  return {
    title,
    note: "A row counts under the first step that takes it out.",
    columns: [
      { header: "Step" },
      { header: "Kind" },
      { header: "Taken out", format: "count" },
      { header: "Left", format: "count" },
    ],
    rows: steps.map(({ step, kind, removed, left }) =>
      kind === "read" ? [step, null, null, left] : [step, kind, removed, left],
    ),
  };
}

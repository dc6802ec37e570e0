import type { Check, Verdict } from "@scorecard/validation";
import type { Figure } from "../page/page";
import { type Cell, type DataTable, tabulate } from "../page/table";
import { capitalised } from "./words";

export const verdictCell = (verdict: Verdict | undefined): Cell => verdict && { value: verdict, tone: verdict };

function limitCell({ limit, limits }: Check, verdict: "amber" | "red"): Cell {
  const figure = limit === "calibration" || limit === "against" ? "p " : "";
  return { value: `${figure}${limits.fails === "above" ? ">" : "<"} ${limits[verdict]}`, tone: "muted" };
}

export function checksTable(title: string, checks: readonly Check[], note = ""): DataTable {
  return {
    title,
    note: `A figure past its red limit is only amber where chance could explain that, or where the miss is slight or on the side of caution. ${note}`,
    ...tabulate(checks, [
      { header: "Check", cell: (check) => check.title },
      { header: "Verdict", cell: (check) => verdictCell(check.verdict) },
      { header: "Finding", cell: (check) => check.finding },
      { header: "Amber", format: "exact", cell: (check) => limitCell(check, "amber") },
      { header: "Red", format: "exact", cell: (check) => limitCell(check, "red") },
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
    value: capitalised(verdict),
    detail: found.map((each) => `${each.number} ${each.verdict}`).join(", "),
    tone: verdict,
  };
}

import type { BinnedColumn } from "@scorecard/card";
import type { Bin } from "@scorecard/runtime";
import { fixed, percent } from "@scorecard/runtime";

const LONGEST_LABEL = 72;

export const BIN_HEADER = ["  bin", "count", "bad", "bad rate", "WOE"];

const amount = (count: number): string => String(Number(count.toFixed(1)));

/** A long list of categories is cut short; the JSON and the model have all of it. */
export function binCells({ label, count, bad, woe }: Omit<Bin, "points">): string[] {
  const short = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 3)}...` : label;
  return [`  ${short}`, amount(count), amount(bad), percent(bad / count), fixed(woe, 3)];
}

export function manualText({ ivCost, why }: NonNullable<BinnedColumn["manual"]>): string {
  return `manual choices ${ivCost < 0 ? "gain" : "cost"} ${fixed(Math.abs(ivCost), 4)} of IV${why ? ` (${why})` : ""}`;
}

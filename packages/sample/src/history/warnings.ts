import { counted, optionName, quote } from "@scorecard/runtime";
import type { Accounts } from "./accounts";
import type { History } from "./history";
import type { OutcomeCounts } from "./outcomes";
import { isLateGuessed } from "./statuses";
import type { Vintage } from "./vintages";

/** Fewer accounts than this show no pattern. */
export const FEWEST_ACCOUNTS = 30;

/** Left truncation: a first cohort three times the size of the next few holds the accounts that were there before it. */
function leftTruncation(vintages: readonly Vintage[]): string | undefined {
  const [first, ...later] = vintages.slice(0, 4).map(({ accounts }) => accounts);
  if (later.length === 0 || first <= Math.max(FEWEST_ACCOUNTS, 3 * Math.max(...later))) return undefined;
  return `${first} accounts start in the first period, far more than in the next, so many are likely older than they look. Give ${optionName("opened")}.`;
}

/** Maturity goes by the last period, so a stray late row or a part of a month would pass young accounts as closed. */
function incompleteLastPeriod({ count, starts, steps, first, last, calendar }: Accounts): string | undefined {
  const ending = new Int32Array(last - first + 1);
  for (let account = 0; account < count; account++) {
    if (starts[account + 1] > starts[account]) ending[steps[starts[account + 1] - 1] - first]++;
  }
  const [most, atLast] = [Math.max(...ending), ending[last - first]];
  if (most <= Math.max(FEWEST_ACCOUNTS, 3 * atLast)) return undefined;
  const usual = `${most} end in ${calendar.label(first + ending.indexOf(most))}`;
  return `The last period, ${calendar.label(last)}, has only ${counted(atLast, "account")}, while ${usual}. If it is a mistake or incomplete, remove its rows: it makes young accounts count as mature.`;
}

/** Signs that a history does not mean what its outcomes take it to mean. `loans` are the outcomes that are written. */
export function warningsOf(
  { accounts, options, points }: History,
  vintages: readonly Vintage[],
  rolls: number,
  loans?: OutcomeCounts,
): string[] {
  const lacking = [loans?.good === 0 && "no goods", loans?.bad === 0 && "no bads"].filter(Boolean).join(" and ");
  return [
    options.opened === undefined && points.length === 0 && leftTruncation(vintages),
    incompleteLastPeriod(accounts),
    options.lateFrom === undefined &&
      isLateGuessed(accounts.statuses) &&
      `${quote(accounts.statuses.labels[accounts.statuses.late])} was taken as the mildest late status, which is a guess. Cures and counts of late periods rest on it, so give ${optionName("lateFrom")}.`,
    rolls === 0 && "No account has two consecutive periods, so there are no rolls.",
    lacking !== "" && `This window and definition of bad leave ${lacking}.`,
  ].filter((warning) => typeof warning === "string");
}

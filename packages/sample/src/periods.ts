// Calendar periods in UTC, numbered so that consecutive ones differ by 1.
import { DAY } from "@scorecard/runtime";

export const PERIOD_LENGTHS = ["day", "week", "month", "quarter", "year"] as const;

export type PeriodLength = (typeof PERIOD_LENGTHS)[number];

const MONTHS_IN = { month: 1, quarter: 3, year: 12 };
/** 1970 began on a Thursday, and a week begins on Monday. */
const DAYS_SINCE_MONDAY = 3;

/** The number of the period that holds a time. Period 0 holds the start of 1970. */
export function periodAt(time: number, length: PeriodLength): number {
  if (length === "day") return Math.floor(time / DAY);
  if (length === "week") return Math.floor((time / DAY + DAYS_SINCE_MONDAY) / 7);
  const date = new Date(time);
  return Math.floor((12 * (date.getUTCFullYear() - 1970) + date.getUTCMonth()) / MONTHS_IN[length]);
}

export function periodStart(period: number, length: PeriodLength): number {
  if (length === "day") return period * DAY;
  return length === "week" ? (7 * period - DAYS_SINCE_MONDAY) * DAY : Date.UTC(1970, period * MONTHS_IN[length]);
}

/** 2024, 2024-Q3, 2024-07, or the first day of a shorter period. */
export function periodLabel(period: number, length: PeriodLength): string {
  const start = new Date(periodStart(period, length));
  const text = start.toISOString();
  if (length === "quarter") return `${text.slice(0, 4)}-Q${start.getUTCMonth() / 3 + 1}`;
  return text.slice(0, length === "year" ? 4 : length === "month" ? 7 : 10);
}

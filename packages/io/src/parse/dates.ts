import { optionName, quote } from "@scorecard/runtime";
import { fullYear, monthNamed } from "@scorecard/table";
import type { Problem } from "./problem";

export type DateOrder = "dmy" | "mdy";

const TIME = /[ t:,]+(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(am|pm)? ?(?:z|utc|([+-])(\d\d):?(\d\d)?)?$/;
const YEAR_FIRST = /^(\d{4})([-/.年])(\d\d?)(?:[-/.月](\d\d?)日?|月?)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/;
const MONTH_FIRST = /^(\d\d?)[-/]((?:19|20)\d\d)$/;
/** 5 March 2024, 05-Mar-24 and SAS's 05MAR2024; then March 5, 2024; then Mar-2024, Mar-24 and MAR24. */
const NAMED = [
  /^(?<day>\d\d?)[- ]?(?<month>[a-z]{3,9})\.?[- ]?(?<year>\d{4}|\d\d)$/,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})$/,
  /^(?<month>[a-z]{3,9})[-/ ]?(?<year>\d{4}|\d\d)$/,
];

function dayOf(yearText: string, month: number, day: number): number | undefined {
  const year = fullYear(yearText);
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 ? date.getTime() : undefined;
}

function parseDay(text: string, order: DateOrder): number | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return iso[2] === "." && !iso[4] ? undefined : dayOf(iso[1], Number(iso[3]), Number(iso[4] ?? 1));
  const local = YEAR_LAST.exec(text);
  if (local) {
    const [first, second] = [Number(local[1]), Number(local[3])];
    // No country writes the month first between dots.
    return order === "dmy" || local[2] === "." ? dayOf(local[4], second, first) : dayOf(local[4], first, second);
  }
  const monthFirst = MONTH_FIRST.exec(text);
  if (monthFirst) return dayOf(monthFirst[2], Number(monthFirst[1]), 1);
  const named = NAMED.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  const month = named ? monthNamed(named.month) + 1 : 0;
  return named && month > 0 ? dayOf(named.year, month, Number(named.day ?? 1)) : undefined;
}

function millisecondsOf([, hours, minutes, seconds = "0", half, sign, zoneHours, zoneMinutes]: string[]): number {
  const hour = half ? (Number(hours) % 12) + (half === "pm" ? 12 : 0) : Number(hours);
  const zone = sign ? Number(`${sign}1`) * (Number(zoneHours) * 60 + Number(zoneMinutes ?? 0)) : 0;
  return (hour * 60 + Number(minutes) - zone) * 60_000 + Math.round(Number(seconds.replace(",", ".")) * 1000);
}

/** A date or a time as milliseconds since 1970, or `undefined` if the text is neither. With no zone it is UTC. */
export function parseDate(cell: string, order: DateOrder): number | undefined {
  if (cell.length < 5 || cell.length > 48) return undefined;
  const text = cell.toLowerCase();
  const time = TIME.exec(text);
  const day = parseDay(time ? text.slice(0, time.index) : text, order);
  return day === undefined || !time ? day : day + millisecondsOf(time);
}

/** The same in a column that is known to hold dates, where 20240131 and 202401 are dates too. */
export const parseKnownDate = (cell: string, order: DateOrder): number | undefined =>
  parseDate(
    cell.replace(/^(\d{4})(\d\d)(\d\d)?(\.0+)?$/, (_, year, month, day = "01") => `${year}-${month}-${day}`),
    order,
  );

export const eitherOrder = (text: string): Problem => ({
  cause: `${quote(text)} could have the day or the month first`,
  remedy: `Give ${optionName("dateOrder")} dmy or mdy.`,
  option: "dateOrder",
});

/** A time of day or a duration as a CSV file would hold it, such as 09:30:00. */
export function clockText(milliseconds: number): string {
  const seconds = Math.round(Math.abs(milliseconds) / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return (milliseconds < 0 ? "-" : "") + parts.map((part) => String(part).padStart(2, "0")).join(":");
}

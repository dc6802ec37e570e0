import { InputError, OptionError, optionName } from "@scorecard/runtime";
import { fullYear, monthNamed, SHORT_MONTHS } from "@scorecard/table";
import { type PeriodLength, periodAt, periodLabel, periodStart } from "../periods";

/** A period as results show it: a whole number, 202407, "2024-07", "2024-Q3" or a day. */
export type PeriodLabel = string | number;

/** Numbers the periods of a history, so that consecutive ones differ by 1. Such a number is a step. */
export interface Calendar {
  readonly unit: PeriodLength | "period";
  /** The step of a value, or nothing if it is not a period of this kind. */
  stepOf(value: string | number): number | undefined;
  label(step: number): PeriodLabel;
  /** The time at which a step begins. A calendar whose labels are numbers has none. */
  readonly timeOf?: (step: number) => number;
}

const YEAR = "(?<year>(?:19|20)\\d\\d)";
const NAME = `(?<name>${SHORT_MONTHS})[a-z]*`;
/** 2024Q3 or 20243; Q3 2024; 202407, 2024M07 or 2024-07-31; 2024-7; 07/2024; Jul-24; 2024 July. */
const SPELLINGS = [
  `${YEAR}(?:[-_/ ]?q)?(?<quarter>[1-4])`,
  `q(?<quarter>[1-4])[-_/ ]?${YEAR}`,
  `${YEAR}[-_/m]?(?<month>\\d\\d)(?:[-_/]?(?<day>\\d\\d)(?:[t ]\\d.*)?)?`,
  `${YEAR}[-_/m](?<month>\\d)`,
  `(?<month>\\d\\d?)[-_/]${YEAR}`,
  `${NAME}[-_/ ]?(?<year>\\d{4}|\\d\\d)`,
  `${YEAR}[-_/ ]?${NAME}`,
].map((spelling) => new RegExp(`^${spelling}$`));

/** The time at which a day, a month or a quarter begins, or nothing if the value is none of them. */
export function periodTime(value: string | number): number | undefined {
  const text = String(value).trim().toLowerCase();
  const parts = SPELLINGS.map((spelling) => spelling.exec(text)?.groups).find(Boolean);
  if (!parts) return undefined;
  const { year, quarter, name, day = 1 } = parts;
  const month = quarter ? 3 * (Number(quarter) - 1) : name ? monthNamed(name) : Number(parts.month) - 1;
  const time = Date.UTC(fullYear(year), month, Number(day));
  return new Date(time).getUTCMonth() === month ? time : undefined;
}

/** Months, unless the dates are all whole years, quarters or weeks apart, and some just one. */
function unitOf(times: readonly number[]): PeriodLength {
  const spacedBy = (length: number, unit: PeriodLength): boolean => {
    const counts = times.map((time) => periodAt(time, unit));
    const present = new Set(counts);
    return (
      counts.every((count) => (count - counts[0]) % length === 0) && counts.some((count) => present.has(count + length))
    );
  };
  return spacedBy(12, "month") ? "year" : spacedBy(3, "month") ? "quarter" : spacedBy(7, "day") ? "week" : "month";
}

/** With `inDigits`, months are labelled as numbers such as 202407. */
function dateCalendar(unit: PeriodLength, inDigits: boolean): Calendar {
  return {
    unit,
    timeOf: inDigits ? undefined : (step) => periodStart(step, unit),
    stepOf(value) {
      const time = periodTime(value);
      return time === undefined ? time : periodAt(time, unit);
    },
    label: (step) => (inDigits ? Number(periodLabel(step, unit).replace("-", "")) : periodLabel(step, unit)),
  };
}

const wholeOf = (value: string | number): number | undefined =>
  /^[+-]?\d{1,9}$/.test(String(value)) ? Number(value) + 0 : undefined;

/** From this many periods on, that none follows another shows that they do not count periods. */
const TELLING_PERIODS = 4;

/** The calendar of a column's distinct values. `fault` makes the error for the one at a position. */
export function calendarOf(
  values: readonly (string | number)[],
  every: PeriodLength | undefined,
  fault: (position: number, problem: string) => InputError,
): Calendar {
  const times = values.map(periodTime);
  if (times.every((time) => time !== undefined)) {
    const unit = every ?? unitOf(times);
    return dateCalendar(unit, unit === "month" && values.every((value) => /^\d{6}$/.test(String(value))));
  }
  // Five digits may be a quarter by chance. A longer date makes the rest of its column dates.
  const isDated = values.some((value, i) => times[i] !== undefined && String(value).length > 5);
  const odd = (isDated ? times : values.map(wholeOf)).indexOf(undefined);
  if (odd >= 0) {
    const kinds = "Periods are whole numbers, or dates such as 2024-07-31, 202407 or 2024Q3";
    throw fault(odd, isDated ? "is not a date, unlike other periods" : `is not a period. ${kinds}`);
  }
  if (every) throw new OptionError(`${optionName("every")} is for dates, and these periods are numbers.`, "every");
  const counts = new Set(values.map(Number));
  if (counts.size >= TELLING_PERIODS && ![...counts].some((count) => counts.has(count + 1))) {
    const first = [...counts]
      .sort((a, b) => a - b)
      .slice(0, 3)
      .join(", ");
    throw new InputError(
      `The periods ${first}, ... are never consecutive. Give dates, or numbers that rise by 1.`,
      "period",
    );
  }
  return { unit: "period", stepOf: wholeOf, label: (step) => step };
}

import { InputError, OptionError, optionName, parseNumber, quote, quoteList } from "@scorecard/runtime";
import { type Column, type Origin, outcomeKey, rowPlace } from "@scorecard/table";
import { distinctOf } from "./distinct";
import type { HistoryOptions } from "./options";

/** The statuses of a history from best to worst. A status's position is its rank. */
export interface Statuses {
  readonly labels: readonly string[];
  /** Each status as a number, unless they come from `order`. */
  readonly numbers?: readonly number[];
  /** The rank of the mildest late status. */
  readonly late: number;
  /** The lowest rank that is at least as bad as an option's value. */
  rankFrom(value: string, option: string): number;
}

/** Enough for days past due over more than ten years. */
const MOST_STATUSES = 5000;

const UP_TO_DATE =
  /^(current|ok|good|performing|up.to.date|on.time|(fully )?paid( off| in full)?|closed|settled|unused|inactive|dormant|0\D*|not?[ _-](loan|balance|use|used|late|due|overdue|past.due|arrears))$/;
const LATE = /[1-9]|late|overdue|past.due|arrears|delinquen|default|collection|(charged?|writ(e|ten)).?off/;

const isUpToDate = (key: string): boolean => Number(key) <= 0 || UP_TO_DATE.test(key);
const isLate = (key: string): boolean => !isUpToDate(key) && LATE.test(key);

/** Late begins after the last status that is plainly up to date and milder than any plainly late, or else at the first with a number in it. */
function mildestLateRank(keys: readonly string[]): number {
  const plainly = keys.findIndex(isLate);
  const upToDate = (plainly < 0 ? keys : keys.slice(0, plainly)).findLastIndex(isUpToDate);
  if (upToDate >= 0) return upToDate + 1;
  return Math.max(
    1,
    keys.findIndex((key) => /[1-9]/.test(key)),
  );
}

/** Whether the mildest late status is a guess: its name does not say so, and a worse one could be meant. */
export const isLateGuessed = ({ labels, late }: Statuses): boolean =>
  late < labels.length - 1 && !isLate(outcomeKey(labels[late]));

function orderedStatuses(order: readonly string[]): Statuses {
  const keys = order.map(outcomeKey);
  const twice = order.find((_, rank) => keys.indexOf(keys[rank]) < rank);
  if (twice !== undefined) throw new OptionError(`${optionName("order")} has ${quote(twice)} twice.`, "order");
  return {
    labels: order,
    late: mildestLateRank(keys),
    rankFrom(value, option) {
      const rank = keys.indexOf(outcomeKey(value));
      if (rank >= 0) return rank;
      throw new OptionError(`${optionName(option)} ${quote(value)} is not in ${optionName("order")}.`, option);
    },
  };
}

function numberIn(value: string, option: string): number {
  const number = parseNumber(value, ".");
  if (number !== undefined && Number.isFinite(number)) return number;
  throw new OptionError(`${optionName(option)} must be a number, as the statuses are, not ${quote(value)}.`, option);
}

function numericStatuses(given: readonly number[]): Statuses {
  const numbers = [...new Set(given.filter((number) => !Number.isNaN(number)))].sort((a, b) => a - b);
  if (!numbers.every(Number.isFinite)) throw new InputError("A status is infinite.", "status");
  if (numbers.length > MOST_STATUSES) {
    throw new InputError(`There are ${numbers.length} distinct statuses, and the limit is ${MOST_STATUSES}.`, "status");
  }
  return {
    labels: numbers.map(String),
    numbers,
    late: numbers.filter((number) => number <= 0).length,
    rankFrom(value, option) {
      const least = numberIn(value, option);
      return numbers.filter((number) => number < least).length;
    },
  };
}

/** A value for each row, as a table to look its code + 1 up in. The first entry is that of a missing value. */
export interface Coded {
  readonly codes: Int32Array;
  readonly lookup: Int32Array;
}

/** The statuses of a column and each row's rank, with −1 for a period that is skipped. */
export function rankStatuses(
  column: Column,
  origin: Origin | undefined,
  { order, missingStatus, lateFrom }: HistoryOptions,
): { statuses: Statuses; ranks: Coded } {
  const { values, codes } = distinctOf(column);
  const numbers = values.map((value) => (typeof value === "number" ? value : parseNumber(value, ".")));
  const filler = missingStatus === "skip" ? undefined : missingStatus;
  const filled = order || filler === undefined ? [] : [numberIn(filler, "missingStatus")];
  const statuses = order
    ? orderedStatuses(order)
    : numericStatuses([...numbers.filter((each) => each !== undefined), ...filled]);
  const known = new Map(statuses.labels.map((label, rank) => [outcomeKey(label), rank]));
  const found = values.map((value, i) => known.get(outcomeKey(order ? value : (numbers[i] ?? value))));
  const unknown = [...values.keys()].filter((i) => found[i] === undefined && !Number.isNaN(numbers[i]));
  if (unknown.length > 0) {
    const listed = unknown.map((i) => values[i]);
    const subject = `${unknown.length > 1 ? "statuses" : "status"} ${quoteList(listed, 12)}`;
    const problem = `${unknown.length > 1 ? "are" : "is"} not ${order ? `in ${optionName("order")}` : "numeric"}`;
    const advice = `List every status from best to worst in ${optionName("order")}`;
    throw new InputError(
      `${rowPlace(origin, codes.indexOf(unknown[0]))}: the ${subject} ${problem}. ${advice}.`,
      "order",
    );
  }
  const blank = [-1, ...values.keys()]
    .filter((code) => found[code] === undefined)
    .map((code) => codes.indexOf(code))
    .find((row) => row >= 0);
  if (blank !== undefined && missingStatus === undefined) {
    const advice = `Give ${optionName("missingStatus")} the status that this stands for, or skip`;
    throw new InputError(
      `${rowPlace(origin, blank)}, column ${quote(column.name)}: there is no status. ${advice}.`,
      "missingStatus",
    );
  }
  const ofMissing = filler === undefined ? -1 : statuses.rankFrom(filler, "missingStatus");
  const ranks = { codes, lookup: Int32Array.from([undefined, ...found], (rank) => rank ?? ofMissing) };
  const late = lateFrom === undefined ? statuses.late : statuses.rankFrom(lateFrom, "lateFrom");
  return { statuses: { ...statuses, late }, ranks };
}

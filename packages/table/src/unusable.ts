import type { Input } from "@scorecard/runtime";
import { isNumberedDate, isRepeatedId, mayBeDate } from "./ids-and-dates";
import { type ColumnSummary, summarize } from "./summary";
import type { Column } from "./table";

/** The reasons for which a column is unusable that also make it unsafe. */
export const ID_OR_DATE = {
  date: "a raw date",
  id: "an ID",
  rowNumber: "an ID or a row number",
  freeText: "an ID or free text",
} as const;

/** With fewer values than this, that they all differ says nothing. */
const FEWEST_VALUES = 20;
/** Whole numbers are handed out, and not measured, if chance would have repeated this many and none repeats. */
const EXPECTED_REPEATS = 15;
const HEAD_ROWS = 100;
const ID_WORDS =
  /(^|[^a-z])(id|uuid|guid|key|no|nr|index|idx)$|^id[^a-z]|^unnamed: \d+$|(loan|account|application|customer|contract|row)[^a-z]?(id|num|number)$|编号$/;

export const isNamedId = (name: string): boolean =>
  ID_WORDS.test(name.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase());

function unusableNumbers(summary: ColumnSummary, filled: number, hasRepeats: boolean): string | undefined {
  const { name, min = 0, max = 0, whole } = summary;
  if (isNumberedDate(summary)) return isNamedId(name) && !mayBeDate(name) ? ID_OR_DATE.id : ID_OR_DATE.date;
  if (!whole) return undefined;
  if (filled >= FEWEST_VALUES && isRepeatedId(summary, filled)) return ID_OR_DATE.id;
  const span = max - min + 1;
  if (filled < FEWEST_VALUES || span * 2 < filled) return undefined;
  if (isNamedId(name) && summary.distinct * 2 > filled) return ID_OR_DATE.id;
  // The birthday bound: n draws from a range repeat about n² / (2 × range) times, and more if they are uneven.
  const isDense = span === filled || (filled * filled) / (2 * span) >= EXPECTED_REPEATS;
  return isDense && !hasRepeats && summary.distinct === filled ? ID_OR_DATE.rowNumber : undefined;
}

/** Why a column cannot be a predictor, if it cannot. The outcome plays no part. If a number is known to recur, `hasRepeats` saves counting the distinct ones. */
export function unusableFrom(summary: ColumnSummary, hasRepeats = false): string | undefined {
  const { name, type, rows, missing } = summary;
  const filled = rows - missing;
  if (filled === 0) return "empty";
  if (type === "date") return ID_OR_DATE.date;
  // One value and missing values is a flag, and may well predict.
  if (missing === 0 && (type === "number" ? summary.min === summary.max : summary.distinct === 1)) return "constant";
  if (type === "number") return unusableNumbers(summary, filled, hasRepeats);
  if (filled < FEWEST_VALUES) return undefined;
  if (isRepeatedId(summary, filled) || (isNamedId(name) && summary.distinct * 2 > filled)) return ID_OR_DATE.id;
  return summary.distinct > 0.9 * filled ? ID_OR_DATE.freeText : undefined;
}

function findUnusable(column: Column): string | undefined {
  if (column.type !== "number") return unusableFrom(summarize(column));
  // Numbers that vary and are not all whole are usable unless they are times, and the first few rows mostly show it.
  const values = column.values.subarray(0, HEAD_ROWS);
  const { whole, min, max, missing } = summarize({ ...column, values });
  if (whole === false && min !== max && !mayBeDate(column.name)) return undefined;
  const hasRepeats = new Set(values).size - Math.min(1, missing) < values.length - missing;
  return unusableFrom(summarize(column), hasRepeats);
}

const reasons = new WeakMap<Column, string | undefined>();

/** Why a column in memory cannot be a predictor, if it cannot. Row order plays no part. Each column is read once. */
export function unusableReason(column: Column): string | undefined {
  if (!reasons.has(column)) reasons.set(column, findUnusable(column));
  return reasons.get(column);
}

/** How a column's text was read, as a model's rule records it. */
export function readingOf(column: Column): Pick<Input, "missingValues" | "spelled"> {
  if (column.type === "category") return column.missingValues ? { missingValues: column.missingValues } : {};
  return column.type === "number" && column.spelled ? { spelled: column.spelled } : {};
}

/** The columns that can be predictors, with their types. Read by these, a code such as 007 is the same in a second table. */
export function usableInputs(columns: readonly Column[]): Input[] {
  return columns.flatMap((column) =>
    column.type === "date" || unusableReason(column)
      ? []
      : [{ name: column.name, type: column.type, ...readingOf(column) }],
  );
}

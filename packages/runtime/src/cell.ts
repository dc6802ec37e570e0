import { InputError, optionName, quote } from "./errors";
import { letterCode } from "./letter-code";
import { PLAIN_CELL } from "./plain-cell";
import type { Value } from "./rule";

export type ValueType = "number" | "category";
export type DecimalMark = "." | ",";

export interface CellFormat {
  /** Whether the spellings of false and true are 0 and 1. */
  readonly binary?: boolean;
  /** The decimal mark of numbers that come as text. Without it `0,5` is a half, and `1,234` is refused. */
  readonly decimal?: DecimalMark;
  /** Further words that are missing values among numbers and dates. */
  readonly missingValues?: readonly string[];
  /** The codes of those special missing values of SAS that have a bin. */
  readonly special?: readonly number[];
}

/** What stands for a missing value among numbers, in lower case. Among categories these are ordinary text. */
const MISSING_WORDS = new Set<string>(PLAIN_CELL.missing);

/** Up to this many digits make an exact double, so dividing them by a power of ten rounds correctly. */
const EXACT_DIGITS = 15;
const POWERS = new Float64Array([1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15]);

/** A double as a program prints it in full. */
const LONG_DECIMAL = /^-?\d+\.\d+(e[+-]?\d{1,4})?$/;

/** Sign, whole part, fraction, exponent and percent sign. Digits may be grouped in threes or in the Indian way. */
const SPELLINGS = {
  ".": /^([+-]?)(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(?:e([+-]?\d{1,4}))?( ?%)?$/,
  ",": /^([+-]?)(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?(?:e([+-]?\d{1,4}))?( ?%)?$/,
};
const CURRENCY = /^([-+(]?) ?(?:us|r|hk|nz)?\p{Sc} ?| ?\p{Sc}(?=\)?$)/u;

function parseSpelling(cell: string, decimal: DecimalMark): number | undefined {
  const word = cell.trim().toLowerCase();
  if (MISSING_WORDS.has(word)) return Number.NaN;
  if (/^[+-]?inf(inity)?$/.test(word)) return word[0] === "-" ? -Infinity : Infinity;
  const text = word
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\s/g, " ")
    .replace("\u2212", "-")
    .replace(CURRENCY, "$1")
    .replace(/^\((.*)\)$|^(.*)-$/, "-$1$2");
  const match = SPELLINGS[decimal].exec(text);
  if (!match || !(match[2] || match[3])) return undefined;
  const [, sign, whole, fraction = "", exponent = 0, percent] = match;
  // Moving the exponent keeps 83.70% the very double that 0.837 is, which a division would not.
  return Number(`${sign}${whole.replace(/\D/g, "")}.${fraction}e${Number(exponent) - (percent ? 2 : 0)}`);
}

/**
 * The value of up to 15 digits with an optional minus and decimal mark, or else NaN. It always gives a double, so a
 * loop that calls it allocates nothing.
 */
export function plainNumber(text: string, decimal: DecimalMark): number {
  const { length } = text;
  const mark = decimal === "." ? 46 : 44;
  let start = 0;
  let whole = 0;
  let markAt = -1;
  for (let i = 0; i < length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 48 && code <= 57) whole = whole * 10 + (code - 48);
    else if (code === mark && markAt < 0) markAt = i;
    else if (code === 45 && i === 0) start = 1;
    else return Number.NaN;
  }
  const digits = length - start - (markAt < 0 ? 0 : 1);
  if (digits === 0 || digits > EXACT_DIGITS) return Number.NaN;
  return (whole / POWERS[markAt < 0 ? 0 : length - 1 - markAt]) * (1 - 2 * start);
}

/** Text as a number under one decimal mark: NaN for a missing value, and `undefined` if it is no number. */
export function parseNumber(text: string, decimal: DecimalMark): number | undefined {
  const plain = plainNumber(text, decimal);
  if (!Number.isNaN(plain) || text === "") return plain;
  return decimal === "." && LONG_DECIMAL.test(text) ? Number(text) : parseSpelling(text, decimal);
}

function readNumberText(text: string, decimal: DecimalMark | undefined): number | undefined {
  const value = parseNumber(text, decimal ?? ".");
  if (decimal !== undefined || !text.includes(",")) return value;
  const other = parseNumber(text, ",");
  if (value === undefined || other === undefined) return value ?? other;
  throw new InputError(
    `${quote(text)} could be ${value} or ${other}. Give the decimal mark with ${optionName("decimal")}`,
    "decimal",
  );
}

function isMissingWord(text: string, format?: CellFormat): boolean {
  const word = text.trim().toLowerCase();
  return MISSING_WORDS.has(word) || (format?.missingValues ?? []).some((each) => each.trim().toLowerCase() === word);
}

/** 0 for a spelling of false and 1 for one of true. */
export function readBoolean(text: string): number | undefined {
  const word = text.trim().toLowerCase();
  return PLAIN_CELL.booleans.true.includes(word) ? 1 : PLAIN_CELL.booleans.false.includes(word) ? 0 : undefined;
}

/**
 * The number that a word stands for. A text such as `.A` is its code if that is among `special`, and else a missing
 * value, as it is in SAS. In a `binary` column, false and true are 0 and 1.
 */
export function readCode(text: string, format?: Pick<CellFormat, "special" | "binary">): number | undefined {
  const code = letterCode(text);
  if (code !== undefined) return format?.special?.includes(code) ? code : Number.NaN;
  return format?.binary ? readBoolean(text) : undefined;
}

/** A cell as a number, with NaN for a missing value. */
export function readNumber(cell: unknown, format?: CellFormat): number {
  if (typeof cell === "number") return cell;
  if (cell === null) return Number.NaN;
  const text = typeof cell === "string" ? cell : (readCategory(cell) ?? "");
  const value = readNumberText(text, format?.decimal) ?? readCode(text, format);
  if (value === undefined && !isMissingWord(text, format)) throw new InputError(`${quote(text)} is not a number`);
  return value ?? Number.NaN;
}

const ISO_DATE = new RegExp(PLAIN_CELL.date);

/** A cell as milliseconds since 1970, with NaN for a missing value. Only spellings that cannot mean two days are read. */
function readDate(cell: unknown, format?: CellFormat): number {
  if (cell instanceof Date) return cell.getTime();
  const text = readCategory(cell) ?? "";
  if (isMissingWord(text, format)) return Number.NaN;
  const [, year, month, , day = "01"] = ISO_DATE.exec(text) ?? [];
  const iso = `${year}-${month}-${day}`;
  if (new Date(iso).toJSON()?.startsWith(iso)) return Date.parse(iso);
  throw new InputError(`${quote(text)} is not a date written as 2024-07-31`);
}

/** A cell as a category, with `null` for a missing value. A date is its ISO text, without the time at midnight UTC. */
export function readCategory(cell: unknown): string | null {
  if (typeof cell === "string") return cell.trim() || null;
  if (cell === null || Number.isNaN(cell)) return null;
  if (cell instanceof Date) return cell.toJSON()?.replace("T00:00:00.000Z", "") ?? null;
  if (typeof cell === "object") throw new InputError("a list or an object is not a single value");
  return String(cell);
}

/** A cell by the type that a model gives its column. The error's message is a clause without the place. */
export function readCell(cell: unknown, type: ValueType | "date", format?: CellFormat): Value {
  if (type === "number") return readNumber(cell, format);
  return type === "category" ? readCategory(cell) : readDate(cell, format);
}

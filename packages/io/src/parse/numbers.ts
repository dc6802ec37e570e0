import { type DecimalMark, letterCode, parseNumber, plainNumber, readBoolean, readCode } from "@scorecard/runtime";

/** What the cells of a column have shown, as bits that add up over its parts. */
export const POINT = 1;
export const COMMA = 2;
/** A number such as 1,234 or 1.234, which either decimal mark reads, but differently. */
export const AMBIGUOUS = 4;
/** Digits that are a code and not an amount: 007, or more of them than a double holds. */
export const CODE = 8;
/** Something that is neither a number nor a missing value. */
export const WORD = 16;

/** A number with a percent sign, and one without that is beyond ±1. */
export const PERCENT = 32;
export const LARGE = 64;
/** A number that other languages would not read, such as $5 or 1 234. */
export const SPELLED = 128;
/** One of SAS's special missing values, such as .A, that is not among the special codes. */
export const LETTER = 256;

export interface NumberStyle {
  /** The decimal mark that reads a number which could have either. */
  readonly decimal: DecimalMark;
  /** Whether it is the only one allowed. */
  readonly stated: boolean;
  /** Further words for a missing value, in lower case. */
  readonly missingValues: readonly string[];
  /** The special codes. SAS's letters that are not among them are missing values. */
  readonly special?: readonly number[];
  /** Whether the spellings of false and true are 0 and 1. */
  readonly binary?: boolean;
}

const otherMark = (mark: DecimalMark): DecimalMark => (mark === "." ? "," : ".");
const bitOf = (mark: DecimalMark): number => (mark === "." ? POINT : COMMA);

/** The text as a number under whichever mark it allows: NaN for a missing value, and `undefined` for a word. */
export function numberIn(text: string, style: NumberStyle): number | undefined {
  const { decimal, stated, missingValues } = style;
  const value = parseNumber(text, decimal) ?? (stated ? undefined : parseNumber(text, otherMark(decimal)));
  return value ?? readCode(text, style) ?? (missingValues.includes(text.trim().toLowerCase()) ? Number.NaN : undefined);
}

/** What one cell shows. */
export function evidenceIn(text: string, style: NumberStyle): number {
  const value = numberIn(text, style);
  if (value === undefined) return WORD;
  if (/^\s*(0\d+|\d{16,})\s*$/.test(text)) return CODE;
  if (style.stated || Number.isNaN(value) || letterCode(text) !== undefined) return 0;
  if (style.binary && readBoolean(text) !== undefined) return 0;
  const [point, comma] = [parseNumber(text, "."), parseNumber(text, ",")];
  return comma === undefined ? POINT : point === undefined ? COMMA : point === comma ? 0 : AMBIGUOUS;
}

/** Whether a plain number is a whole one with no mark and no leading zero, which shows nothing. */
const isPlainInteger = (text: string, decimal: DecimalMark): boolean =>
  text.length < 2 || (text.charCodeAt(0) !== 48 && !text.includes(decimal));

export const sizeOf = (value: number): number => (Math.abs(value) > 1 ? LARGE : 0);

/** What the spelling of a cell shows, besides its decimal mark. */
export function formOf(text: string, value: number, { decimal, stated }: NumberStyle): number {
  if (letterCode(text) !== undefined) return Number.isNaN(value) ? LETTER : 0;
  if (!Number.isFinite(value)) return 0;
  if (/[%％]/.test(text)) return PERCENT | SPELLED;
  const plain = Number(text.replace(decimal, "."));
  return sizeOf(value) | (Number.isNaN(plain) || (stated && plain !== value) ? SPELLED : 0);
}

/** Reads one cell into `values`, and adds what it shows to `evidence`. */
export function scanCell(text: string, style: NumberStyle, evidence: number, values: Float64Array, at: number): number {
  const { decimal, stated } = style;
  const own = bitOf(decimal);
  const plain = plainNumber(text, decimal);
  values[at] = plain;
  // Once the column has shown its mark, a number that the mark reads has nothing to add.
  if (Number.isNaN(plain) ? text.length === 0 : evidence & own || isPlainInteger(text, decimal))
    return evidence | sizeOf(plain);
  const value = parseNumber(text, decimal);
  const shown = value === undefined || !(evidence & own || Number.isNaN(value)) ? evidenceIn(text, style) : 0;
  values[at] = value ?? numberIn(text, style) ?? Number.NaN;
  const form = Number.isNaN(plain) ? formOf(text, values[at], style) : sizeOf(plain);
  return evidence | shown | form | (stated && Number.isFinite(value) && text.includes(decimal) ? own : 0);
}

/** The decimal mark's byte, and what each kind of plain number shows, for the kernel that reads them. */
export function kernelFlags({ decimal, stated }: NumberStyle): number[] {
  const own = bitOf(decimal);
  return [decimal.charCodeAt(0), own, stated ? own : AMBIGUOUS, CODE, LARGE];
}

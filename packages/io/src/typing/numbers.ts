import { type DecimalMark, parseNumber, plainNumber, readCategory } from "@scorecard/runtime";

/** What the cells of a column have shown, as bits that add up over its parts. */
export const POINT = 1;
export const COMMA = 2;
/** A number such as 1,234 or 1.234, which either decimal mark reads, but differently. */
export const AMBIGUOUS = 4;
/** Digits that are a code and not an amount: 007, or more of them than a double holds. */
export const CODE = 8;
/** Something that is neither a number nor a gap. */
export const WORD = 16;

export interface NumberStyle {
  /** The decimal mark that reads a number which could have either. */
  readonly decimal: DecimalMark;
  /** Whether it is the only one allowed. */
  readonly stated: boolean;
  /** Further words for a gap, in lower case. */
  readonly gaps: readonly string[];
}

const otherMark = (mark: DecimalMark): DecimalMark => (mark === "." ? "," : ".");
const bitOf = (mark: DecimalMark): number => (mark === "." ? POINT : COMMA);

/** The text as a number under whichever mark it allows: NaN for a gap, and `undefined` for a word. */
export function numberIn(text: string, { decimal, stated, gaps }: NumberStyle): number | undefined {
  const value = parseNumber(text, decimal) ?? (stated ? undefined : parseNumber(text, otherMark(decimal)));
  return value ?? (gaps.includes(text.trim().toLowerCase()) ? Number.NaN : undefined);
}

/** What one cell shows. */
export function evidenceIn(text: string, style: NumberStyle): number {
  const value = numberIn(text, style);
  if (value === undefined) return WORD;
  if (/^\s*(0\d+|\d{16,})\s*$/.test(text)) return CODE;
  if (style.stated || Number.isNaN(value)) return 0;
  const [point, comma] = [parseNumber(text, "."), parseNumber(text, ",")];
  return comma === undefined ? POINT : point === undefined ? COMMA : point === comma ? 0 : AMBIGUOUS;
}

/** Whether a plain number is a whole one with no mark and no leading zero, which shows nothing. */
const isBare = (text: string, decimal: DecimalMark): boolean =>
  text.length < 2 || (text.charCodeAt(0) !== 48 && !text.includes(decimal));

/** Reads cells into `values` from `offset` on, and gives what they show. It stops at the first word. */
export function scanNumbers(
  cells: ArrayLike<unknown>,
  style: NumberStyle,
  values: Float64Array,
  offset: number,
): number {
  const { decimal, stated } = style;
  const own = bitOf(decimal);
  let seen = 0;
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (typeof cell === "number") {
      values[offset + i] = cell;
      continue;
    }
    const text = typeof cell === "string" ? cell : (readCategory(cell) ?? "");
    const plain = plainNumber(text, decimal);
    values[offset + i] = plain;
    // Once the column has shown its mark, a number that the mark reads has nothing to add.
    if (Number.isNaN(plain) ? text.length === 0 : seen & own || isBare(text, decimal)) continue;
    const value = parseNumber(text, decimal);
    if (value === undefined || !(seen & own || Number.isNaN(value))) seen |= evidenceIn(text, style);
    if (seen & WORD) break;
    if (stated && Number.isFinite(value) && text.includes(decimal)) seen |= own;
    values[offset + i] = value ?? (numberIn(text, style) as number);
  }
  return seen;
}

import { unicodeEscape } from "@scorecard/sql/parts";

/** Characters that cannot be seen, or that would end a comment or a script tag. */
const RISKY = /(?<=[*<])\/|<(?=!)|[\u007f-\u00a0\u1680\u2000-\u200f\u2028-\u202f\u205f-\u2069\u3000\ufeff]/g;

/** Text that means the same as a literal of Python and of JavaScript. */
export const literal = (value: string): string => JSON.stringify(value).replace(RISKY, unicodeEscape);

/** Python would read the digits of a large double as an exact integer, which is another number. */
export const double = (value: number): string => String(value).replace(/^-?\d{16,}$/, "$&.0");

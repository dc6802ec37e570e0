const MONTH_NAMES = "january february march april may june july august september october november december".split(" ");

/** Their first three letters, as alternatives of a regular expression. */
export const SHORT_MONTHS: string = /* @__PURE__ */ MONTH_NAMES.map((name) => name.slice(0, 3)).join("|");

/** The month, from 0, whose English name starts with some lower-case letters, or else −1. */
export const monthNamed = (letters: string): number => MONTH_NAMES.findIndex((name) => name.startsWith(letters));

/** A year as it was written. Two digits are read as POSIX reads them: 69 is 1969 and 68 is 2068. */
export const fullYear = (text: string): number =>
  Number(text) + (text.length > 2 ? 0 : Number(text) < 69 ? 2000 : 1900);

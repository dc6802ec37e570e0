// Numbers with a few words among them, which must not pass for categories.
import { InputError, optionName, parseNumber, quote } from "@scorecard/runtime";
import type { Column } from "./table";
import { isNamedId } from "./unusable";

/** A column is still numeric with words, such as "refused", on up to this share of its rows. */
export const STRAY_SHARE = 0.02;

/** A code such as 007, whose zeros a number would lose. */
export const ZERO_PADDED = /^0\d+$/;

/** More distinct numbers than this, in a column with words, are amounts. */
const MOST_CODES = 20;

/** The first word among levels that are otherwise many numbers, and so are amounts with a stray cell and not codes. */
export function strayText(levels: readonly string[]): string | undefined {
  if (levels.length <= MOST_CODES || levels.some((level) => ZERO_PADDED.test(level))) return undefined;
  const words = levels.filter((level) => parseNumber(level, ".") === undefined);
  return levels.length - words.length > Math.max(MOST_CODES, 4 * words.length) ? words[0] : undefined;
}

/** Read as categories, amounts with a word among them would lose their order, and nearly all that they predict. */
export function refuseStrayText(column: Column): void {
  const word = column.type === "category" && !isNamedId(column.name) ? strayText(column.levels) : undefined;
  if (word === undefined) return;
  const remedy = `Replace it by null, or by a number that ${optionName("special")} lists`;
  throw new InputError(
    `${quote(column.name)} holds numbers, but also the text ${quote(word)}. ${remedy}. If all are codes, put a letter before each.`,
    "special",
  );
}

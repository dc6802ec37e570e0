import { allocate } from "@scorecard/numerics";
import { categoryKey, optionName, quote } from "@scorecard/runtime";
import { type CategoryColumn, type Column, isNamedId, levelCounts, recode, STRAY_SHARE } from "@scorecard/table";
import { type DateOrder, eitherOrder, parseDate, parseKnownDate } from "../parse/dates";
import { type NumberStyle, numberIn } from "../parse/numbers";
import { type Problem, stray } from "../parse/problem";

/** A cell that does not fit the type of the rest of its column, or that fits it in two ways. */
type TypeConflict = Problem & { readonly row: number };

/** Fewer numbers than this do not make a column numeric. */
const FEWEST_READ = 3;
/** More distinct numbers than this are amounts, and not a short list of codes. */
const FEW_NUMBERS = 12;
const MOST_COMPARED = 1000;

/** Each level under one reading: NaN for a missing value, and `undefined` where it does not apply. */
type Parsed = readonly (number | undefined)[];

/** Whether the levels that a reading fails on are stray cells in a column of its type. */
function isMostlyParsed(parsed: Parsed, column: CategoryColumn): boolean {
  if (parsed.every((value) => value === undefined || Number.isNaN(value))) return false;
  const counts = levelCounts(column);
  let [read, readLevels, words, wordLevels] = [0, 0, 0, 0];
  for (const [level, value] of parsed.entries()) {
    if (value === undefined) [words, wordLevels] = [words + counts[level], wordLevels + 1];
    else if (!Number.isNaN(value)) [read, readLevels] = [read + counts[level], readLevels + 1];
  }
  if (words === 0) return read > 0;
  const rare = read >= FEWEST_READ && words <= Math.max(1, STRAY_SHARE * (read + words));
  return rare || (readLevels > FEW_NUMBERS && wordLevels * 4 < readLevels);
}

function strayConflict(column: CategoryColumn, parsed: Parsed, kind: string): TypeConflict | undefined {
  const level = parsed.indexOf(undefined);
  return level < 0 ? undefined : { row: column.codes.indexOf(level), ...stray(column.levels[level], kind) };
}

const failures = (parsed: Parsed): number => parsed.filter((value) => value === undefined).length;

function asDates(
  column: CategoryColumn,
  numbers: Parsed,
  order: DateOrder | undefined,
  isKnown: boolean,
): Column | TypeConflict {
  const { name, levels, codes } = column;
  const parse = isKnown ? parseKnownDate : parseDate;
  const datesIn = (order: DateOrder): Parsed =>
    levels.map((level, i) => (Number.isNaN(numbers[i]) ? Number.NaN : parse(level, order)));
  const dayFirst = datesIn(order ?? "dmy");
  const monthFirst = !order && levels.some((level) => /^\d\d?[-/]\d/.test(level)) ? datesIn("mdy") : dayFirst;
  const lead = failures(monthFirst) - failures(dayFirst);
  const dates = lead < 0 ? monthFirst : dayFirst;
  if (!isKnown && !isMostlyParsed(dates, column)) return column;
  const conflict = strayConflict(column, dates, "date");
  if (conflict) return conflict;
  const level = lead === 0 ? dayFirst.findIndex((value, i) => !Object.is(value, monthFirst[i])) : -1;
  if (level >= 0) return { row: codes.indexOf(level), ...eitherOrder(levels[level]) };
  const values = allocate(Float64Array, codes.length);
  for (let row = 0; row < values.length; row++) values[row] = dates[codes[row]] ?? Number.NaN;
  return { name, type: "date", values, ...(lead !== 0 && { dateOrder: lead < 0 ? "mdy" : "dmy" }) };
}

/** A column of true and false in one spelling, since each format has its own. */
export function asBooleans(column: CategoryColumn): CategoryColumn {
  if (!column.levels.every((level) => /^(true|false)$/i.test(level))) return column;
  const lower = column.levels.map((level) => level.toLowerCase());
  const levels = [...new Set(lower)];
  const places = Int32Array.from(lower, (level) => levels.indexOf(level));
  return { ...column, levels, codes: recode(column.codes, places, column.codes) };
}

/** Two categories that a person would take for one, such as "Own home" and "Own  home.", if a short list has them. */
export function similarLevels({ levels }: CategoryColumn): [string, string] | undefined {
  const seen = new Map<string, string>();
  for (const level of levels.length > MOST_COMPARED ? [] : levels) {
    const spaced = level.normalize("NFKC").replace(/[\s\p{C}]+/gu, " ");
    const key = spaced.toLowerCase().replace(/[ .]$/, "");
    const earlier = seen.get(key);
    if (earlier !== undefined && categoryKey(earlier) !== categoryKey(level)) return [earlier, level];
    seen.set(key, level);
  }
  return undefined;
}

/** Whether a long list of levels, such as IDs, has no number or date in an even sample. It saves parsing them all. */
function isFreeText({ levels }: CategoryColumn, style: NumberStyle): boolean {
  if (levels.length <= MOST_COMPARED) return false;
  const step = Math.floor(levels.length / MOST_COMPARED);
  const isWord = (text: string) =>
    (numberIn(text, style) ?? parseDate(text, "dmy") ?? parseDate(text, "mdy")) === undefined;
  return levels.every((level, i) => i % step > 0 || isWord(level));
}

/** Decides what a column that holds words is: dates, categories, or numbers with a stray cell. */
export function typeText(
  column: CategoryColumn,
  style: NumberStyle,
  order?: DateOrder,
  isDate = false,
): Column | TypeConflict {
  if (!isDate && isFreeText(column, style)) return column;
  const numbers = column.levels.map((level) => numberIn(level, style));
  // The last class of a count, such as 3+, is no stray cell however few rows it has.
  const isCount =
    column.levels.length <= FEW_NUMBERS &&
    column.levels.every((level, i) => numbers[i] !== undefined || /^\d+ ?\+$/.test(level));
  if (!isDate && !isCount && isMostlyParsed(numbers, column)) return strayConflict(column, numbers, "number") ?? column;
  return asDates(column, numbers, order, isDate);
}

/** Besides IDs, what is written with leading zeros and is no amount. */
const CODE_NAMES =
  /zip|post|plz|code|phone|tel|mobil|ref|acc(oun)?t|num|branch|cust|client|borrow|contract|iban|ssn|naics|sic|fips/i;

/**
 * Whole numbers with leading zeros that may be amounts in a field of fixed width: there are many, the name is not a
 * code's, and they are no run of serial numbers. Gives the first, and the share of rows that have such zeros.
 */
export function paddedAmounts(column: CategoryColumn): { row: number; share: number; problem: Problem } | undefined {
  const { name, levels, codes } = column;
  if (levels.length <= 2 * FEW_NUMBERS || isNamedId(name) || CODE_NAMES.test(name)) return undefined;
  if (!levels.every((level) => /^[-+]?\d{1,15}$/.test(level))) return undefined;
  const counts = levelCounts(column);
  let [min, max, padded, filled] = [Infinity, -Infinity, 0, 0];
  for (const [i, level] of levels.entries()) {
    [min, max] = [Math.min(min, Number(level)), Math.max(max, Number(level))];
    filled += counts[i];
    if (/^0\d/.test(level)) padded += counts[i];
  }
  if (levels.length === filled && max - min < 2 * filled) return undefined;
  const level = levels.findIndex((each) => /^0\d/.test(each));
  const problem = {
    cause: `${quote(levels[level])} has leading zeros, as a code has, but the column may hold amounts`,
    remedy: `Name it in ${optionName("asNumber")} to read it as numbers, or in ${optionName("asText")} as categories.`,
    option: "asNumber",
  };
  return level < 0 ? undefined : { row: codes.indexOf(level), share: padded / filled, problem };
}

import { optionName, quote } from "@scorecard/runtime";
import { categoryRuleOf, isMissing, isSpecial, onlyLine, type ReadRule } from "./category-rule";
import { singleOf, spanOf, withoutUnit } from "./interval";
import { numberRuleOf } from "./number-rule";
import type { Problem } from "./owners";
import { type LabelOptions, partsOf } from "./parts";
import { isRangeAsDate, isRunOfGrades, looksLikeRange } from "./range-like";

/** Among ranges these can only mean a missing value. Among categories they are often one. */
const NO_NUMBER = /^(unknown|not (available|given|known|provided)|missing ?(\/|or) ?unknown)$/i;
const NEGATED = /^(not in ?[{([]|!=|<>|≠)/i;
/** Reads a variable's labels as intervals and codes if they all are, and as categories if none is like an interval. */
export function ruleOf(column: string, labels: readonly string[], options: LabelOptions, problem: Problem): ReadRule {
  const parts = partsOf(labels, options, problem);
  const hasRanges = parts.some(({ label }) => spanOf(label));
  const missingParts = parts.filter((part) => isMissing(part, options) || (hasRanges && NO_NUMBER.test(part.label)));
  const values = parts
    .filter((part) => !isSpecial(part.label) && !missingParts.includes(part))
    .map((part) => ({ ...part, span: spanOf(part.label), value: singleOf(part.label) }));
  const spans = values.flatMap(({ span, label, line }) => (span ? [{ ...span, label, line }] : []));
  const singles = values.flatMap(({ value, line }) => (value === undefined ? [] : [{ value, line }]));
  const words = values.filter(({ span, value }) => !span && value === undefined);
  const isText =
    options.categorical.includes(column) ||
    parts.some(({ label, isItem }) => isItem || label === "(other)") ||
    (options.tool !== undefined && !values.some(({ label }) => /^[[(].*[,~].*[\])]$/.test(label) && spanOf(label)));
  if (isText) {
    const read = categoryRuleOf(column, parts, options, problem);
    if (!options.tool || options.categorical.includes(column) || spans.length < 2 || words.length > 0) return read;
    const note = `In ${quote(column)}, ${quote(spans[0].label)} is a category, since this tool writes ranges in brackets.`;
    return { ...read, notes: [...read.notes, note] };
  }

  const timed = words.length > 0 ? withoutUnit(labels) : undefined;
  if (timed) {
    const read = ruleOf(column, timed.labels, options, problem);
    const note = `${quote(column)} is read as a number of ${timed.unit}. If its column holds these very labels, name it in ${optionName("categorical")}.`;
    return { ...read, notes: [...read.notes, note] };
  }

  const asCategories = `or name the variable in ${optionName("categorical")}`;
  const dated = words.find(({ label }) => isRangeAsDate(label));
  if (dated) {
    const text = `${quote(dated.label)} looks like a range that a spreadsheet took for a date. Write it as 1 to 2, ${asCategories}`;
    throw problem(dated.line, text, "categorical");
  }
  const run = words.find(({ label }) => isRunOfGrades(label));
  if (run) {
    const text = `${quote(run.label)} looks like a run of categories. List them, as in A | B | C, ${asCategories}`;
    throw problem(run.line, text, "categorical");
  }
  const remedy = `Write ranges as [25, 35) and missing values as missing, ${asCategories}`;
  if (spans.length > 0 && words.length > 0) {
    const text = `${quote(spans[0].label)} is a range but ${quote(words[0].label)} is not. ${remedy}`;
    throw problem(words[0].line, text, "categorical");
  }
  const negated = words.find(({ label }) => NEGATED.test(label));
  if (negated)
    throw problem(
      negated.line,
      `${quote(negated.label)} says what it leaves out. For all other categories, write (other)`,
    );
  const unread = words.filter(({ label }) => looksLikeRange(label));
  if (unread.length > 1 || (unread.length === 1 && words.length <= 2))
    throw problem(
      unread[0].line,
      `${quote(unread[0].label)} looks like a range, but cannot be read as one. ${remedy}`,
      "categorical",
    );
  if (words.length > 0 || spans.length + singles.length === 0) return categoryRuleOf(column, parts, options, problem);

  const coded = parts
    .filter(({ label }) => isSpecial(label))
    .flatMap(({ line }) => options.special.map((value) => ({ value, line })));
  const missing = onlyLine(missingParts, "missing values are", problem);
  return {
    ...numberRuleOf(column, { spans, singles: [...singles, ...coded], missing }, problem, options.closed),
    notes: [],
  };
}

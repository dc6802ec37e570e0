import {
  type CategoryCounts,
  evidentCodes,
  type NumberCounts,
  numericCodes,
  plausibleRange,
} from "@scorecard/binning/parts";
import {
  type Bin,
  type CategoryRule,
  type Condition,
  categoryKey,
  categoryRule,
  codeText,
  conditionTest,
  conditionValues,
  InputError,
  MAX_SEGMENT_CELLS,
  type NumberRule,
  quote,
  type Rule,
  type Segmentation,
  slotLabels,
  tidy,
  type Variable,
} from "@scorecard/runtime";
import { checkedCondition, type Source } from "@scorecard/sample";
import { ruleOfConditions } from "@scorecard/sample/parts";
import { columnOf, commonestLevels } from "@scorecard/table";
import { rowsAt } from "@scorecard/woe/parts";
import { type CardSettings, choicesFor, type SegmentChoices } from "../options/card-options";
import { recordReading } from "../scale/record-reading";

/** A column with more categories than this names only its largest. */
const MOST_CATEGORIES = 1000;

const refusal = (message: string): InputError => new InputError(message, "segments");

function ruleOfNumbers(
  column: string,
  tests: readonly Condition[],
  counts: NumberCounts,
  special: number[],
): NumberRule {
  const rule = ruleOfConditions(
    column,
    tests,
    special.filter((code) => counts.low.includes(code)),
  );
  const { low, high, least, most } = plausibleRange(counts, special);
  return {
    ...rule,
    ...(least === 0 && most === 1 && counts.low.length <= 2 && { binary: true }),
    ...((low ?? high) !== undefined && { range: { low, high, slot: rule.missing + 1 } }),
  };
}

/** Categories that every condition treats alike share a group. One that is rare and not listed is among the others. */
function ruleOfCategories(
  column: string,
  tests: readonly Condition[],
  counts: CategoryCounts,
  least: number,
): CategoryRule {
  const common = commonestLevels(counts.levels, (level) => rowsAt(counts.tally, level), least)
    .slice(0, MOST_CATEGORIES)
    .map((level) => counts.levels[level]);
  const listed = tests.flatMap((test) => (test.in ?? []).map(String));
  const texts = [...new Map([...listed, ...common].map((text) => [categoryKey(text), text])).values()].sort();
  const holds = tests.map((test) => conditionTest(test, "category"));
  const outcomes = texts.map((text) => holds.map((each) => each(text)).join());
  const groups = [...new Set(outcomes)].map((outcome) => texts.filter((_, i) => outcomes[i] === outcome));
  return categoryRule(column, groups);
}

function checkOrder(segments: readonly SegmentChoices[]): void {
  for (const [s, { name, when = [] }] of segments.entries()) {
    const isLast = s === segments.length - 1;
    if (name.trim() === "") throw refusal(`Segment ${s + 1} has an empty name.`);
    if (segments.slice(0, s).some((other) => other.name === name))
      throw refusal(`Two segments are named ${quote(name)}.`);
    if (isLast && when.length > 0)
      throw refusal(
        `Every row needs a segment, so the last one, ${quote(name)}, must have no "when". Take it out, or add a segment for everyone else.`,
      );
    if (!isLast && when.length === 0)
      throw refusal(`The segment ${quote(name)} has no "when", so it takes every row. Put it last.`);
    if (when.some(({ exact }) => exact))
      throw refusal(`The segment ${quote(name)} cannot use "exact": segments match categories in any spelling.`);
  }
}

/**
 * The segments' rules, checked against the source, and their columns in bins that no condition divides. A bin is
 * flagged if it is outside what the rows support and no condition names it.
 */
export async function learnSegmentation(source: Source, settings: CardSettings): Promise<Required<Segmentation>> {
  const { segments: given = [] } = settings;
  checkOrder(given);
  const description = await source.describe();
  const segments = given.map(({ name, when }) => ({
    name,
    when: when?.map((condition) => {
      const { type } = columnOf(description, condition.column, `the segment ${quote(name)}`);
      if (type !== "date") return checkedCondition(condition, type, name);
      throw refusal(
        `The segment ${quote(name)} tests the dates of ${quote(condition.column)}. Derive a number from them.`,
      );
    }),
  }));
  const conditions = segments.flatMap(({ when = [] }) => when);
  const names = [...new Set(conditions.map(({ column }) => column))];
  const testsOf = (name: string): Condition[] => conditions.filter(({ column }) => column === name);
  const leastOf = (name: string): number => choicesFor(settings, name).minCategoryRows ?? settings.minCategoryRows;
  const codesOf = (name: string): number[] =>
    numericCodes([...(settings.special ?? []), ...(choicesFor(settings, name).special ?? [])]);
  const counts = await source.counts(names.map((column) => ({ column, plan: { marks: codesOf(column) } })));
  const rules = counts.map((found, c): Rule => {
    const [name, tests] = [names[c], testsOf(names[c])];
    const detects = choicesFor(settings, name).detectCodes ?? settings.detectCodes;
    const codes = [...codesOf(name), ...(detects ? evidentCodes(found, codesOf(name)) : [])];
    return found.type === "number"
      ? ruleOfNumbers(name, tests, found, codes)
      : ruleOfCategories(name, tests, found, leastOf(name));
  });
  const cells = rules.reduce((product, rule) => product * slotLabels(rule).length, 1);
  if (cells > MAX_SEGMENT_CELLS)
    throw refusal(
      `The segments' conditions make ${cells} combinations of values, and the limit is ${MAX_SEGMENT_CELLS}. Derive one column that tells the segments apart.`,
    );
  const tallies = await source.tallies(rules.map((rule) => [rule]));
  const columns = rules.map((rule, c): Variable => {
    const { good, bad } = tallies[c];
    const isMissingKnown =
      rowsAt(tallies[c], rule.missing) >= leastOf(rule.column) || testsOf(rule.column).some(({ missing }) => missing);
    const flagOf = (slot: number): Bin["flag"] => {
      if (slot === rule.missing) return isMissingKnown ? undefined : "unseen";
      if (rule.type === "category") return slot === rule.other ? "other" : undefined;
      return slot === rule.range?.slot ? "out of range" : undefined;
    };
    const bins = slotLabels(rule).map((label, slot) => {
      const counted = { count: tidy(good[slot] + bad[slot], 12), bad: tidy(bad[slot], 12) };
      return { label, ...counted, woe: 0, points: 0, flag: flagOf(slot) };
    });
    return { name: rule.column, meanPoints: 0, rules: [rule], bins };
  });
  return { segments, segmentColumns: recordReading(columns, description.columns) };
}

/** A note for each column with special codes that no condition names, since conditions compare them as numbers. */
export function notesOnSegmentCodes({ segments = [], segmentColumns = [] }: Segmentation): string[] {
  return segmentColumns.flatMap(({ name, rules: [rule] }) => {
    const tests = segments.flatMap(({ when = [] }) => when.filter(({ column }) => column === name));
    const named = tests.flatMap((test) => [...conditionValues(test, "number"), test.above]);
    const codes = rule.type === "number" ? rule.special.filter(({ value }) => !named.includes(value)) : [];
    return codes.length > 0
      ? `In ${quote(name)}, segments compare the special codes as numbers: ${codes.map(({ value }) => codeText(value)).join(", ")}. To place one otherwise, list it under "in".`
      : [];
  });
}

import { InputError, MISSING_LABEL, numberRule, optionName, quote, type Rule } from "@scorecard/runtime";
import { type PeriodLength, periodAt, periodLabel, periodStart, type Source } from "@scorecard/sample";
import { columnOf } from "@scorecard/table";
import { ruleOfLevels } from "./group-rules";

/** Periods of dates are labelled so, and so are periods such as 202407 and 2024Q3. */
const STARTS_WITH_YEAR = /^(19|20)\d\d(\d\d|\D.*)?$/;
const TIME_WORD = /(^|[^a-z])(date|day|week|month|quarter|year|period|vintage|cohort)$/;

/** Whether the values of a column are periods of time, by its name or their labels. Otherwise they are segments. */
export const arePeriods = (column: string, groups: readonly { readonly period: string }[]): boolean =>
  TIME_WORD.test(column.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase()) ||
  groups.every(({ period }) => period === MISSING_LABEL || STARTS_WITH_YEAR.test(period));

const MOST_PERIODS = 400;

/** A rule that sorts rows into periods, and a label for each slot. The last slot holds the missing values. */
interface Periods {
  readonly rule: Rule;
  readonly labels: readonly string[];
}

/** The periods that overlap any of the given ascending ranges of times, so a stray date adds only one. */
function periodsOver(low: Float64Array, high: Float64Array, length: PeriodLength): number[] {
  const periods = new Set<number>();
  for (const [cell, from] of low.entries()) {
    const last = periodAt(high[cell], length);
    for (let period = periodAt(from, length); period <= last && periods.size <= MOST_PERIODS; period++)
      periods.add(period);
  }
  return [...periods];
}

/** Dates fall into periods of the given length. Any other column has a period for each of its values. */
export async function periodsOf(source: Source, column: string, length: PeriodLength): Promise<Periods> {
  const { type } = columnOf(await source.describe(), column, { option: "by" });
  const refusal = (problem: string, option: string) =>
    new InputError(`${optionName("by")} ${quote(column)} ${problem}`, option);
  const labelled = (rule: Rule, labels: readonly string[]): Periods => {
    if (labels.length <= MOST_PERIODS) return { rule, labels: [...labels, MISSING_LABEL] };
    const tooMany = `has over ${MOST_PERIODS} periods.`;
    if (type === "date") throw refusal(`${tooMany} Choose a longer period with ${optionName("every")}.`, "every");
    throw refusal(`${tooMany} Give a column of dates, months or segments.`, "by");
  };
  const [counts] = await source.counts([{ column, plan: { exact: type === "number" } }]);
  if (counts.type === "category") {
    const levels = counts.levels.toSorted(new Intl.Collator("en", { numeric: true }).compare);
    return labelled(ruleOfLevels(column, levels), levels);
  }
  if (counts.low.length === 0) throw refusal("is missing on every row.", "by");
  if (type !== "date") return labelled(numberRule(column, [...counts.low.subarray(1)]), Array.from(counts.low, String));
  const periods = periodsOver(counts.low, counts.high, length);
  const cuts = periods.slice(1).map((period) => periodStart(period, length));
  const labels = periods.map((period) => periodLabel(period, length));
  return labelled(numberRule(column, cuts), labels);
}

import { type Formula, optionName, quote } from "@scorecard/runtime";
import { columnOf } from "@scorecard/table";
import { sourcesOf } from "../derive/formulas";
import type { Definition } from "./options";

/** A column that no model may learn from. */
export interface Barred {
  readonly name: string;
  readonly kind: "excluded" | "outcome" | "date" | "group" | "against" | "derived" | "id" | "protected" | "leak";
  readonly reason: string;
  /** The reason alone, where that also says how to bring the column back. */
  readonly cause?: string;
  /** The protected attribute that it holds, such as "age", or "other" if it is not known which. A proxy has none. */
  readonly attribute?: string;
  /** It is barred by default, for what it seems to be, and not by the definition. */
  readonly unsafe?: boolean;
}

/** Adds the columns that are derived from barred ones. The time between two columns of dates is no date. */
export function withDerived(
  barred: readonly Barred[],
  hidden: readonly (string | undefined)[],
  derived: readonly Formula[],
): Barred[] {
  const all = new Map(barred.map((column) => [column.name, column]));
  for (const { name, steps } of derived) {
    const dates = sourcesOf(name, derived).filter((source) => all.get(source)?.kind === "date");
    const isDuration = Math.max(dates.length, steps.filter((step) => step.type === "date").length) > 1;
    const bars = (source: string): boolean =>
      hidden.includes(source) || (all.has(source) && !(isDuration && all.get(source)?.kind === "date"));
    const source = sourcesOf(name, derived).filter(bars).at(-1);
    if (source === undefined || all.has(name) || hidden.includes(name)) continue;
    const why = all.get(source)?.reason ?? (source === hidden[0] ? "the outcome" : "the weights");
    all.set(name, { name, kind: "derived", reason: `derived from ${quote(source)} (${why})` });
  }
  return [...all.values()];
}

/**
 * The one list of the columns that a definition bars as predictors, besides the target and the weights. It needs only
 * the columns' names, so it serves a database too. A `period` that is the date stays, for the card to check stability by.
 */
export function barredColumns(
  table: { readonly columns: readonly { readonly name: string }[] },
  definition: Definition & { readonly period?: string },
  derived: readonly Formula[],
): Barred[] {
  const { target, weight, frequency, exclude = [], indeterminate = [], date, group, against, period } = definition;
  const hidden = [target, weight, frequency];
  const barred: Barred[] = [];
  const add = (name: string | undefined, option: string, kind: Barred["kind"], reason: string): void => {
    if (name !== undefined && !hidden.includes(columnOf(table, name, { option }).name))
      barred.push({ name, kind, reason });
  };
  add(date, "date", "date", "the date of the loan");
  for (const name of exclude) if (name !== date) add(name, "exclude", "excluded", `named in ${optionName("exclude")}`);
  for (const { column } of indeterminate.flatMap((rule) => rule.when))
    add(column, "indeterminate", "outcome", "an indeterminate rule reads it, so it tells of the outcome");
  // The columns that a derived outcome is computed from give it away.
  for (const name of target === undefined ? [] : sourcesOf(target, derived))
    add(name, "derive", "outcome", "the outcome is derived from it");
  add(group, "group", "group", "it keeps a customer's rows together");
  add(against, "against", "against", "the score that the card is compared with");
  return withDerived(barred, hidden, derived).filter(({ name, kind }) => !(kind === "date" && name === period));
}

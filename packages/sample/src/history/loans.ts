import { InputError, optionName, quote } from "@scorecard/runtime";
import { type Column, gather, rowsWhere, type Table, takeColumn } from "@scorecard/table";
import type { WaterfallStep } from "../definition/population";
import type { Cases } from "./cases";
import { characteristicsOf } from "./characteristics";
import { coverageOf } from "./coverage";
import type { History } from "./history";
import { CONFLICTING, NO_APPLICATION } from "./join";
import { BAD, type OutcomeCounts } from "./outcomes";

/** The cases that have an application, or all of them without a join. */
export function hasApplication({ join }: History, { account }: Cases): (c: number) => boolean {
  return (c) => !join || join.rows[account[c]] >= 0;
}

/** From every case down to the goods and the bads. A case counts under the first step that takes it out. */
export function waterfallOf(history: History, cases: Cases, counts: OutcomeCounts): WaterfallStep[] {
  const { join } = history;
  const unjoined = (why: number): number => rowsWhere(cases.count, (c) => join?.rows[cases.account[c]] === why).length;
  const steps = [
    ["No application", join && unjoined(NO_APPLICATION)],
    ["Conflicting applications", (join && unjoined(CONFLICTING)) || undefined],
    ["Already bad", counts.alreadyBad],
    ["Immature", counts.immature],
    ["Unobserved", counts.unobserved],
    ["Indeterminate", history.options.indeterminateFrom === undefined ? undefined : counts.indeterminate],
  ] as const;
  let left = cases.count;
  const waterfall: WaterfallStep[] = [
    { kind: "read", step: cases.delay ? "Accounts observed" : "Accounts", removed: 0, left },
  ];
  for (const [step, removed] of steps) {
    if (removed === undefined) continue;
    left -= removed;
    waterfall.push({ kind: step === "Indeterminate" ? "indeterminate" : "excluded", step, removed, left });
  }
  return waterfall;
}

/**
 * A row for each chosen case: its ID, its cohort, what was known before its window, and with `outcomes` a 0/1 `bad`.
 * Nothing else of the window is here, so no config is needed to keep it from a card.
 */
export function caseTable(history: History, cases: Cases, chosen: Int32Array, outcomes?: Uint8Array): Table {
  const { accounts, openings, kept, join } = history;
  const { timeOf, label } = accounts.calendar;
  const taken = (from: ArrayLike<number>): Float64Array => gather(from, chosen, new Float64Array(chosen.length));
  const account = gather(cases.account, chosen, new Int32Array(chosen.length));
  const application = join && gather(join.rows, account, new Int32Array(chosen.length));
  const cohort = taken(cases.cohort).map((step) => (timeOf ? timeOf(step) : Number(label(step))));
  const columns: Column[] = [
    takeColumn(accounts.ids, account),
    { name: "cohort", type: timeOf ? "date" : "number", values: cohort },
    ...kept.map((column) => takeColumn(column, account)),
    ...(application ? join.columns.map((column) => takeColumn(column, application)) : []),
    ...(cases.delay ? characteristicsOf(accounts, cases, chosen, openings.cohort, coverageOf(history)) : []),
    ...(outcomes
      ? [{ name: "bad", type: "number" as const, values: taken(outcomes).map((each) => Number(each === BAD)) }]
      : []),
  ];
  const twice = columns.find(({ name }, j) => columns.findIndex((other) => other.name === name) < j);
  if (twice) {
    const advice = `Rename it in the input, or leave it out of ${optionName("keep")} or ${optionName("amounts")}`;
    throw new InputError(`The result would have two columns named ${quote(twice.name)}. ${advice}.`, "keep");
  }
  return { rows: chosen.length, columns };
}

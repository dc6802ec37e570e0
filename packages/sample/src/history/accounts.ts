import { counted, InputError, optionName, quote } from "@scorecard/runtime";
import { type Column, columnOf, type NumberColumn, recode, rowPlace, type Table, valueAt } from "@scorecard/table";
import { type Calendar, calendarOf } from "./calendar";
import { distinctOf, sameCell } from "./distinct";
import { MOST_PERIODS, type Remarks } from "./options";
import { type Entries, runsOf, sortEntries } from "./sort";
import { rankStatuses, type Statuses } from "./statuses";
import type { LongTable } from "./wide";

/** The accounts of a history, in order of ID. */
export interface Accounts extends Entries {
  readonly count: number;
  readonly ids: Column;
  readonly calendar: Calendar;
  readonly statuses: Statuses;
  readonly amounts: readonly NumberColumn[];
}

export function checkSpan(calendar: Calendar, first: number, last: number, option: string): void {
  if (last - first < MOST_PERIODS) return;
  const ends = `from ${calendar.label(first)} to ${calendar.label(last)}`;
  throw new InputError(`The history runs ${ends}, past the limit of ${MOST_PERIODS} periods.`, option);
}

function amountColumn(table: Table, name: string): NumberColumn {
  const column = columnOf(table, name, { option: "amounts" });
  if (column.type === "number") return column;
  const word = distinctOf(column).values.find((value) => Number.isNaN(Number(value)));
  throw new InputError(
    `${optionName("amounts")} ${quote(name)} must hold numbers${word ? `, but has ${quote(word)}` : ""}.`,
    "amounts",
  );
}

/** Sorts the rows of a long table into accounts, in time and memory linear in the rows. */
export function accountsOf({ table, options }: LongTable, { notes }: Remarks): Accounts {
  const [idColumn, periodColumn, statusColumn] = (["id", "period", "status"] as const).map((option) =>
    columnOf(table, options[option], { option }),
  );
  const amounts = options.amounts.map((name) => amountColumn(table, name));
  const faultAt = (row: number, option: "id" | "period", problem: string): InputError =>
    new InputError(`${rowPlace(table.origin, row)}, column ${quote(options[option])}: ${problem}.`, option);
  if (table.rows === 0) throw new InputError("The history has no rows.");
  const runs = runsOf(idColumn, (row) => faultAt(row, "id", "there is no ID"));
  const fraction = runs.ids.type === "number" && runs.ids.values.find((id) => !Number.isInteger(id));
  if (fraction) {
    const problem = `has numbers such as ${fraction}, whose last zeros are lost. Name it in ${optionName("asText")}`;
    throw new InputError(`The ID column ${quote(idColumn.name)} ${problem}.`, "asText");
  }
  const { values, codes } = distinctOf(periodColumn);
  if (codes.includes(-1)) throw faultAt(codes.indexOf(-1), "period", "there is no period");
  const calendar = calendarOf(values, options.every, (position, problem) =>
    faultAt(codes.indexOf(position), "period", `${quote(values[position])} ${problem}`),
  );
  const steps = values.map((value) => calendar.stepOf(value) as number);
  const [origin, end] = [steps.reduce((a, b) => Math.min(a, b)), steps.reduce((a, b) => Math.max(a, b))];
  checkSpan(calendar, origin, end, "period");
  const periods = { codes, lookup: Int32Array.from([origin, ...steps], (step) => step - origin) };
  const { statuses, ranks } = rankStatuses(statusColumn, table.origin, options);

  const rankAt = (row: number): number => ranks.lookup[ranks.codes[row] + 1];
  const conflicting = new Set<number>();
  let [repeated, conflict] = [0, ""];
  let option: string | undefined;
  const entries = sortEntries(runs, periods, ranks, [origin, end - origin + 1], (account, earlier, row) => {
    repeated++;
    const differs =
      rankAt(earlier) === rankAt(row) ? amounts.find((each) => !sameCell(each, earlier, row)) : statusColumn;
    if (!differs) return;
    conflicting.add(account);
    if (conflict) return;
    const [one, other] = [earlier, row].map(
      (each) => `${quote(valueAt(differs, each) ?? "")} (${rowPlace(table.origin, each)})`,
    );
    option = codes[earlier] === codes[row] ? undefined : "every";
    const advice = option ? ` If periods are shorter than a ${calendar.unit}, give ${optionName(option)}.` : "";
    conflict = `Account ${quote(valueAt(idColumn, row))} has two rows for ${calendar.label(steps[codes[row]])} that differ in ${quote(differs.name)}: ${one} and ${other}.${advice}`;
  });
  if (conflict)
    throw new InputError(
      conflicting.size > 1 ? `${conflict} ${conflicting.size} accounts have conflicting rows.` : conflict,
      option,
    );
  const count = entries.firstSteps.length;
  if (entries.starts[count] === 0) throw new InputError("The history has no row with a status.", "status");
  if (repeated > 0) notes.push(`Left out ${counted(repeated, "row")} with the account, period and status of another.`);
  const skipped = table.rows - repeated - entries.starts[count];
  if (skipped > 0) notes.push(`Skipped ${counted(skipped, "period")} with no status.`);
  return { ...entries, count, ids: runs.ids, calendar, statuses, amounts };
}

/** A column that has one value for each account, which some of its rows may lack. */
export function perAccount(table: Table, { count, ids, starts, rows }: Accounts, name: string, option: string): Column {
  const column = columnOf(table, name, { option });
  const chosen = new Int32Array(count).fill(-1);
  for (let account = 0; account < count; account++) {
    for (let i = starts[account]; i < starts[account + 1]; i++) {
      if (valueAt(column, rows[i]) === null) continue;
      if (chosen[account] < 0) chosen[account] = rows[i];
      if (sameCell(column, chosen[account], rows[i])) continue;
      const places = `${rowPlace(table.origin, chosen[account])} and ${rowPlace(table.origin, rows[i])}`;
      const problem = `must have one value for each account, but ${quote(valueAt(ids, account))} has two`;
      throw new InputError(`${optionName(option)} ${quote(name)} ${problem}: ${places}.`, option);
    }
  }
  return takeOrMissing(column, chosen);
}

/** The given rows of a column, with a missing value for the row −1. */
export function takeOrMissing(column: Column, rows: Int32Array): Column {
  return column.type === "category"
    ? { ...column, codes: recode(rows, column.codes) }
    : { ...column, values: new Float64Array(rows).map((row) => column.values[row] ?? Number.NaN) };
}

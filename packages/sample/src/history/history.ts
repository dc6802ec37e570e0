import { InputError, OptionError, optionName, quote } from "@scorecard/runtime";
import { type Column, type Table, unknownColumn } from "@scorecard/table";
import { type Accounts, accountsOf, perAccount, takeOrMissing } from "./accounts";
import { type Cases, fromOpening, pointOf } from "./cases";
import { type JoinCounts, joinApplications } from "./join";
import type { HistoryOptions, Remarks } from "./options";
import { type LongTable, toLong } from "./wide";

/** A history that is sorted, checked and joined, and can be judged by any definition of bad. */
export interface History {
  readonly options: HistoryOptions;
  readonly accounts: Accounts;
  /** Each account from its opening. */
  readonly openings: Cases;
  /** The observation points, in order. */
  readonly points: readonly number[];
  /** The columns of `keep`, with a value for each account. */
  readonly kept: readonly Column[];
  /** The applications' columns that are copied, and each account's row in them. */
  readonly join?: { readonly columns: readonly Column[]; readonly rows: Int32Array; readonly counts: JoinCounts };
  readonly remarks: Remarks;
}

function longOf(table: Table, options: HistoryOptions, isJoined: boolean): LongTable {
  const { id, period } = options;
  if (id === undefined && (period !== undefined || isJoined))
    throw new OptionError(`Name the column of account IDs with ${optionName("id")}.`, "id");
  if (options.amounts.length > 0 && options.observe.length === 0) {
    throw new OptionError(
      `${optionName("amounts")} needs ${optionName("observe")}: after opening, an amount is part of the outcome window.`,
      "amounts",
    );
  }
  return id === undefined || period === undefined
    ? toLong(table, options)
    : { table, options: { ...options, id, period }, periods: new Map() };
}

/** The applications' columns but for the ID, the opening, and any named as the outcome, the status or the period is. */
function copiedColumns({ columns }: Table, { options, periods }: LongTable, { warnings }: Remarks): Column[] {
  if (columns.some(({ name }) => periods.has(name))) {
    const advice = `Name the columns that were known beforehand in ${optionName("keep")} instead`;
    throw new InputError(
      `The ${optionName("join")} table has the history's own months, which would leak the outcome. ${advice}.`,
      "join",
    );
  }
  const barred = ["bad", "cohort", options.status, options.period];
  const rest = columns.filter(({ name }) => name !== options.id && name !== options.opened);
  for (const { name } of rest) {
    if (barred.includes(name))
      warnings.push(
        `The applications' column ${quote(name)} is left out, since it may tell of the outcome. Rename it if it was known beforehand.`,
      );
  }
  return rest.filter(({ name }) => !barred.includes(name));
}

/** Reads a long or a wide table as a history, and joins the applications to it. */
export function readHistory(given: Table, options: HistoryOptions, applications?: Table): History {
  const remarks: Remarks = { notes: [], warnings: [] };
  const long = longOf(given, options, applications !== undefined);
  const { table } = long;
  const accounts = accountsOf(long, remarks);
  const join = applications && {
    ...joinApplications(accounts, applications, remarks),
    columns: copiedColumns(applications, long, remarks),
  };
  const openedColumn = (name: string): Column => {
    if (table.columns.some((column) => column.name === name)) return perAccount(table, accounts, name, "opened");
    const joined = applications?.columns.find((column) => column.name === name);
    if (join && joined) return takeOrMissing(joined, join.rows);
    const names = [...given.columns, ...(applications?.columns ?? [])].map((column) => column.name);
    throw unknownColumn(name, names, { option: "opened" });
  };
  const points = new Set(options.observe.map((point) => pointOf(accounts, point, long.periods)));
  return {
    options,
    accounts,
    openings: fromOpening(accounts, options.opened === undefined ? undefined : openedColumn(options.opened), remarks),
    points: [...points].sort((a, b) => a - b),
    kept: options.keep.map((name) => perAccount(table, accounts, name, "keep")),
    join,
    remarks,
  };
}

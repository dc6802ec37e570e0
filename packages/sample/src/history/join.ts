import { counted, InputError, optionName, quote, quoteList } from "@scorecard/runtime";
import { type Column, columnOf, type Table, valueAt } from "@scorecard/table";
import type { Accounts } from "./accounts";
import { sameCell } from "./distinct";
import type { Remarks } from "./options";

/** The IDs of a history and a table of applications, by where they occur. */
export interface JoinCounts {
  readonly matched: number;
  readonly historyOnly: number;
  readonly applicationsOnly: number;
  /** IDs on both sides whose applications differ from one another. Their accounts are left out. */
  readonly conflicting: number;
}

export const NO_APPLICATION = -1;
export const CONFLICTING = -2;

const examples = (ids: readonly unknown[]): string => quoteList(ids, 5);

type Id = ReturnType<typeof valueAt>;

/** The row of each ID, or `CONFLICTING`, with the IDs that conflict and counts of the rows that are passed over. */
function indexRows({ rows, columns }: Table, idAt: (row: number) => Id) {
  const index = new Map<Id, number>();
  const differing: Id[] = [];
  let [repeated, nameless] = [0, 0];
  for (let row = 0; row < rows; row++) {
    const id = idAt(row);
    const earlier = index.get(id);
    if (id === null) nameless++;
    else if (earlier === undefined) index.set(id, row);
    else if (earlier === CONFLICTING) continue;
    else if (columns.every((column) => sameCell(column, earlier, row))) repeated++;
    else {
      index.set(id, CONFLICTING);
      differing.push(id);
    }
  }
  return { index, differing, repeated, nameless };
}

/** What to say of IDs that would match but for leading zeros, which a spreadsheet drops. */
function paddingWarning(unmatched: readonly Id[], others: Iterable<Id>): string | undefined {
  const bare = (id: Id): string => String(id).replace(/^0+(?=.)/, "");
  const unpadded = new Set(Array.from(others, bare));
  const padded = unmatched.filter((id) => unpadded.has(bare(id)));
  return padded.length > 0
    ? `Only leading zeros keep ${counted(padded.length, "ID")} from matching: ${examples(padded)}.`
    : undefined;
}

/** Each account's row among the applications. IDs match as they are written, so 007 is not 7. */
export function joinApplications(
  { ids, count }: Accounts,
  applications: Table,
  { notes, warnings }: Remarks,
): { rows: Int32Array; counts: JoinCounts } {
  const key = columnOf(applications, ids.name, { option: "id", where: ` in the ${optionName("join")} table` });
  const idIn =
    (column: Column) =>
    (row: number): Id => {
      const id = valueAt(column, row);
      return key.type === ids.type || id === null ? id : String(id);
    };
  const { index, differing, repeated, nameless } = indexRows(applications, idIn(key));
  const [rows, idOf] = [new Int32Array(count), idIn(ids)];
  const historyOnly: Id[] = [];
  let conflicting = 0;
  for (let account = 0; account < count; account++) {
    rows[account] = index.get(idOf(account)) ?? NO_APPLICATION;
    if (rows[account] === NO_APPLICATION) historyOnly.push(idOf(account));
    else if (rows[account] === CONFLICTING) conflicting++;
  }
  const both = count - historyOnly.length;
  const mayBePadded = historyOnly.length > 0 && [key, ids].some(({ type }) => type === "category");
  const zeros = mayBePadded && paddingWarning(historyOnly, index.keys());
  if (both === 0) {
    const seen = `The history has IDs such as ${quote(valueAt(ids, 0))}, and that table such as ${quote(valueAt(key, 0) ?? "")}.`;
    throw new InputError(`No account is in the ${optionName("join")} table. ${zeros || seen}`, "join");
  }
  if (zeros) warnings.push(zeros);
  if (differing.length > 0) {
    const fate = `That leaves out ${counted(conflicting, "account")}`;
    warnings.push(
      `The applications have conflicting rows for ${counted(differing.length, "ID")}: ${examples(differing)}. ${fate}.`,
    );
  }
  if (nameless > 0) warnings.push(`Left out ${counted(nameless, "application")} with no ID.`);
  if (repeated > 0) notes.push(`Left out ${counted(repeated, "exact repeat")} of an application.`);
  return {
    rows,
    counts: {
      matched: both - conflicting,
      historyOnly: historyOnly.length,
      applicationsOnly: index.size - both,
      conflicting,
    },
  };
}

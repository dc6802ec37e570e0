import { counted, quote, shape, type Values } from "@scorecard/runtime";
import { outcomeKey } from "./outcome";
import { type Column, columnOf, type Table, valueAt } from "./table";
import { rowsWhere, takeRows } from "./take";

const outcome = shape.text("An outcome.");

/** The options that leave out rows which are neither good nor bad. Without them such a row is an error. */
export const outcomeFields = {
  dropUnlabelled: shape.flag("Leave out rows with no outcome.", { default: false }),
  dropOutcomes: shape.list("Outcomes that are neither good nor bad, whose rows are left out.", outcome, {
    default: [],
  }),
};

/** Gives the test of whether a row's outcome is `key`, or is missing for `null`. */
export function outcomeTest(target: Column, key: string | null): (row: number) => boolean {
  const known = new Map<unknown, boolean>([[null, key === null]]);
  return (row) => {
    const value = valueAt(target, row);
    if (!known.has(value)) known.set(value, outcomeKey(value as string) === key);
    return known.get(value) as boolean;
  };
}

/** The table without the rows that the options leave out, and a note of how many those were. */
export function dropOutcomes(
  table: Table,
  options: Partial<Values<typeof outcomeFields>> & { readonly target: string },
): { table: Table; notes: string[] } {
  const { dropUnlabelled, dropOutcomes: listed = [] } = options;
  if (!dropUnlabelled && listed.length === 0) return { table, notes: [] };
  const target = columnOf(table, options.target, { option: "target" });
  const notes: string[] = [];
  let kept = rowsWhere(table.rows, () => true);
  for (const key of [...(dropUnlabelled ? [null] : []), ...listed.map(outcomeKey)]) {
    const [hasOutcome, before] = [outcomeTest(target, key), kept.length];
    kept = kept.filter((row) => !hasOutcome(row));
    const what = key === null ? "no outcome" : `the outcome ${quote(key)}`;
    if (kept.length < before) notes.push(`Left out ${counted(before - kept.length, "row")} with ${what}.`);
  }
  return { table: notes.length > 0 ? takeRows(table, kept) : table, notes };
}

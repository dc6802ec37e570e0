import { InputError, quote, shape, type Values } from "@scorecard/runtime";
import { type Origin, rowPlace } from "./origin";
import { outcomeKey } from "./outcome";
import { type Column, columnOf, type Table, valueAt } from "./table";
import { rowsWhere, takeRows } from "./take";

/** The options that leave out rows which are neither good nor bad. Without them such a row is an error. */
export const outcomeFields = {
  dropUnlabelled: shape.flag("Leave out rows with no outcome.", { default: false }),
  dropOutcomes: shape.list(
    "Outcomes that are neither good nor bad, whose rows are left out.",
    shape.text("An outcome."),
    {
      default: [],
    },
  ),
};

export function noOutcomeError(target: Column, row: number, origin?: Origin): InputError {
  return new InputError(
    `${rowPlace(origin, row)}, column ${quote(target.name)}: there is no outcome. Leave such rows out with --drop-unlabelled.`,
  );
}

/** The error for a target with more than two classes, which points at the first row of the rarest. */
export function thirdOutcomeError(
  name: string,
  classes: readonly string[],
  codes: Uint8Array,
  origin?: Origin,
): InputError {
  const counts = classes.map(() => 0);
  for (const code of codes) counts[code]++;
  const [first, second, ...rest] = [...classes.keys()].sort((a, b) => counts[b] - counts[a]);
  const rarest = rest[rest.length - 1];
  const others = rest.length > 1 ? `, one of ${classes.length} in all` : "";
  return new InputError(
    `${rowPlace(origin, codes.indexOf(rarest))}, column ${quote(name)}: the target must have two outcomes, but besides ` +
      `${quote(classes[first])} and ${quote(classes[second])} it has ${quote(classes[rarest])}${others}. ` +
      "Leave out the rows of an outcome with --drop-outcomes.",
  );
}

/** The table without the rows that the options leave out, and a note of how many those were. */
export function dropOutcomes(
  table: Table,
  options: Partial<Values<typeof outcomeFields>> & { readonly target: string },
): { table: Table; notes: string[] } {
  const { dropUnlabelled, dropOutcomes: listed = [] } = options;
  if (!dropUnlabelled && listed.length === 0) return { table, notes: [] };
  const target = columnOf(table, options.target, "--target");
  const keys = new Set(listed.map(outcomeKey));
  const counts = new Map<string, number>();
  const kept = rowsWhere(table.rows, (row) => {
    const value = valueAt(target, row);
    if (value === null ? !dropUnlabelled : !keys.has(outcomeKey(value))) return true;
    const what = value === null ? "no outcome" : `the outcome ${quote(outcomeKey(value))}`;
    counts.set(what, (counts.get(what) ?? 0) + 1);
    return false;
  });
  const notes = [...counts].map(([what, rows]) => `Left out ${rows} ${rows === 1 ? "row" : "rows"} with ${what}.`);
  return { table: counts.size > 0 ? takeRows(table, kept) : table, notes };
}

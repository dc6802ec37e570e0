import { concatenate } from "@scorecard/numerics";
import { type Sample, type Table, unusableReason } from "@scorecard/table";
import { stackColumns } from "../stack-columns";
import { groupsIn } from "./groups";

/**
 * Marks the rows of a test table that are copies of training applicants, as they would be found in one table of both.
 * The columns of `training` are those on which copies agree. It gives nothing if no row is one.
 */
export function copiesOfTraining(training: Sample, test: Table, frequency?: string): boolean[] | undefined {
  const own = new Map(test.columns.map((column) => [column.name, column]));
  const columns = training.columns.flatMap((column) => {
    const other = own.get(column.name);
    return other?.type !== column.type || unusableReason(column) ? [] : stackColumns([column, other]);
  });
  const counts = own.get(frequency as string);
  const values = training.weights && counts?.type === "number" && concatenate([training.weights.values, counts.values]);
  const rows = training.rows + test.rows;
  const weights = values ? ({ kind: "frequency", values: values.map((count) => count || 0) } as const) : undefined;
  const groups = columns.length > 0 && groupsIn({ rows, columns, weights, bad: new Uint8Array(rows) });
  if (!groups) return undefined;
  const known = new Set(groups.subarray(0, training.rows));
  const isCopy = Array.from(groups.subarray(training.rows), (group) => group >= 0 && known.has(group));
  return isCopy.includes(true) ? isCopy : undefined;
}

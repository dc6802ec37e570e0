import { plainTally, SUM_NAMES, type Tally } from "@scorecard/woe/parts";
import type { SqlRow } from "../drivers/database";
import { named, type Relation } from "./scan";

/** The aggregates of a tally, in the order of `SUM_NAMES`. */
export function tallySql({ weight }: Relation): string[] {
  const weights = weight?.kind === "sampling" ? ["w * ", "", "w * w * "] : [weight ? "w * " : ""];
  const sums = weights.flatMap((factor) => [`SUM(${factor}(1 - y))`, `SUM(${factor}y)`]);
  return named("sum", sums);
}

/** The tally in rows that end with `tallySql`. A row that is absent is an empty group. */
export function tallyIn(relation: Relation, rows: readonly (SqlRow | undefined)[]): Tally {
  const sums = tallySql(relation).map((_, i, { length }) =>
    Float64Array.from(rows, (row) => Number(row?.at(i - length) ?? 0)),
  );
  if (sums.length === 2) return plainTally(sums[0], sums[1]);
  return Object.fromEntries(SUM_NAMES.map((name, i) => [name, sums[i]])) as Tally;
}

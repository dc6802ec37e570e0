import type { Description } from "@scorecard/sample";
import { type ColumnSummary, ID_OR_DATE, unusableFrom } from "@scorecard/table";
import { isReadable, type TypedColumn } from "./columns";
import { MAX_DISTINCT } from "./counts";
import type { Relation } from "./scan";
import { summariesOf, totalsOf } from "./summary";

export interface Described {
  readonly description: Description;
  readonly summaries: ReadonlyMap<string, ColumnSummary>;
}

export async function describeRows(
  relation: Relation,
  predictors: readonly TypedColumn[],
  target: Description["target"],
): Promise<Described> {
  const readable = predictors.filter(isReadable);
  const names = readable.map((column) => column.name);
  const { rows, total, dataHash } = await totalsOf(relation, names);
  const summaries = await summariesOf(relation, readable, rows);
  const columns = predictors.map(({ name, type, sqlType, missingValues, spelled }) => {
    const summary = summaries.get(name);
    const unreadable = type === "date" ? ID_OR_DATE.date : `of the type ${sqlType}, which a view must convert`;
    return {
      name,
      type,
      unusable: summary ? unusableFrom(summary) : unreadable,
      reading: (missingValues && { missingValues }) ?? (spelled && { spelled }),
    };
  });
  return {
    description: { target, weights: relation.weight?.kind, columns, total, dataHash, maxDistinct: MAX_DISTINCT },
    summaries,
  };
}

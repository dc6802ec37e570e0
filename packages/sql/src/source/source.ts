// Rows in a database as a source of sums.
import type { Source } from "@scorecard/sample";
import { countColumns } from "./counts";
import { sumDerivatives } from "./derivatives";
import type { Described } from "./describe";
import type { Relation } from "./scan";
import { totalsOf } from "./summary";
import { sumResiduals, sumTallies, sumTotals } from "./sums";

/** Works a value out when it is first asked for. */
export function once<T>(find: () => Promise<T>): () => Promise<T> {
  let finding: Promise<T> | undefined;
  return () => (finding ??= find());
}

/** Other rows have their own totals, but their columns are judged as the described ones are, as in memory. */
export function partOver(part: Relation, described: () => Promise<Described>): Source {
  const own = async (): Promise<Described> => {
    const { description, summaries } = await described();
    return { description: { ...description, total: (await totalsOf(part, [])).total }, summaries };
  };
  return sourceOver(part, once(own));
}

export function sourceOver(relation: Relation, described: () => Promise<Described>): Source {
  return {
    describe: async () => (await described()).description,
    counts: async (requests) => countColumns(relation, requests, (await described()).summaries),
    tallies: (keys) => sumTallies(relation, keys),
    residuals: (keys, model) => sumResiduals(relation, keys, model),
    derivatives: (terms, coefficients) => sumDerivatives(relation, terms, coefficients),
    totals: (terms) => sumTotals(relation, terms),
    weightedBy(column) {
      const sql = `(${relation.weight?.sql ?? relation.engine.double(1)}) * (${relation.cell(column, "number")})`;
      return partOver({ ...relation, weight: { kind: "sampling", sql } }, described);
    },
    fold: (fold) => partOver({ ...relation, folds: [...relation.folds, fold] }, described),
  };
}

import { auc, aucDifference, countRisks, giniOf } from "@scorecard/metrics";
import { type Card, InputError, quote } from "@scorecard/runtime";
import { columnOf, rowsWhere, type Sample, takeSample } from "@scorecard/table";
import type { Interval } from "./performance";
import { scoreRows } from "./score-rows";

/** The card beside another score, on the rows that have one. */
export interface Against {
  readonly column: string;
  readonly rows: number;
  /** Rows where the column is a gap. */
  readonly leftOut: number;
  /** The column is read in whichever direction favours it, so a probability of bad serves as well as a score. */
  readonly higherIs: "safer" | "riskier";
  readonly cardGini: number;
  readonly otherGini: number;
  /** The card's Gini less the other's, with its 95% interval and two-sided p-value, by DeLong's paired test. */
  readonly difference: number;
  readonly interval: Interval;
  readonly pValue: number;
}

export function compareWith(card: Card, sample: Sample, name: string): Against {
  const column = columnOf(sample, name, "--against");
  if (column.type !== "number") throw new InputError(`--against ${quote(name)} must hold numbers.`);
  const kept = rowsWhere(sample.rows, (row) => !Number.isNaN(column.values[row]));
  if (kept.length === 0) throw new InputError(`--against ${quote(name)} is a gap on every row.`);
  const rows = kept.length === sample.rows ? sample : takeSample(sample, kept);
  const values = Float64Array.from(kept, (row) => column.values[row]);
  const asRisk = auc(countRisks(values, rows));
  const risks = scoreRows({ ...card, policy: undefined }, rows).map((score) => -score);
  const { value, low, high, pValue } = aucDifference(
    risks,
    asRisk > 0.5 ? values : values.map((score) => -score),
    rows,
  );
  const otherGini = Math.abs(giniOf(asRisk));
  return {
    column: name,
    rows: kept.length,
    leftOut: sample.rows - kept.length,
    higherIs: asRisk > 0.5 ? "riskier" : "safer",
    cardGini: otherGini + 2 * value,
    otherGini,
    difference: 2 * value,
    interval: [2 * low, 2 * high],
    pValue,
  };
}

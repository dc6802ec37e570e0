import { auc, aucDifference, countRisks, giniOf } from "@scorecard/metrics";
import { meanOf, normalQuantile, normalTail, rankValues } from "@scorecard/numerics";
import { type Card, InputError, optionName, quote } from "@scorecard/runtime";
import { designEffectOf, type Groups } from "@scorecard/sample";
import { columnOf, rowsWhere, type Sample, takeSample } from "@scorecard/table";
import type { Interval } from "./performance";
import { risksOf } from "./score-rows";

/** The card beside another score, on the rows that have one. */
export interface Against {
  readonly column: string;
  readonly rows: number;
  /** Rows where the column is missing. */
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

/** The groups of some rows, numbered below their count. */
const renumbered = (groups: Groups, kept: Int32Array): Groups =>
  rankValues(Float64Array.from(kept, (row) => (groups[row] < 0 ? Number.NaN : groups[row]))).ranks;

/** The loans of one of the `groups` are less evidence than independent ones. */
export function compareWith(card: Card, sample: Sample, name: string, groups?: Groups): Against {
  const column = columnOf(sample, name, { option: "against" });
  const refusal = (problem: string) => new InputError(`${optionName("against")} ${quote(name)} ${problem}.`, "against");
  if (column.type !== "number") throw refusal("must hold numbers");
  const kept = rowsWhere(sample.rows, (row) => !Number.isNaN(column.values[row]));
  if (kept.length === 0) throw refusal("is missing on every row");
  const rows = kept.length === sample.rows ? sample : takeSample(sample, kept);
  const values = Float64Array.from(kept, (row) => column.values[row]);
  const asRisk = auc(countRisks(values, rows));
  const risks = risksOf(card, rows);
  const { value, stdError } = aucDifference(risks, asRisk > 0.5 ? values : values.map((score) => -score), rows);
  const [effect, bads] = [designEffectOf(rows, groups && renumbered(groups, kept)), meanOf(rows.bad)];
  // The rarer class gives most of the variance.
  const error = stdError * Math.sqrt(effect.good * bads + effect.bad * (1 - bads));
  const margin = normalQuantile(0.975) * error;
  const otherGini = Math.abs(giniOf(asRisk));
  return {
    column: name,
    rows: kept.length,
    leftOut: sample.rows - kept.length,
    higherIs: asRisk > 0.5 ? "riskier" : "safer",
    cardGini: otherGini + 2 * value,
    otherGini,
    difference: 2 * value,
    interval: [2 * (value - margin), 2 * (value + margin)],
    pValue: value === 0 ? 1 : 2 * normalTail(Math.abs(value) / error),
  };
}

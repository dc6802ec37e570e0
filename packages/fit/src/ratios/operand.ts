import { orderedSlots } from "@scorecard/binning/parts";
import { sum } from "@scorecard/numerics";
import type { NumberRule } from "@scorecard/runtime";
import { wordsOf } from "@scorecard/table";
import { rowsAt } from "@scorecard/woe/parts";
import type { BinnedColumn } from "../bin/bin-column";

/** The size from which a column holds amounts, and up to which one of whole numbers holds counts. */
const [LEAST_AMOUNT, MOST_COUNT] = [500, 30];
const SIZE_QUANTILE = 0.9;

/** A column of numbers as a part of a formula. Nothing here depends on the outcome, but for a few of its fine cuts. */
export interface Operand {
  readonly name: string;
  /** Its fine classes, and the median of each. */
  readonly rule: NumberRule;
  readonly medians: readonly number[];
  /** The absolute value that nine rows in ten keep within. */
  readonly size: number;
  readonly kind: "amount" | "count" | "other";
  /** Shares of its rows. Special codes count as missing, as they do in a formula. */
  readonly negative: number;
  readonly zero: number;
  readonly missing: number;
  readonly words: readonly string[];
}

/** A column as an operand, unless it is text or has manual bins, which a formula would bypass. */
export function operandOf({ name, fine }: BinnedColumn): Operand | undefined {
  if (!fine?.medians || fine.rule.type !== "number" || !fine.free) return undefined;
  const { rule, tally, medians } = fine;
  const rows = medians.map((_, slot) => rowsAt(tally, slot));
  const share = (holds: (value: number) => boolean): number =>
    sum(rows.filter((_, slot) => holds(medians[slot]))) / sum(rows);
  const sizes = medians.map(Math.abs).sort((a, b) => a - b);
  const size = sizes.find((each) => each > 0 && share((value) => Math.abs(value) <= each) >= SIZE_QUANTILE);
  if (size === undefined || !Number.isFinite(size) || orderedSlots(rule) < 3) return undefined;
  return {
    name,
    rule,
    medians,
    size,
    kind: size >= LEAST_AMOUNT ? "amount" : size <= MOST_COUNT && medians.every(Number.isInteger) ? "count" : "other",
    negative: share((value) => value < 0),
    zero: share((value) => value === 0),
    missing: 1 - sum(rows) / (sum(tally.goodRows) + sum(tally.badRows)),
    words: wordsOf(name).split(" "),
  };
}

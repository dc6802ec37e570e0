import {
  binCounts,
  type CategoryCounts,
  type Counts,
  type NumberCounts,
  shortestBetween,
} from "@scorecard/binning/parts";
import type { VariableChoices } from "@scorecard/fit";
import { type CategoryRule, InputError, type NumberRule } from "@scorecard/runtime";
import { mapTally, pickGroups } from "@scorecard/woe/parts";
import { addCut, type Editing, replaceGroup } from "./edits";
import { ordinaryCells } from "./ruler";

/** Two bins, each with at least a tenth of the rows of the one that is split. */
const IN_TWO = { maxBins: 2, minShare: 0.1, trend: "none", minCategoryRows: 1 } as const;

const noMissing = ({ missing }: Counts): Counts["missing"] => mapTally(missing, () => new Float64Array(1));

function splitInterval(editing: Editing<NumberRule>, counts: NumberCounts, slot: number): VariableChoices {
  const { rule } = editing;
  const cells = ordinaryCells(counts, rule, rule.cuts[slot - 1], rule.cuts[slot]);
  if (cells.low.length < 2) throw new InputError("That bin holds only one value, so it cannot be split.");
  const best = binCounts(rule.column, { type: "number", ...cells, missing: noMissing(counts) }, IN_TWO)
    .rule as NumberRule;
  const middle = cells.low.length >> 1;
  return addCut(editing, best.cuts[0] ?? shortestBetween(cells.high[middle - 1], cells.low[middle]));
}

function splitGroup(editing: Editing<CategoryRule>, counts: CategoryCounts, slot: number): VariableChoices {
  const levels = editing.rule.groups[slot];
  if (levels.length < 2) throw new InputError("That bin holds only one category, so it cannot be split.");
  const places = new Map(counts.levels.map((level, i) => [level, i]));
  const tally = pickGroups(
    counts.tally,
    levels.map((level) => places.get(level) ?? -1),
  );
  const { groups } = binCounts(
    editing.rule.column,
    { type: "category", levels, tally, missing: noMissing(counts) },
    IN_TWO,
  ).rule as CategoryRule;
  const riskier = new Set(groups[1] ?? levels.slice(-1));
  return replaceGroup(editing, slot, [levels.filter((level) => !riskier.has(level)), [...riskier]]);
}

/** Splits an interval or a group where that gains the most IV, or anywhere if no place gains. */
export function splitBin({ rule, choices }: Editing, counts: Counts, slot: number): VariableChoices {
  return rule.type === "number"
    ? splitInterval({ rule, choices }, counts as NumberCounts, slot)
    : splitGroup({ rule, choices }, counts as CategoryCounts, slot);
}

import { bestPartition, categoryRule, limitsOf, orderedSlots, runIndex, withCuts } from "@scorecard/binning";
import { type Rule, slotCount, slotLabels } from "@scorecard/runtime";
import { pickGroups, regroup, sumsOf } from "@scorecard/woe";
import { columnOptions } from "../bin-column";
import { centredBins, type Feature, featureOf } from "../fit/feature";
import type { CardSettings } from "../options";
import { type Curve, coarseSlots } from "./curve";

/** A further bin must bring the card this much closer to the curve, as a chi-square. */
const BIN_COST = 0.1;

/** The runs of slots, taken in `order`, that come closest to the curve within the limits on bins. */
function closestRuns(
  curve: Curve,
  order: readonly number[],
  information: Float64Array,
  settings: CardSettings,
): number[] {
  const tally = pickGroups(curve.tally, order);
  const limits = limitsOf(tally, sumsOf(curve.tally), {
    ...columnOptions(settings, curve.column.name),
    constrained: true,
  });
  const gain = new Float64Array(runIndex(0, order.length + 1)).fill(-Infinity);
  const level = new Float64Array(gain.length);
  for (let to = 1; to <= order.length; to++) {
    let [weight, total, goods, bads] = [1e-12, 0, 0, 0];
    for (let from = to - 1; from >= 0; from--) {
      weight += information[order[from]];
      total += information[order[from]] * curve.values[order[from]];
      goods += tally.goodRows[from];
      bads += tally.badRows[from];
      if (goods + bads < limits.minRows || Math.min(goods, bads) < limits.minClassRows) continue;
      level[runIndex(from, to)] = total / weight;
      gain[runIndex(from, to)] = total ** 2 / weight;
    }
  }
  return bestPartition({ atoms: order.length, gain, level }, curve.shape, limits.maxBins, BIN_COST).edges;
}

function compressedRule(curve: Curve, information: Float64Array, settings: CardSettings): Rule {
  const { rule, values } = curve;
  const order = Array.from({ length: orderedSlots(rule) }, (_, slot) => slot);
  if (!curve.column.fine?.free || order.length < 2) return rule;
  if (rule.type === "category") order.sort((a, b) => values[a] - values[b]);
  const edges = closestRuns(curve, order, information, settings);
  if (rule.type === "number")
    return withCuts(
      rule,
      edges.map((edge) => rule.cuts[edge - 1]),
    );
  const groups = [0, ...edges].map((from, i) =>
    order
      .slice(from, edges[i])
      .flatMap((slot) => rule.groups[slot])
      .sort(),
  );
  return categoryRule(rule.column, groups);
}

/** A curve as a readable characteristic: few bins in its trend, each with the mean log-odds of its slots. */
export function compress(curve: Curve, information: Float64Array, settings: CardSettings): Feature {
  const rule = compressedRule(curve, information, settings);
  const targets = coarseSlots(curve.rule, rule);
  const means = Array.from({ length: slotCount(rule) }, () => ({ total: 0, weight: 1e-12 }));
  for (const [slot, target] of targets.entries()) {
    means[target].total += information[slot] * curve.values[slot];
    means[target].weight += information[slot];
  }
  const logOdds = means.map(({ total, weight }) => total / weight);
  return featureOf({
    name: curve.column.name,
    rule,
    ...centredBins(slotLabels(rule), regroup(curve.tally, targets, means.length), logOdds),
  });
}

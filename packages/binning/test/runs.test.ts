import { expect, test } from "vitest";
import { createRandom, range } from "../../numerics/src";
import { ivOf, sumsOf, tallyRows, woeOf } from "../../woe/src/parts";
import { readSettings } from "../src/options";
import { prebinsOf } from "../src/search/limits";
import { runIndex } from "../src/search/partition";
import { runsOver } from "../src/search/runs";

const GROUPS = 15;

/** Groups 3 and 4 are empty, group 7 has only goods and group 11 only bads. */
function tallyWith(kind) {
  const { below } = createRandom(1);
  const groups = range(600)
    .map(() => below(GROUPS))
    .filter((group) => group !== 3 && group !== 4);
  const bad = groups.map((group) => (group === 7 ? 0 : Number(group === 11 || below(40) <= group)));
  const values = Float64Array.from(groups, () => (kind === "sampling" ? (1 + below(5000)) / 97 : 1 + below(9)));
  return tallyRows(groups, GROUPS, { bad, weights: kind && { kind, values } });
}

test.each(
  [undefined, "frequency", "sampling"].flatMap((weights) =>
    [undefined, 0, 2.5].map((smoothing) => ({ weights, smoothing })),
  ),
)("the kernel gives every run the WOE and IV of woeOf and ivOf: %j", ({ weights, smoothing }) => {
  const tally = tallyWith(weights);
  const prebins = prebinsOf(tally, sumsOf(tally), readSettings({ smoothing, minShare: 0, minClassRows: 0 }));
  const { cumulative, scale } = prebins;
  const { level, gain } = runsOver(prebins, range(GROUPS - 1, 1));
  for (const to of range(GROUPS, 1)) {
    for (const from of range(to)) {
      const [good, bad] = [cumulative.good, cumulative.bad].map((totals) => totals[to] - totals[from]);
      const woe = woeOf(scale, good, bad);
      expect(Math.abs(level[runIndex(from, to)] - woe)).toBeLessThan(1e-13);
      expect(Math.abs(gain[runIndex(from, to)] - ivOf(scale, good, bad, woe))).toBeLessThan(1e-13);
    }
  }
});

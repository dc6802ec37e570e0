import { orientedCounts, type ScoreCounts } from "@scorecard/fit";
import { bisect } from "@scorecard/numerics";
import { type OddsLine, probabilityAt, safetySign } from "@scorecard/runtime";

/** Weighted goods and bads, and the bads that the card expects of them. */
export type Totals = readonly [good: number, bad: number, expected: number];

/** The totals of the scores that reach a cut-off, in O(log scores). With none, those of every score. */
export type Cumulative = (cutoff?: number) => Totals;

/** Sums from the safest score down. Expected bads need the `line` that reads a score, and are otherwise 0. */
export function cumulativeTotals(counts: ScoreCounts, badWeight = 1, line?: OddsLine): Cumulative {
  const [{ scores, tally }, sign] = [orientedCounts(counts), safetySign(counts)];
  const [goods, bads, expected] = [0, 1, 2].map(() => new Float64Array(scores.length + 1));
  for (let i = scores.length - 1; i >= 0; i--) {
    const [good, bad] = [tally.good[i], badWeight * tally.bad[i]];
    goods[i] = goods[i + 1] + good;
    bads[i] = bads[i + 1] + bad;
    if (line) expected[i] = expected[i + 1] + (good + bad) * probabilityAt(line, sign * scores[i]);
  }
  return (cutoff = -sign * Infinity) => {
    const first = bisect(0, scores.length, (i) => scores[i] >= sign * cutoff);
    return [goods[first], bads[first], expected[first]];
  };
}

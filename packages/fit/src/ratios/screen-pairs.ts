import { rankValues, sum } from "@scorecard/numerics";
import { slotCount, tidy } from "@scorecard/runtime";
import type { Additive, Residuals, Source } from "@scorecard/sample";
import { scaledResiduals } from "../regression/logistic";
import { type PairCandidate, pairCandidates } from "./candidates";
import type { Operand } from "./operand";

/** The tables of this many pairs are held at once. */
const BATCH = 500;
/** Each side of a cut holds at least this share of the information. */
const LEAST_SIDE = 0.02;

/**
 * The chi-square of the best single cut of a formula, from the residuals in the cells of its two columns. Each row
 * is given the medians of its cell, so no formula has to be computed on the rows.
 */
function bestCut(
  { gradient, curvature }: Residuals,
  [first, second]: readonly Operand[],
  { of }: PairCandidate,
): number {
  const width = slotCount(second.rule);
  const [cells, values]: number[][] = [[], []];
  for (let i = 0; i < first.medians.length; i++) {
    for (let j = 0; j < second.medians.length; j++) {
      const value = of(first.medians[i], second.medians[j]);
      if (curvature[i * width + j] === 0 || !Number.isFinite(value)) continue;
      cells.push(i * width + j);
      values.push(value);
    }
  }
  const { distinct, ranks } = rankValues(values);
  const [scores, information] = [new Float64Array(distinct.length), new Float64Array(distinct.length)];
  for (let k = 0; k < cells.length; k++) {
    scores[ranks[k]] += gradient[cells[k]];
    information[ranks[k]] += curvature[cells[k]];
  }
  const [allScores, all] = [sum(scores), sum(information)];
  let best = 0;
  for (let rank = 0, score = 0, share = 0; rank < distinct.length; rank++) {
    score += scores[rank];
    share += information[rank] / all;
    if (share > LEAST_SIDE && share < 1 - LEAST_SIDE)
      best = Math.max(best, (score - share * allScores) ** 2 / (all * share * (1 - share)));
  }
  return tidy(best, 8);
}

/** Every ratio and difference of the operands, with a rough chi-square of what it would add to a model. */
export async function screenPairs(
  source: Source,
  operands: readonly Operand[],
  model: Additive,
): Promise<(PairCandidate & { readonly chiSquare: number })[]> {
  const pairs = operands
    .flatMap((second, j) =>
      operands.slice(0, j).map((first) => ({ sides: [first, second], candidates: pairCandidates(first, second) })),
    )
    .filter(({ candidates }) => candidates.length > 0);
  const screened = [];
  for (let start = 0; start < pairs.length; start += BATCH) {
    const batch = pairs.slice(start, start + BATCH);
    const keys = batch.map(({ sides }) => sides.map(({ rule }) => rule));
    for (const [i, table] of (await scaledResiduals(source, keys, model)).entries())
      for (const candidate of batch[i].candidates)
        screened.push({ ...candidate, chiSquare: bestCut(table, batch[i].sides, candidate) });
  }
  return screened;
}

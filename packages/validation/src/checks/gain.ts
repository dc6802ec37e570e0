// What segments gain over a single card.
import { lookupOf } from "@scorecard/fit";
import { aucDifference, auc as aucOf, countRisks } from "@scorecard/metrics";
import { meanOf, normalQuantile, sum } from "@scorecard/numerics";
import { type Card, safetySign } from "@scorecard/runtime";
import { overSegments, type Source } from "@scorecard/sample";
import { joinTallies, sumsOf } from "@scorecard/woe/parts";
import type { Interval } from "./performance";

/** A segmented card's AUC less that of a single card on the same rows, by DeLong's paired test. */
export interface Gain {
  readonly segmentedAuc: number;
  readonly singleAuc: number;
  readonly gain: number;
  readonly stdError: number;
  /** At 95%. */
  readonly interval: Interval;
}

function gainOf(segmentedAuc: number, singleAuc: number, stdError: number): Gain {
  const [gain, margin] = [segmentedAuc - singleAuc, normalQuantile(0.975) * stdError];
  return { segmentedAuc, singleAuc, gain, stdError, interval: [gain - margin, gain + margin] };
}

/** The mean over folds. Their cards differ, so the variance is that within the folds or that between them, if more. */
export function meanGain(folds: readonly Gain[]): Gain {
  const mean = (key: "gain" | "segmentedAuc" | "singleAuc"): number => meanOf(folds.map((fold) => fold[key]));
  const gain = mean("gain");
  const between = sum(folds.map((fold) => (fold.gain - gain) ** 2)) / Math.max(1, folds.length - 1);
  const within = meanOf(folds.map((fold) => fold.stdError ** 2));
  return gainOf(mean("segmentedAuc"), mean("singleAuc"), Math.sqrt(Math.max(between, within) / folds.length));
}

/** Finer steps of points than this many to a doubling of the odds would only lengthen the table of pairs of scores. */
const MOST_STEPS = 200;

/** A card's points as whole numbers from 0 up, times `factor`, with the greatest sum and the sum that was taken off. */
function wholeTerms({ variables, scale }: Pick<Card, "variables" | "scale">, factor: number) {
  const unit = Math.min(10 ** scale.decimals, MOST_STEPS / scale.pdo);
  const points = variables.map(({ bins }) => bins.map((bin) => Math.round(bin.points * unit)));
  const least = points.map((each) => Math.min(...each));
  return {
    terms: variables.map((variable, v) =>
      lookupOf(
        variable,
        points[v].map((each) => (each - least[v]) * factor),
      ),
    ),
    greatest: sum(points.map((each, v) => Math.max(...each) - least[v])),
    offset: sum(least),
  };
}

/** It needs only the goods and bads at each pair of scores. A card that is absent gives every row the same score. */
export async function gainOver(source: Source, segmented?: Card, single?: Card): Promise<Gain> {
  const scale = (segmented ?? single)?.scale;
  if (!scale) return gainOf(0.5, 0.5, 0);
  const card = segmented ?? { scale, variables: [] };
  const other = wholeTerms(single ?? { scale, variables: [] }, 1);
  const width = other.greatest + 1;
  const parts = await overSegments(source, card, async (rows, own) => {
    const { terms, offset } = wholeTerms(own, width);
    const { sums, tally } = await rows.totals([...terms, ...other.terms]);
    return { tally, pairs: Array.from(sums, (both) => [Math.floor(both / width) + offset, both % width]) };
  });
  const [pairs, tally] = [parts.flatMap((part) => part.pairs), joinTallies(parts.map((part) => part.tally))];
  const [first, second] = [0, 1].map((side) => [...pairs, ...pairs].map((pair) => -safetySign(scale) * pair[side]));
  // Each class counts as its effective number of rows, by Kish.
  const { good, bad, goodSquares, badSquares } = sumsOf(tally);
  const values = [
    ...tally.good.map((each) => (each * good) / goodSquares),
    ...tally.bad.map((each) => (each * bad) / badSquares),
  ];
  const labels = {
    bad: new Uint8Array(values.length).fill(1, pairs.length),
    weights: { kind: "frequency", values },
  } as const;
  const { value, stdError } = aucDifference(first, second, labels);
  const singleAuc = aucOf(countRisks(second, labels));
  // The ranking of a share is measured against the best that is possible.
  const best = (await source.describe()).spread?.bestGini ?? 1;
  const rescaled = (area: number): number => 0.5 + (area - 0.5) / best;
  return gainOf(rescaled(singleAuc + value), rescaled(singleAuc), stdError / best);
}

import { type ScoreCounts, weightsIn } from "@scorecard/fit";
import { psi } from "@scorecard/metrics";
import { chiSquareTail, sum } from "@scorecard/numerics";
import { type Bin, type Card, numberLookup, numberRule, slotLabels, variableTitle } from "@scorecard/runtime";
import { regroup, sumsOf, type Tally, tallyOf } from "@scorecard/woe/parts";
import type { Snapshot } from "./snapshot";

/** A PSI past a limit counts only if so few rows would show it by chance less often than this. */
const SIGNIFICANCE_LEVEL = 0.001;

/** `uncertain` is a PSI past a limit on too few rows to tell it from chance. A segment has `no baseline` of its own. */
export type DriftStatus = "stable" | "uncertain" | "watch" | "shifted" | "no baseline";

export interface PsiLimits {
  readonly watchPsi: number;
  readonly maxPsi: number;
}

/** What new rows are compared with. Counts are weighted. */
export interface Baseline {
  readonly rows: number;
  readonly bins: readonly (readonly number[])[];
  readonly bands: readonly { readonly from?: number; readonly count: number }[];
  /** Of a segmented card: the score bands of each segment. */
  readonly segments?: readonly Baseline["bands"][];
}

export interface ShareShift {
  readonly label: string;
  /** Its share of the baseline, and of the new rows. */
  readonly expected: number;
  readonly actual: number;
  /** What it adds to the PSI. */
  readonly psi: number;
  /** It has rows on one side only, and counts as half a row on the other. */
  readonly empty: boolean;
}

interface Stability<Part> {
  readonly psi: number;
  readonly status: DriftStatus;
  readonly bins: readonly Part[];
}

export interface VariableDrift extends Stability<ShareShift & Pick<Bin, "points" | "flag">> {
  readonly name: string;
  /** The change in its mean points. */
  readonly pointsShift: number;
}

/** A segment's share of the rows, and the drift among its own. One with no rows on either side has only its shares. */
export interface SegmentDrift
  extends Pick<ShareShift, "expected" | "actual">,
    Partial<Omit<Stability<ShareShift>, "bins">> {
  readonly name: string;
  /** The change in its own mean score. */
  readonly meanShift?: number;
}

/** The change in a segmented card's mean score, split as in Kitagawa's decomposition. */
export interface Mix extends Omit<Stability<ShareShift>, "bins"> {
  /** What the change in the segments' shares does, at the baseline's mean score in each. */
  readonly mixShift: number;
  /** What the changes within the segments do, at their new shares. */
  readonly withinShift: number;
  readonly segments: readonly SegmentDrift[];
}

/** The name under which the shares of a card's segments are listed among its variables. */
export const MIX = "(mix of segments)";

/** The stability of the score and of each variable. */
export interface Drift extends Omit<Stability<ShareShift>, "bins"> {
  readonly bands: readonly ShareShift[];
  readonly rows: number;
  readonly meanScore: number;
  /** The change in the mean score: the sum of every `pointsShift`. */
  readonly meanShift: number;
  readonly variables: readonly VariableDrift[];
  readonly mix?: Mix;
}

const sharesOf = (counts: readonly number[]): number[] => {
  const total = sum(counts);
  return counts.map((count) => count / total || 0);
};

/** Kish's effective number of rows, which is the real number without sampling weights. */
export function effectiveRows(tally: Tally): number {
  const { good, bad, goodRows, badRows, goodSquares, badSquares } = sumsOf(tally);
  // The squares of shares are scaled by their dispersion, which says nothing of where rows fall.
  return Math.min(goodRows + badRows, (good + bad) ** 2 / (goodSquares + badSquares));
}

/** With no drift, PSI × nm / (n + m) is close to chi-square for samples of n and m rows. */
function stabilityOf(
  labels: readonly string[],
  before: readonly number[],
  rows: number,
  after: Tally,
  limits: PsiLimits,
): Stability<ShareShift> {
  const [expected, actual] = [sharesOf(before), sharesOf(weightsIn(after))];
  const newRows = effectiveRows(after);
  if (!(rows > 0 && newRows > 0)) {
    const bins = labels.map((label, i) => ({ label, expected: expected[i], actual: actual[i], psi: 0, empty: true }));
    return { psi: 0, status: "no baseline", bins };
  }
  const index = psi(
    expected.map((share) => share * rows),
    actual.map((share) => share * newRows),
  );
  const degrees = Math.max(1, labels.filter((_, i) => expected[i] + actual[i] > 0).length - 1);
  const isSignificant = chiSquareTail(index.psi / (1 / rows + 1 / newRows), degrees) < SIGNIFICANCE_LEVEL;
  const level = index.psi > limits.maxPsi ? "shifted" : index.psi > limits.watchPsi ? "watch" : "stable";
  return {
    psi: index.psi,
    status: isSignificant || level === "stable" ? level : "uncertain",
    bins: labels.map((label, i) => ({
      label,
      expected: expected[i],
      actual: actual[i],
      psi: index.parts[i],
      empty: index.empty.includes(i),
    })),
  };
}

function scoreStability(
  { bands, rows }: Pick<Baseline, "bands" | "rows">,
  scores: ScoreCounts,
  limits: PsiLimits,
): Stability<ShareShift> {
  const cuts = bands.slice(1).map((band) => band.from as number);
  const rule = numberRule("", cuts);
  const labels = slotLabels(rule).slice(0, -1);
  const after = regroup(scores.tally, Array.from(scores.scores, numberLookup(rule)), bands.length);
  return stabilityOf(
    labels,
    bands.map((band) => band.count),
    rows,
    after,
    limits,
  );
}

const shareOfRows = (before: readonly (readonly { readonly count: number }[])[]): number[] =>
  sharesOf(before.map((bands) => sum(bands.map((band) => band.count))));

/** The shares of a card's segments as one more variable, whose points are their mean scores in the baseline. */
function mixOf(
  card: Card,
  baseline: Baseline,
  snapshot: Snapshot,
  within: readonly VariableDrift[],
  limits: PsiLimits,
) {
  const [names, bands] = [(card.segments ?? []).map(({ name }) => name), baseline.segments ?? []];
  const after = tallyOf(snapshot.segments.map(({ tally }) => sumsOf(tally)));
  const { bins: shares, ...stability } = stabilityOf(names, shareOfRows(bands), baseline.rows, after, limits);
  const bins = shares.map((share) => {
    const own = within.filter((_, v) => card.variables[v].segment === share.label).flatMap((each) => each.bins);
    const weight = share.expected > 0 ? "expected" : "actual";
    return {
      ...share,
      points: sum(own.map((bin) => bin[weight] * bin.points)),
      now: sum(own.map((bin) => bin.actual * bin.points)),
    };
  });
  const mixShift = sum(bins.map(({ actual, expected, points }) => (actual - expected) * points));
  const segments = bins.map(({ label: name, expected, actual, points, now }, s): SegmentDrift => {
    if (expected === 0 || actual === 0) return { name, expected, actual };
    const own = { bands: bands[s], rows: baseline.rows * expected };
    const { psi, status } = scoreStability(own, snapshot.segments[s], limits);
    return { name, expected, actual, psi, status, meanShift: now - points };
  });
  const mix: Mix = { ...stability, mixShift, withinShift: sum(within.map((each) => each.pointsShift)), segments };
  const variable = { name: MIX, pointsShift: mixShift, ...stability, bins: bins.map(({ now: _, ...bin }) => bin) };
  return { mix, variable };
}

/**
 * A score is a sum of points, so the shift in its mean is the sum of the shifts in each variable's mean points. A
 * segment's variable is compared on that segment's rows, and moves the mean by their share.
 */
export function driftOf(card: Card, baseline: Baseline, snapshot: Snapshot, limits: PsiLimits): Drift {
  const before = shareOfRows(baseline.segments ?? [baseline.bands]);
  const after = sharesOf(snapshot.segments.map(({ tally }) => sum(weightsIn(tally))));
  const within = card.variables.map((variable, v): VariableDrift => {
    const lines = variable.bins;
    const s = card.segments?.findIndex(({ name }) => name === variable.segment) ?? 0;
    const labels = lines.map((line) => line.label);
    const stability = stabilityOf(labels, baseline.bins[v], baseline.rows * before[s], snapshot.bins[v], limits);
    const bins = stability.bins.map((bin, b) => ({ ...bin, points: lines[b].points, flag: lines[b].flag }));
    const shift = before[s] > 0 ? sum(bins.map((bin) => (bin.actual - bin.expected) * bin.points)) : 0;
    return { name: variableTitle(variable), pointsShift: after[s] * shift + 0, ...stability, bins };
  });
  const segmented = card.segments && mixOf(card, baseline, snapshot, within, limits);
  const variables = segmented ? [segmented.variable, ...within] : within;
  const { bins: bands, ...ofScore } = scoreStability(baseline, snapshot.scores, limits);
  const { scores, tally } = snapshot.scores;
  const { goodRows, badRows } = sumsOf(tally);
  return {
    rows: goodRows + badRows,
    meanScore: sum(sharesOf(weightsIn(tally)).map((share, i) => share * scores[i])),
    meanShift: sum(variables.map((variable) => variable.pointsShift)),
    ...ofScore,
    bands,
    variables,
    mix: segmented?.mix,
  };
}

import type { CardOptions } from "@scorecard/fit";
import { type Card, oddsLine, roundPoints, safetySign, type Variable } from "@scorecard/runtime";

/**
 * The choices that are stated in points, moved from the scale of `before` to that of `after`. A cut-off or a grade keeps
 * its odds, and manual points keep their log-odds against the variable's mean. The two are the same card but for the
 * scale, each without its manual points.
 */
export function onScaleOf(
  { cutoff, referFrom, grades, variables, segments }: CardOptions,
  before: Card,
  after: Card,
): CardOptions {
  const [old, line] = [oddsLine(before), oddsLine(after)];
  const pointsRatio = old.slope / line.slope;
  // A bound stands half a step below the riskiest score that reaches it, and moves to the first score above that place.
  const [unit, newUnit] = [before, after].map(({ scale }) => safetySign(scale) * 10 ** scale.decimals);
  const moved = (score: number): number => {
    const edge = (Math.ceil(score * unit - 1e-6) - 0.5) / unit;
    const place = (old.intercept - line.intercept) / line.slope + pointsRatio * edge;
    return roundPoints(Math.ceil(place * newUnit - 1e-6) / newUnit, after.scale);
  };
  const ifGiven = (score?: number) => (typeof score === "number" ? moved(score) : score);
  const withPoints = (chosen: CardOptions["variables"], segment?: string): CardOptions["variables"] => {
    const entries = Object.entries(chosen ?? {}).map(([name, own]) => {
      const isIt = (each: Variable): boolean =>
        each.name === name && (segment === undefined || each.segment === segment);
      const [from, to] = [before, after].map((card) => card.variables.find(isIt)?.meanPoints);
      if (!own.points || from === undefined || to === undefined) return [name, own];
      const points = Object.entries(own.points).map(([label, value]) => [
        label,
        roundPoints(to + pointsRatio * (value - from), after.scale),
      ]);
      return [name, { ...own, points: Object.fromEntries(points) }];
    });
    return chosen && Object.fromEntries(entries);
  };
  return {
    cutoff: ifGiven(cutoff),
    referFrom: ifGiven(referFrom),
    grades: grades?.map((grade) => ({ ...grade, from: ifGiven(grade.from) })),
    variables: withPoints(variables),
    segments: segments?.map((own) => ({ ...own, variables: withPoints(own.variables, own.name) })),
  };
}

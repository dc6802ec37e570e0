import type { Card, Variable } from "./card";
import { MISSING_LABEL } from "./label";
import type { Value } from "./rule";
import { type Direction, safetySign } from "./scale";

/** The mean over the population of something that each bin has. */
export function meanOver<B extends { readonly count: number }>(bins: readonly B[], of: (bin: B) => number): number {
  return bins.reduce((sum, bin) => sum + bin.count * of(bin), 0) / bins.reduce((sum, bin) => sum + bin.count, 0) || 0;
}

/**
 * The rank of each bin of each variable as a reason. Ranks are distinct whole numbers, so every language orders them
 * alike, and the highest comes first. Bins below their variable's mean points are positive, ranked by that shortfall.
 * The rest are negative, ranked by the shortfall from the variable's best bin: they serve only a decline that would
 * otherwise have no reason. Shortfalls are compared to a millionth of a point, and the card's order breaks a tie.
 * Where a higher score is riskier, all of that holds for the negated points.
 */
export function reasonRanks(variables: readonly Variable[], direction: Direction = {}): number[][] {
  const sign = safetySign(direction);
  const lines = variables.flatMap(({ bins, meanPoints }, v) => {
    const best = bins.reduce((most, bin) => Math.max(most, sign * bin.points), -Infinity);
    return bins.map(({ points }, b) => {
      const belowMean = Math.max(0, Math.round(sign * (meanPoints - points) * 1e6));
      return { v, b, belowMean, belowBest: belowMean > 0 ? 0 : Math.round((best - sign * points) * 1e6) };
    });
  });
  lines.sort((x, y) => y.belowMean - x.belowMean || y.belowBest - x.belowBest);
  const adverse = lines.filter((line) => line.belowMean > 0).length;
  const ranks = variables.map((): number[] => []);
  for (const [i, { v, b }] of lines.entries()) ranks[v][b] = i < adverse ? adverse - i : adverse - i - 1;
  return ranks;
}

/** The wording of a variable as a reason, or of one of its bins. */
export const reasonText = ({ name, reason, bins }: Variable, bin?: number): string =>
  bins[bin ?? -1]?.reason ?? reason ?? name;

export const reasonCode = ({ reasonCode: code, bins }: Variable, bin?: number): string | undefined =>
  bins[bin ?? -1]?.reasonCode ?? code;

/** The wording for a row in this bin whose value is missing, or either value of a crossed variable. */
export function missingReasonText(variable: Variable, bin: number): string {
  const { label, reason } = variable.bins[bin];
  return (label === MISSING_LABEL ? reason : undefined) ?? variable.missingReason ?? reasonText(variable, bin);
}

/** The `missingReason` of a new variable, unless its author words it. */
export const defaultMissingReason = ({ rules }: Pick<Variable, "rules">): string =>
  `${rules.map((rule) => rule.column).join(" or ")} is missing`;

export const hasReasonCodes = (variables: readonly Variable[]): boolean =>
  variables.some((variable) => variable.bins.some((_, bin) => reasonCode(variable, bin) !== undefined));

export interface Reasons {
  reasons?: string[];
  /** The code of each reason, on a card that has any. */
  reasonCodes?: (string | null)[];
}

/** Gives a row's reasons from its bins. `isMissing` has, for each variable, the test of a row's values. */
export function reasonRanker(
  { variables, scale }: Pick<Card, "variables" | "scale">,
  most: number,
  isMissing: readonly ((values: ArrayLike<Value>) => boolean)[],
): (bins: ArrayLike<number>, values: ArrayLike<Value>, isDeclined: boolean, into: Reasons) => void {
  const ranks = reasonRanks(variables, scale);
  const coded = hasReasonCodes(variables);
  const left = new Float64Array(variables.length);
  return (bins, values, isDeclined, into) => {
    for (let v = 0; v < left.length; v++) left[v] = ranks[v][bins[v]];
    into.reasons = [];
    if (coded) into.reasonCodes = [];
    while (into.reasons.length < most) {
      let v = 0;
      for (let next = 1; next < left.length; next++) if (left[next] > left[v]) v = next;
      if (left[v] < 0 && !(isDeclined && into.reasons.length === 0)) break;
      into.reasons.push((isMissing[v](values) ? missingReasonText : reasonText)(variables[v], bins[v]));
      into.reasonCodes?.push(reasonCode(variables[v], bins[v]) ?? null);
      left[v] = -Infinity;
    }
  };
}

import { range } from "@scorecard/numerics";
import { correlationsOf, type Derivatives } from "@scorecard/ols";
import type { Feature } from "../encode/feature";
import type { CardSettings } from "../options/card-options";
import type { Refusal } from "../screen/refusal";
/** Of each pair of features whose WOE correlate above the limit, refuses the one with the lower IV. */
export function refuseCorrelated(
  features: readonly Feature[],
  { hessian }: Derivatives,
  { force, maxCorrelation }: CardSettings,
): Refusal[] {
  const correlations = correlationsOf(hessian, features.length + 1);
  const forced = (j: number): number => Number(force.includes(features[j].name));
  const kept: number[] = [];
  const refusals: Refusal[] = [];
  for (const j of range(features.length).sort((a, b) => forced(b) - forced(a) || features[b].iv - features[a].iv)) {
    const correlation = (other: number): number => correlations[j * features.length + other];
    const correlated = forced(j) ? undefined : kept.find((other) => Math.abs(correlation(other)) > maxCorrelation);
    if (correlated === undefined) kept.push(j);
    else {
      const reason = `correlates ${correlation(correlated).toFixed(3)} with ${features[correlated].name}`;
      refusals.push({ name: features[j].name, kind: "correlated", reason });
    }
  }
  return refusals;
}

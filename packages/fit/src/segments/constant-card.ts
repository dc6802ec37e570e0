import {
  type Card,
  oddsLine,
  pickOptions,
  type Rule,
  type Scale,
  scaleFields,
  scoreAt,
  sealCard,
  tidy,
} from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import type { CardSettings } from "../options/card-options";
import { countScores, developmentOf, type ScoreCounts } from "../scale/score-counts";
import type { PointsOn } from "../scale/score-range";

export interface Scored {
  readonly card: Card;
  readonly scores: ScoreCounts;
}

export type Scalable = Scored & { readonly pointsOn: PointsOn };

/** The card of a segment in which nothing predicts: one variable with one bin, on a column that the card reads anyway. */
export async function constantCard(
  source: Source,
  tested: Rule,
  settings: CardSettings,
): Promise<Scalable & { readonly warnings: readonly string[] }> {
  const { total, target } = await source.describe();
  const rate = settings.populationBadRate ?? total.bad / (total.good + total.bad);
  const [scale, intercept] = [pickOptions(scaleFields, settings), Math.log(rate / (1 - rate))];
  const pointsAt = (on: Scale): number => scoreAt(oddsLine({ scale: on }), rate, on);
  const points = pointsAt(scale);
  const rule: Rule =
    tested.type === "number"
      ? { ...tested, cuts: [], special: [], missing: 0, range: undefined }
      : { ...tested, groups: [], other: 0, missing: 0 };
  const bin = { label: "(any)", count: tidy(total.good + total.bad, 12), bad: tidy(total.bad, 12), woe: 0, points };
  const variables = [{ name: rule.column, meanPoints: points, rules: [rule], bins: [bin] }];
  const scores = await countScores(source, { variables, scale });
  const development = await developmentOf(source, scores);
  const style = settings.refine ? "refined" : "classic";
  return {
    card: sealCard({
      kind: "card",
      style,
      target,
      scale,
      intercept: tidy(intercept),
      variables,
      development,
      settings,
    }),
    scores,
    pointsOn: async (other) => [{ ...variables[0], bins: [{ ...bin, points: pointsAt(other) }] }],
    warnings: [`Nothing predicts the outcome, so every row gets ${points} points.`],
  };
}

/** Whether a segment's card is one that gives every row the same score. */
export const isConstant = ({ variables }: Card): boolean => variables.every(({ bins }) => bins.length === 1);

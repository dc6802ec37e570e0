// A scale that is fitted between a lowest and a highest possible score.
import { sum } from "@scorecard/numerics";
import {
  type Card,
  InputError,
  OptionError,
  optionName,
  pickOptions,
  roundPoints,
  type Scale,
  safetySign,
  scaleFields,
  tidy,
} from "@scorecard/runtime";
import type { CardSettings } from "../options/card-options";
import type { FittedModel } from "../regression/logistic";

type Scaled = Pick<Card, "variables" | "scale" | "basePoints">;
/** A fitted model's variables, with their points on any scale. */
export type PointsOn = (scale: Scale) => Promise<Card["variables"]>;
type Ends = readonly [lowest: number, highest: number];

const MOST_TRIES = 200;
const BOTH = `${optionName("minScore")} and ${optionName("maxScore")}`;

const extremes = (lists: readonly number[][], start: number): number[] =>
  [Math.min, Math.max].map((pick) => start + sum(lists.map((values) => pick(...values))));

/** The lowest and the highest score of a card, in any of its segments. */
export function possibleScores({ variables, scale, basePoints = 0 }: Scaled): number[] {
  const ends = [...new Set(variables.map(({ segment }) => segment))].flatMap((name) => {
    const own = variables.filter(({ segment }) => segment === name);
    return extremes(
      own.map(({ bins }) => bins.map((bin) => bin.points)),
      basePoints,
    );
  });
  return extremes([ends], 0).map((score) => roundPoints(score, scale));
}

export const logOddsRange = ({ features }: FittedModel, applied: Float64Array): number[] =>
  extremes(
    features.map(({ bins }, j) => bins.map((bin) => applied[j + 1] * bin.woe)),
    applied[0],
  );

/** The range that the settings ask for, if any. It refuses the options that a fitted scale cannot honour. */
export function askedRange(settings: CardSettings): Ends | undefined {
  const { minScore, maxScore, segments = [] } = settings;
  if (minScore === undefined && maxScore === undefined) return undefined;
  if (minScore === undefined || maxScore === undefined || minScore >= maxScore)
    throw new OptionError(`Give both ${BOTH}, the first below the second.`, "minScore");
  if ([minScore, maxScore].some((score) => roundPoints(score, settings) !== score))
    throw new OptionError(`${BOTH} need a higher ${optionName("decimals")}.`, "decimals");
  const fixed = (["baseScore", "pdo"] as const).find((key) => settings[key] !== scaleFields[key].default);
  if (fixed) throw new OptionError(`${BOTH} decide ${optionName(fixed)}. Give one or the other.`, fixed);
  if ([settings, ...segments].some(({ variables = {} }) => Object.values(variables).some(({ points }) => points)))
    throw new OptionError(
      `Manual points need a fixed scale. In place of ${BOTH}, give the ${optionName("baseScore")} and ${optionName("pdo")} that they led to.`,
      "variables",
    );
  return [minScore, maxScore];
}

/** The scale that takes the least and the greatest log-odds of bad to the ends of a range. */
function scaleBetween([least, most]: readonly number[], [lowest, highest]: readonly number[], given: Scale): Scale {
  const factor = (highest - lowest) / (most - least);
  const [sign, riskiest] = [safetySign(given), safetySign(given) > 0 ? lowest : highest];
  const baseScore = riskiest + sign * factor * (most + Math.log(given.baseOdds));
  return { ...given, baseScore: tidy(baseScore, 6), pdo: tidy(factor * Math.LN2, 5) };
}

/**
 * The card that `pointsOn` makes on the scale of the settings, given its least and greatest log-odds of bad. Rounding and
 * blind spots move the ends of a range, so its scale is corrected by a damped fixed-point iteration until they are met.
 * Failing that, it is the widest inside them.
 */
export async function onScale(logOdds: readonly number[], settings: CardSettings, pointsOn: PointsOn): Promise<Scaled> {
  const given = pickOptions(scaleFields, settings);
  const wanted = askedRange(settings);
  if (!wanted) return { scale: given, variables: await pointsOn(given) };
  const unit = 10 ** -given.decimals;
  let aim: readonly number[] = wanted;
  let best: (Scaled & { width: number }) | undefined;
  for (let tries = 1; tries <= MOST_TRIES && aim[0] < aim[1]; tries++) {
    const scale = scaleBetween(logOdds, aim, given);
    const scaled = { scale, variables: await pointsOn(scale) };
    const ends = possibleScores(scaled);
    const [lowest, highest] = ends;
    if (lowest === wanted[0] && highest === wanted[1]) return scaled;
    if (lowest >= wanted[0] && highest <= wanted[1] && highest - lowest > (best?.width ?? 0))
      best = { ...scaled, width: highest - lowest };
    // A little noise, from a Weyl sequence, keeps the iteration out of cycles.
    const noise = (end: number): number => unit * (((tries * [Math.SQRT2, Math.LN2][end]) % 1) - 0.5);
    const damping = Math.min(1, (aim[1] - aim[0]) / (highest - lowest)) / 2;
    aim = aim.map((score, end) => score + damping * (wanted[end] - ends[end]) + noise(end));
  }
  if (best) return { scale: best.scale, variables: best.variables };
  throw new InputError(
    `The card does not fit between ${BOTH}. Widen them, or raise ${optionName("decimals")}.`,
    "decimals",
  );
}

/** A refit keeps the meaning of a score, and so of the policy, or else the range. It cannot keep both. */
export function outsideRange(card: Card, parent: Card): string[] {
  if (card.policy && card.scale.pdo !== parent.scale.pdo)
    return ["The scale was fitted anew, so the cut-off and the grades stand for other risks than before."];
  const { minScore = -Infinity, maxScore = Infinity } = card.settings as Partial<CardSettings>;
  const [lowest, highest] = possibleScores(card);
  if (lowest >= minScore && highest <= maxScore) return [];
  return [
    `Each score keeps its odds, so scores now run from ${lowest} to ${highest}. To fit the scale between ${minScore} and ${maxScore} again, give ${BOTH}.`,
  ];
}

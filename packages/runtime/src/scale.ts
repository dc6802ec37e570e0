import { type Infer, shape } from "./shape";

export const scaleFields = {
  baseScore: shape.number("The score at the base odds.", { default: 600, minimum: -1e6, maximum: 1e6 }),
  baseOdds: shape.number("Goods for each bad at the base score.", { default: 50, minimum: 1e-6, maximum: 1e6 }),
  pdo: shape.number("Points to double the odds.", { default: 20, minimum: 0.01, maximum: 1e5 }),
  decimals: shape.integer("Decimal places of points.", { default: 0, minimum: 0, maximum: 6 }),
  higherIs: shape.optional(shape.choice("What a higher score means. Default: safer.", ["safer", "riskier"])),
};

export const scaleShape = shape.object("How log-odds become points.", scaleFields);

export const oddsLineShape = shape.object("The log-odds of bad are intercept + slope × score.", {
  intercept: shape.number("The log-odds at a score of 0."),
  slope: shape.number("The change in log-odds for each point. It is negative where higher is safer."),
});

export type Scale = Infer<typeof scaleShape>;
export type OddsLine = Infer<typeof oddsLineShape>;

export type Direction = Pick<Scale, "higherIs">;

/** 1 where a higher score is safer, and −1 where it is riskier. Points times this rise with safety. */
export const safetySign = ({ higherIs }: Direction): 1 | -1 => (higherIs === "riskier" ? -1 : 1);

/** Whether a score is at least as safe as a cut-off or a grade's bound. */
export const reaches = ({ higherIs }: Direction, score: number, bound: number): boolean =>
  higherIs === "riskier" ? score <= bound : score >= bound;

export const riskiestPoints = (direction: Direction, points: readonly number[]): number =>
  points.reduce((riskiest, each) => (reaches(direction, each, riskiest) ? riskiest : each));

/** How a score is read back: through a calibration if there is one, or else through the scale. */
export function oddsLine({ scale, calibration }: { readonly scale: Scale; readonly calibration?: OddsLine }): OddsLine {
  if (calibration) return calibration;
  const slope = (-safetySign(scale) * Math.LN2) / scale.pdo;
  return { intercept: -Math.log(scale.baseOdds) - slope * scale.baseScore, slope };
}

/** The probability that has these log-odds. */
export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** The probability of bad at a score. */
export function probabilityAt({ intercept, slope }: OddsLine, score: number): number {
  return logistic(intercept + slope * score);
}

/** The score, to the scale's decimals, that is nearest to a probability of bad. */
export function scoreAt({ intercept, slope }: OddsLine, probability: number, scale: Scale): number {
  return roundPoints((Math.log(probability / (1 - probability)) - intercept) / slope, scale);
}

/** Rounds points to the scale's decimals, which also removes the floating-point error of a sum of such points. */
export function roundPoints(points: number, { decimals }: Scale): number {
  return decimals === 0 ? Math.round(points) + 0 : Math.round(points * 10 ** decimals) / 10 ** decimals + 0;
}

/** Whether a card's scores can be read as probabilities. */
export const hasOdds = (card: { readonly oddsUnknown?: boolean; readonly calibration?: OddsLine }): boolean =>
  !card.oddsUnknown || card.calibration !== undefined;

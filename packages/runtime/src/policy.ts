import { conditionShape } from "./condition";
import { optionName } from "./errors";
import {
  type Direction,
  type OddsLine,
  oddsLine,
  probabilityAt,
  reaches,
  roundPoints,
  type Scale,
  scoreAt,
} from "./scale";
import { type Infer, shape } from "./shape";

const ruleShape = shape.object("A policy rule.", {
  reason: shape.text("The reason that the row is given."),
  when: shape.list("Conditions that must all hold.", conditionShape, { minItems: 1 }),
});

/** What a lender does with a score. A config file sets it, and the model carries it to production. */
export const policyFields = {
  cutoff: shape.optional(shape.number("The riskiest score that is accepted.")),
  referFrom: shape.optional(shape.number(`Scores from this to ${optionName("cutoff")} are referred, not declined.`)),
  grades: shape.optional(
    shape.list(
      "The master scale, safest first. A score takes the first grade that it reaches.",
      shape.object("A grade.", {
        name: shape.text("Its name."),
        from: shape.optional(shape.number("Its riskiest score. The last grade has none.")),
        maxPd: shape.optional(
          shape.number("Its highest probability of bad, from which its riskiest score is computed.", {
            exclusiveMinimum: 0,
            maximum: 1,
          }),
        ),
      }),
      { minItems: 1 },
    ),
  ),
  decline: shape.optional(
    shape.list("Rules that decline a row instead of scoring it. The first that holds gives the reason.", ruleShape),
  ),
  refer: shape.optional(
    shape.list(
      "Rules that refer a row to a person instead of scoring it. The first that holds gives the reason.",
      ruleShape,
    ),
  ),
};

export const policyShape = shape.object("What is done with a score.", policyFields);

export type Policy = Infer<typeof policyShape>;
export type PolicyRule = Infer<typeof ruleShape> & {
  readonly decision: "decline" | "refer";
  /** Whether it stands in for a stated rule on rows with an input out of range. */
  readonly isGuard?: boolean;
};

/** The `referral` of a row that is referred for its score. */
export const BAND_REFERRAL = "Score in the referral band";

/** A policy's rules in the order in which they are tried: those that decline come first. */
export const policyRules = (policy: Policy = {}): PolicyRule[] =>
  (["decline", "refer"] as const).flatMap((decision) =>
    (policy[decision] ?? []).map((rule) => ({ ...rule, decision })),
  );

/** The grade of a score on a master scale. */
export function gradeOf(grades: NonNullable<Policy["grades"]>, score: number, direction: Direction): string {
  let i = 0;
  while (!reaches(direction, score, grades[i].from ?? score)) i++;
  return grades[i].name;
}

/** The riskiest score that the scale can give whose probability of bad is at most `pd`. */
function scoreWithin(pd: number, line: OddsLine, scale: Scale): number {
  const nearest = scoreAt(line, pd, scale);
  const safer = roundPoints(nearest - Math.sign(line.slope) * 10 ** -scale.decimals, scale);
  return probabilityAt(line, nearest) <= pd ? nearest : safer;
}

/** A card's policy, with the scores of the grades that are given as probabilities computed from how it now reads a score. */
export function gradedPolicy(card: Parameters<typeof oddsLine>[0] & { readonly policy?: Policy }): Policy | undefined {
  const { policy, scale } = card;
  if (!policy?.grades) return policy;
  const grades = policy.grades.map((grade) => {
    const { maxPd } = grade;
    if (maxPd === undefined) return grade;
    return { ...grade, from: maxPd < 1 ? scoreWithin(maxPd, oddsLine(card), scale) : undefined };
  });
  return { ...policy, grades };
}

const RESULTS = ["grade", "decision", "referral", "denial"] as const;

/** The results that a policy adds to a score, in the order in which files and exports give them. */
export function policyResults(policy: Policy = {}): (typeof RESULTS)[number][] {
  const { grades, cutoff, referFrom, decline = [], refer = [] } = policy;
  const has = {
    grade: grades,
    decision: cutoff !== undefined || policyRules(policy).length > 0,
    referral: refer.length > 0 || referFrom !== undefined,
    denial: decline.length > 0 || cutoff !== undefined,
  };
  return RESULTS.filter((name) => has[name]);
}

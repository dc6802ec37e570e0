import { giniOf } from "@scorecard/metrics";
import { type Card, type Given, readOptions, shape } from "@scorecard/runtime";

import { type Monitoring, monitorCard, monitorFields } from "../production/monitor";
import { periodsOf } from "../production/periods";
import { snapshotsBy } from "../production/snapshot";
import { countScores, type ScoreCounts } from "../scores";
import type { Source } from "../source/source";
import type { Against } from "./against";
import type { Check } from "./check";
import { checksOf, type Findings, redWarnings } from "./checks";
import { type CutoffRow, cutoffApproving, cutoffsIn, cutoffTable, USUAL_APPROVAL } from "./cutoffs";
import { groupResults } from "./groups";
import { type CheckSettings, checkFields, cutoffField, settleChecks } from "./options";
import { performanceOf } from "./performance";
import type { Split } from "./split-checks";
import { type VariableResult, variableResults } from "./variables";
import { type Verdict, worstOf } from "./verdict";

export const validationFields = {
  by: shape.optional(shape.text("A column of dates, periods or segments, each of which is validated too.")),
  every: monitorFields.every,
  cutoff: cutoffField,
  developmentGini: shape.optional(
    shape.number("The Gini that the card was approved with. Default: that of its training rows.", {
      exclusiveMinimum: 0,
      maximum: 1,
    }),
  ),
  ...checkFields,
};

/** Periods of dates are labelled so, and so are periods such as 202407 and 2024Q3. */
const STARTS_WITH_YEAR = /^(19|20)\d\d(\d\d|\D.*)?$/;

/** A card on one sample. */
export interface Assessment extends Findings {
  readonly scores: ScoreCounts;
  readonly dataHash?: string;
}

export interface Validation extends Assessment {
  readonly model: string;
  readonly variables: readonly VariableResult[];
  readonly cutoff?: number;
  readonly cutoffs: readonly CutoffRow[];
  readonly settings: CheckSettings;
  readonly checks: readonly Check[];
  readonly verdict: Verdict;
  readonly warnings: readonly string[];
}

/** Drift needs the counts of development, which an imported card may lack. */
async function driftIn(
  card: Card,
  source: Source,
  { limits }: CheckSettings,
  split = {},
): Promise<Monitoring | undefined> {
  return (
    card.development && monitorCard(card, source, { ...split, watchPsi: limits.psi.amber, maxPsi: limits.psi.red })
  );
}

/** Ranking, calibration and stability, from a few sums. Policy rules play no part: every row is scored. */
export async function assess(
  card: Card,
  source: Source,
  settings: CheckSettings,
  split?: Pick<Given<typeof monitorFields>, "by" | "every">,
): Promise<Assessment & { variables: VariableResult[]; drift?: Monitoring }> {
  const scores = await countScores(source, card);
  return {
    scores,
    dataHash: (await source.describe()).dataHash,
    ...performanceOf(card, scores, settings),
    variables: await variableResults(card, source, settings),
    drift: await driftIn(card, source, settings, split),
  };
}

/** Checks a card on labelled rows, in memory or in a database. `against` is what `compareWith` found on them. */
export async function validateCard(
  card: Card,
  source: Source,
  options: Given<typeof validationFields> = {},
  against?: Against,
): Promise<Validation> {
  const given = readOptions(validationFields, options);
  const { by, every, cutoff = card.policy?.cutoff } = given;
  const settings = settleChecks(given);

  const assessment = await assess(card, source, settings, { by, every });
  const { scores, drift } = assessment;

  async function splitBy(column: string): Promise<Split> {
    const periods = await periodsOf(source, column, every);
    const psis = new Map(drift?.periods.map(({ period, psi }) => [period, psi]));
    const groups = (await snapshotsBy(source, card, periods))
      .map((snapshot, i) => ({ name: periods.labels[i], scores: snapshot.scores, psi: psis.get(periods.labels[i]) }))
      .filter((group) => group.scores.scores.length > 0);
    const used = cutoff ?? cutoffApproving(scores, USUAL_APPROVAL);
    return {
      by: column,
      isPeriods: periods.labels.slice(0, -1).every((label) => STARTS_WITH_YEAR.test(label)),
      cutoff: used,
      isAssumed: cutoff === undefined,
      groups: groupResults(card, groups, scores, used, settings),
    };
  }

  const findings = {
    ...assessment,
    developmentGini: given.developmentGini ?? (card.development && giniOf(card.development.auc)),
    against,
    split: by === undefined ? undefined : await splitBy(by),
  };
  const checks = checksOf(findings, settings.limits);
  return {
    model: card.id,
    verdict: worstOf(checks.map((check) => check.verdict)),
    checks,
    ...findings,
    cutoff,
    cutoffs: cutoffTable(scores, cutoffsIn([scores], cutoff), settings),
    settings,
    warnings: redWarnings(checks),
  };
}

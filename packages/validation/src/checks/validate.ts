import type { ScoreCounts } from "@scorecard/fit";
import { type Card, type Given, readOptions, shape } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { type Monitoring, monitorFields, monitoringOf } from "../monitor/monitor";
import { arePeriods } from "../monitor/periods";
import { type PeriodSnapshot, snapshotOf, snapshotsBy } from "../monitor/snapshot";
import type { Against } from "./against";
import type { Check } from "./check";
import { checksOf, type Findings, redWarnings } from "./checks";
import { type CutoffRow, cutoffApproving, cutoffsIn, cutoffTable, USUAL_APPROVAL } from "./cutoffs";
import { expectedGini } from "./expected-gini";
import { groupResults } from "./groups";
import { type CheckSettings, checkFields, cutoffField, settleChecks } from "./options";
import { performanceOf } from "./performance";
import { unruledRows } from "./rules";
import { segmentResults } from "./segments";
import type { Split } from "./split-checks";
import { type VariableResult, variableResults } from "./variables";
import { type Verdict, worstOf } from "./verdict";

export const validationFields = {
  by: shape.optional(shape.text("A column of dates, periods or segments, each of which is validated too.")),
  every: monitorFields.every,
  cutoff: cutoffField,
  developmentGini: shape.optional(
    shape.number("The Gini that the card was approved with. Default: its training Gini less the estimated optimism.", {
      exclusiveMinimum: 0,
      maximum: 1,
    }),
  ),
  ...checkFields,
};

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

/**
 * Ranking, calibration and stability, from three passes. Policy rules play no part: every row is scored. Drift needs
 * the counts of development, which an imported card may lack.
 */
export async function assess(
  card: Card,
  source: Source,
  settings: CheckSettings,
  { by, periods = [] }: { readonly by?: string; readonly periods?: readonly PeriodSnapshot[] } = {},
): Promise<Assessment & { variables: VariableResult[]; drift?: Monitoring }> {
  const whole = await snapshotOf(source, card);
  const { amber: watchPsi, red: maxPsi } = settings.limits.psi;
  return {
    scores: whole.scores,
    dataHash: (await source.describe()).dataHash,
    ...performanceOf(card, whole.scores, settings),
    segments: segmentResults(card, whole.segments, settings),
    variables: await variableResults(card, source, whole.bins, settings),
    drift: card.development && monitoringOf(card, { whole, periods }, { by, watchPsi, maxPsi }),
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
  const settings = { ...settleChecks(given), ...(card.target?.outcome && { isShare: true }) };

  const periods = by === undefined ? [] : await snapshotsBy(source, card, by, every);
  const assessment = await assess(card, source, settings, { by, periods });
  const { scores, drift } = assessment;

  async function splitBy(column: string): Promise<Split> {
    const rest = await unruledRows(source, card);
    const left = rest === source ? periods : await snapshotsBy(source, card, column, every, rest);
    const groups = periods.map(({ period, scores }, i) => {
      const unruled = left.find((each) => each.period === period)?.scores;
      return { name: period, scores, unruled, psi: drift?.periods[i].psi };
    });
    const used = cutoff ?? cutoffApproving(scores, USUAL_APPROVAL);
    return {
      by: column,
      isPeriods: arePeriods(column, periods),
      cutoff: used,
      isAssumed: cutoff === undefined,
      hasRules: rest !== source,
      groups: groupResults(card, groups, scores, used, settings),
    };
  }

  const findings = {
    ...assessment,
    developmentGini: given.developmentGini ?? expectedGini(card),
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

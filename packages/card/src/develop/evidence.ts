import type { Context } from "@scorecard/numerics";
import { type Card, oddsLine } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import {
  type About,
  type Assessment,
  ageChecks,
  assess,
  badWeightOf,
  type Check,
  type CheckSettings,
  type CrossValidation,
  type CutoffRow,
  checksOf,
  cutoffsIn,
  cutoffTable,
  type Decision,
  type Fairness,
  type FairnessSettings,
  fairnessChecks,
  fairnessOf,
  gainOver,
  performanceOf,
  redWarnings,
  segmentResults,
  singleCard,
} from "@scorecard/validation";
import { lendingFigures, type WholeRows, wholeTraining, withReadableRules } from "../lending";
import type { BuiltCard } from "./build";
import { type Plan, rejectsOf } from "./plan";

export const SAMPLE_NAMES = {
  training: "Training",
  crossValidated: "Cross-validated",
  test: "Test",
  outOfTime: "Out of time",
} as const;

export type SampleKind = keyof typeof SAMPLE_NAMES;

export interface SampleEvidence extends Assessment {
  readonly kind: SampleKind;
  readonly name: string;
  /** By score alone. The cross-validated sample has no money, since its rows are scored by other cards. */
  readonly cutoffs: readonly CutoffRow[];
  /** What the card's rules and cut-off do, if it has any. */
  readonly decisions?: readonly Decision[];
  /** The training rows have none, since a card cannot fail on the rows that made it. */
  readonly checks: readonly Check[];
}

export type EvidenceSettings = CheckSettings & FairnessSettings & About;

/** How a fitted card does on its own rows and on rows that it has not seen. */
export interface Evidence {
  /** The training rows first. */
  readonly samples: readonly SampleEvidence[];
  /** The first sample that the card has not seen. It is the training rows only if they are too few to cross-validate. */
  readonly headline: SampleEvidence;
  readonly crossValidation?: CrossValidation;
  /** The sample of the figures of fair lending: the first that was held back, or else the training rows. */
  readonly compared: SampleEvidence;
  readonly fairness: readonly Fairness[];
  readonly settings: EvidenceSettings;
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

/** The card as it reads scores for rows that were sampled as its training rows were. */
function atSampleRate(card: Card): Card {
  const { intercept, slope } = oddsLine(card);
  const settings = { ...card.settings, populationBadRate: undefined };
  return { ...card, settings, calibration: { intercept: intercept - Math.log(badWeightOf(card)), slope } };
}

function crossValidatedAssessment(
  card: Card,
  { scores, gini, ks, segments, gain }: CrossValidation,
  settings: CheckSettings,
): Assessment {
  const area = (value: number): number => (value + 1) / 2;
  // Ranking is the mean over the folds: pooling scores of different cards would blur it. Calibration is that of the
  // folds' cards, on rows that are not independent of each other, which is too little to fail this card on.
  return {
    scores,
    ...performanceOf(card, scores, { ...settings, tolerance: Infinity }),
    segments: segments && segmentResults(card, segments, { ...settings, tolerance: Infinity }),
    gain,
    auc: area(gini.value),
    aucInterval: [area(gini.low), area(gini.high)],
    gini: gini.value,
    giniInterval: [gini.low, gini.high],
    ks,
  };
}

/** Gathers all that the report shows of a card's performance. It asks its sources for sums only. */
export async function gatherEvidence(
  { fit, measures, ages }: BuiltCard,
  plan: Plan,
  settings: EvidenceSettings,
  folded: CrossValidation | undefined,
  context: Context,
): Promise<Evidence> {
  const card = atSampleRate(fit.card);
  const assessed: [SampleKind, Assessment][] = [];
  const isCompared = card.segments && (plan.test ?? plan.outOfTime);
  const single = isCompared && (await singleCard(plan.training, plan.settings, context, rejectsOf(plan)));
  for (const kind of ["training", "test", "outOfTime"] as const) {
    context.onProgress?.({ stage: "Assessing the samples", done: 0, total: 1 });
    const source = plan[kind];
    if (!source) continue;
    const gain = isCompared && kind !== "training" ? await gainOver(source, card, single) : undefined;
    assessed.push([kind, { ...(await assess(card, source, settings)), gain }]);
  }
  if (folded) assessed.push(["crossValidated", crossValidatedAssessment(card, folded, settings)]);

  const cutoffs = cutoffsIn(
    assessed.map(([, { scores }]) => scores),
    card.policy?.cutoff,
  );
  const economics = { ...settings, badWeight: badWeightOf(fit.card) };
  const rowsOf = (kind: Exclude<SampleKind, "crossValidated">): WholeRows =>
    kind === "training" ? wholeTraining(plan, context) : { source: plan[kind] as Source, sample: plan.samples?.[kind] };
  const comparedKind = (["test", "outOfTime"] as const).find((kind) => plan[kind]) ?? "training";
  const compared = { source: rowsOf(comparedKind).source, training: plan.training };
  const hidden = plan.inDatabase?.columns ?? plan.account.barred.filter(({ unsafe }) => unsafe);
  const ruled = await withReadableRules(card, rowsOf(comparedKind), hidden);
  const fairness = await fairnessOf(ruled, compared, { ...economics, cutoff: card.policy?.cutoff });
  // With nothing held back, these stand among the cross-validated checks, so each names its own rows.
  const ofGroups = fairnessChecks(fairness, settings.limits).map((check) =>
    comparedKind === "training" ? { ...check, finding: `${check.finding}, on the training rows` } : check,
  );
  const ofLending = [...ofGroups, ...ageChecks(ages, settings.limits)];
  const samples: SampleEvidence[] = [];
  const said = new Set<string>();
  for (const [kind, assessment] of assessed) {
    const findings = { ...assessment, developmentGini: assessed[0][1].gini, against: measures[kind]?.against };
    // How scores crowd into grades is a fact of this card, which the folds' cards do not tell.
    const applies = ({ name }: Check): boolean => kind !== "crossValidated" || name !== "concentration";
    const checks = kind === "training" ? [] : checksOf(findings, settings.limits).filter(applies);
    const byScore = cutoffTable(assessment.scores, cutoffs, economics);
    const { notes = [], ...lending } =
      kind === "crossValidated"
        ? { cutoffs: byScore }
        : await lendingFigures(fit.card, rowsOf(kind), byScore, economics, hidden);
    for (const note of notes) said.add(note);
    if (kind === (assessed[1] ?? assessed[0])[0]) checks.push(...ofLending);
    samples.push({ kind, name: SAMPLE_NAMES[kind], ...findings, ...lending, checks });
  }
  const warnings = samples.flatMap(({ name, checks }) => redWarnings(checks).map((warning) => `${name}: ${warning}`));
  if (samples.length === 1)
    warnings.push("There are too few goods or bads to cross-validate, so every figure is optimistic.");
  return {
    samples,
    headline: samples[1] ?? samples[0],
    crossValidation: folded,
    compared: samples.find(({ kind }) => kind === comparedKind) as SampleEvidence,
    fairness,
    settings,
    notes: [...said],
    warnings,
  };
}

import {
  type CardFit,
  countScores,
  fitScorecard,
  NothingPredicts,
  notesOnElderly,
  type ScoreCounts,
} from "@scorecard/fit";
import type { Context } from "@scorecard/numerics";
import {
  type Card,
  OptionError,
  oddsLine,
  optionName,
  percent,
  quote,
  readOptions,
  sealCard,
} from "@scorecard/runtime";
import { type Barred, groupsOf, guardFormulas, type Samples, type Waterfall } from "@scorecard/sample";
import {
  type Against,
  type AgeFinding,
  bookOf,
  type CrossValidation,
  checkFairness,
  compareWith,
  crossValidate,
  type Discrimination,
  discriminationOf,
  type EvidenceOptions,
  evidenceFields,
  foldIvs,
  ruleRangesOf,
  settleChecks,
  settlePolicy,
} from "@scorecard/validation";
import { sumsOf } from "@scorecard/woe/parts";
import { checkedAges, uncheckedAges } from "../ages";
import type { Comparison } from "../compare/compare";
import type { ShareComparison } from "../compare/compare-shares";
import { guardFormulasIn } from "../data/database";
import { recorded } from "../data/options";
import { hasGroups } from "../data/source";
import { refuseLendingForShare, wholeTraining } from "../lending";
import { type Evidence, gatherEvidence, type SampleKind } from "./evidence";
import { type HeldBack, type Plan, rejectsOf, withRatios } from "./plan";

export interface Measured extends Discrimination {
  readonly rows: number;
  readonly against?: Against;
}

/** What was taken as bad, and its weighted share of the training rows. */
export interface Outcome {
  readonly target: string;
  readonly bad: readonly string[];
  readonly rows: number;
  readonly badRows: number;
  readonly badRate: number;
  /** For an outcome that is a share, `badRate` is its mean. */
  readonly isShare?: boolean;
}

/** Such as: A loan is bad where "status" is "late". That is 120 of the 3000 training rows, a bad rate of 4.0%. */
export function outcomeInWords({ target, bad, rows, badRows, badRate, isShare }: Outcome): string {
  const rate = percent(badRate);
  if (isShare) return `The outcome ${quote(target)} is a share from 0 to 1. Its mean on the training rows is ${rate}.`;
  const kind = rate === percent(badRows / rows) ? "bad rate" : "weighted bad rate";
  return `A loan is bad where ${quote(target)} is ${bad.map(quote).join(" or ")}. That is ${badRows} of the ${rows} training rows, a ${kind} of ${rate}.`;
}

/** A card, with the account of its rows and how it ranks each sample. */
export interface BuiltCard {
  readonly fit: CardFit;
  readonly outcome: Outcome;
  readonly measures: { readonly training: Measured } & Partial<Record<SampleKind, Measured>>;
  readonly waterfall?: Waterfall;
  readonly testWaterfall?: Waterfall;
  readonly rejectWaterfall?: Waterfall;
  /** The columns that the definition bars. */
  readonly setAside: readonly Barred[];
  /** For each column of ages that the card reads, how it stands with Regulation B. */
  readonly ages: readonly AgeFinding[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

/** All that the report and the workbook show. It is plain data, so it can cross between threads. */
export interface DevelopedCard extends BuiltCard {
  readonly evidence: Evidence;
  readonly comparison?: Comparison | ShareComparison;
}

function measured(card: Card, scores: ScoreCounts, against?: Against): Measured {
  const { goodRows, badRows } = sumsOf(scores.tally);
  return { rows: goodRows + badRows, ...discriminationOf(scores, oddsLine(card)), against };
}

async function build(plan: Plan, context: Context, crossValidateIv: boolean): Promise<BuiltCard> {
  const { training, settings, record, account, samples } = plan;
  const fitted = await fitScorecard(training, settings, context, { ...rejectsOf(plan), crossValidateIv }).catch(
    (error) => {
      const unsafe = account.barred.filter(({ unsafe }) => unsafe).slice(0, 5);
      if (!(error instanceof NothingPredicts) || unsafe.length === 0) throw error;
      const leftOut = unsafe.map(({ name, reason }) => ` ${quote(name)} was left out as ${reason}.`).join("");
      throw Object.assign(error, { message: error.message + leftOut, option: "allow" });
    },
  );
  const {
    target: { column: target, bad },
    total,
    spread,
  } = await training.describe();
  const definition = recorded({ target, bad: spread ? undefined : [bad], ...record.definition });
  const formulas = [...(record.derived ?? []), ...(fitted.ratios ?? [])];
  const draft = { ...fitted.card, ...record, definition, derived: formulas.length > 0 ? formulas : undefined };
  const derived = samples
    ? guardFormulas(draft, samples.training, settings.minCategoryRows)
    : plan.inDatabase
      ? await guardFormulasIn(plan.inDatabase, draft, settings.minCategoryRows)
      : draft.derived;
  refuseLendingForShare(fitted.card, plan.lending);
  const scored = withRatios(plan, fitted);
  const whole = wholeTraining(scored, context);
  const book = await bookOf(whole.source, whole.sample, plan.lending);
  const ruleRanges = await ruleRangesOf(sealCard({ ...draft, derived }), whole.source);
  const card = await settlePolicy(sealCard({ ...draft, derived, ruleRanges }), book, fitted.scores, plan.lending);
  const ages = await checkedAges(card, whole.source);
  const fit = { ...fitted, card };
  const { against } = account.definition;
  const measure = async (kind: HeldBack): Promise<Measured | undefined> => {
    const [source, sample] = [scored[kind], scored.samples?.[kind]];
    if (!source) return undefined;
    const other =
      sample && against !== undefined
        ? compareWith(fit.card, sample, against, groupsOf(sample, account, settings.period))
        : undefined;
    return measured(fit.card, await countScores(source, fit.card), other);
  };
  const [test, outOfTime] = [await measure("test"), await measure("outOfTime")];
  const uncompared = `The card was not compared with ${quote(against)}, because its figures on its own rows are optimistic. Hold some back with ${optionName("holdout")}.`;
  return {
    fit,
    outcome: {
      target,
      bad: (definition.bad ?? []) as string[],
      ...(spread && { isShare: true }),
      rows: total.goodRows + total.badRows,
      badRows: total.badRows,
      badRate: total.bad / (total.good + total.bad),
    },
    measures: { training: measured(fit.card, fit.scores), test, outOfTime },
    waterfall: account.waterfall.length > 0 ? account.waterfall : undefined,
    testWaterfall: account.testWaterfall,
    rejectWaterfall: plan.rejects?.waterfall,
    setAside: account.barred,
    ages,
    notes: [
      ...(account.clipped ?? []),
      ...fit.notes,
      ...notesOnElderly(card),
      ...uncheckedAges(card, ages),
      ...(against !== undefined && !test && !outOfTime ? [uncompared] : []),
    ],
    warnings: [...account.warnings, ...plan.warnings, ...fit.warnings],
  };
}

/** Fits the card and scores the samples that were held back. It does none of the work that only a report needs. */
export function buildCard(plan: Plan, context: Context = {}): Promise<BuiltCard> {
  return build(plan, context, false);
}

function withIvs(built: BuiltCard, ivs: ReadonlyMap<string, number>): BuiltCard {
  const columns = built.fit.columns.map(({ binning, ...column }) => ({
    ...column,
    binning: binning && { ...binning, crossValidatedIv: ivs.get(column.name) },
  }));
  return { ...built, fit: { ...built.fit, columns } };
}

/** The card with each column's cross-validated IV and, with nothing held back, the whole pipeline cross-validated. */
async function buildFolded(
  plan: Plan,
  count: number,
  context: Context,
  alwaysCrossValidate: boolean,
): Promise<{ built: BuiltCard; crossValidation?: CrossValidation }> {
  const { training, settings, samples } = plan;
  const isHeld = !alwaysCrossValidate && Boolean(plan.test ?? plan.outOfTime);
  // Where rows are independent, folds of each column's counts serve.
  if (isHeld && !samples?.training.shares && !(await hasGroups(plan, settings.period)))
    return { built: await build(plan, context, true) };
  // Folds of rows in memory need no fit, so they are made while it runs. An error in them is thrown after it.
  const started = samples && plan.folds(count);
  started?.catch(() => {});
  const built = await buildCard(plan, context);
  const folds = await (started ?? plan.folds(count, built.fit));
  if (isHeld) {
    const names = built.fit.columns
      .flatMap(({ binning }) => binning?.name ?? [])
      .filter((name) => !built.fit.ratios?.some((ratio) => ratio.name === name));
    return {
      built: withIvs(built, await foldIvs(training, folds, names, { ...settings, constrained: true }, context)),
    };
  }
  // Scores of all folds are pooled, so they share the card's scale.
  const onScale = { ...settings, ...built.fit.card.scale, minScore: undefined, maxScore: undefined };
  const found = await crossValidate(training, folds, onScale, context, rejectsOf(plan));
  if (!found) return { built };
  const { ivs, ...crossValidation } = found;
  return { built: withIvs(built, ivs), crossValidation };
}

/** The same card, with the evidence for its report. With nothing held back, the whole pipeline is cross-validated. */
export async function buildPack(
  plan: Plan,
  options: EvidenceOptions = {},
  context: Context = {},
  { alwaysCrossValidate = false } = {},
): Promise<DevelopedCard> {
  const given = readOptions(evidenceFields, options);
  const settings = { ...given, ...settleChecks(given), ...(plan.samples?.training.shares && { isShare: true }) };
  checkFairness(settings);
  const isChallenged = given.challengers.length > 0;
  if (isChallenged && !plan.samples)
    throw new OptionError(`${optionName("challengers")} needs the rows in a file.`, "challengers");
  const { built, crossValidation } = await buildFolded(plan, given.folds, context, alwaysCrossValidate);
  const evidence = await gatherEvidence(built, withRatios(plan, built.fit), settings, crossValidation, context);
  const comparison = isChallenged
    ? await (await import("../compare/compare")).challenge(plan.samples as Samples, plan.settings, given, context)
    : undefined;
  const { kind, auc, aucInterval, gini, giniInterval, ks, share, overall } = evidence.headline;
  const crossValidated =
    kind === "crossValidated" ? { rows: overall.rows, auc, aucInterval, gini, giniInterval, ks, share } : undefined;
  return {
    ...built,
    measures: { ...built.measures, crossValidated },
    evidence,
    comparison,
    notes: [...built.notes, ...(crossValidation?.notes ?? []), ...evidence.notes],
    warnings: [...built.warnings, ...evidence.warnings],
  };
}

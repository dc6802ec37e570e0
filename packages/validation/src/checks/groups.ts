import type { ScoreCounts } from "@scorecard/fit";
import { normalQuantile } from "@scorecard/numerics";
import { type Card, MISSING_LABEL, oddsLine } from "@scorecard/runtime";
import { sumsOf } from "@scorecard/woe/parts";
import { effectiveRows } from "../monitor/drift";
import { type Backtest, backtests } from "./backtest";
import { approvalRateOf, type Pricing } from "./cutoffs";
import type { CheckSettings } from "./options";
import { type Discrimination, discriminationOf, expectedIn, type Interval, scoreSum } from "./performance";
import { type Verdict, verdictOf } from "./verdict";

/** A smaller group is shown, but is neither the reference of the ratios nor given a verdict on them or on Gini. */
const LEAST_ROWS = 30;

/** One period or segment. Without both goods and bads it has no ranking measures. */
export interface GroupResult extends Partial<Discrimination> {
  readonly name: string;
  readonly giniVerdict?: Verdict;
  readonly calibration: Backtest;
  readonly psi?: number;
  readonly approvalRate: number;
  readonly isReference: boolean;
  /** Over the approval rate of the reference group. */
  readonly approvalRatio?: number;
  readonly approvalInterval?: Interval;
  readonly meanScore: number;
  readonly approvalVerdict?: Verdict;
}

export interface Group {
  readonly name: string;
  readonly scores: ScoreCounts;
  /** The scores of those of its rows that no policy rule decides, if there are any. */
  readonly unruled: ScoreCounts | undefined;
  readonly psi?: number;
}

/** The 95% interval of a ratio of two rates, by Katz's logarithm with half a row added. */
function ratioInterval(...sides: { rate: number; size: number }[]): Interval {
  const [own, best] = sides.map(({ rate, size }) => ({ rate: (rate * size + 0.5) / (size + 0.5), size: size + 0.5 }));
  const variance = (1 / own.rate - 1) / own.size + (1 / best.rate - 1) / best.size;
  const factor = Math.exp(normalQuantile(0.975) * Math.sqrt(Math.max(0, variance)));
  return [sides[0].rate > 0 ? own.rate / best.rate / factor : 0, (own.rate / best.rate) * factor];
}

/** Each group's ranking, calibration and approval rate at a cut-off. The default reference is the most often approved. */
export function groupResults(
  card: Card,
  groups: readonly Group[],
  whole: ScoreCounts,
  cutoff: number,
  settings: CheckSettings & Pricing,
  reference?: string,
): GroupResult[] {
  const { limits } = settings;
  const expected = groups.map(({ scores }) => expectedIn(scores, oddsLine(card)));
  const tests = backtests(expected, sumsOf(whole.tally), settings);
  const approvals = groups.map(({ scores, unruled }) => ({
    rate: approvalRateOf(scores, unruled, cutoff, settings),
    size: effectiveRows(scores.tally),
  }));
  // Rows whose group is unknown are a mix of the others, so they are no reference.
  const mayBeReference = ({ name }: Group, i: number): boolean =>
    reference === undefined ? tests[i].rows >= LEAST_ROWS && name !== MISSING_LABEL : name === reference;
  const [best] = approvals
    .filter(({ rate }, i) => rate > 0 && mayBeReference(groups[i], i))
    .sort((a, b) => b.rate - a.rate);
  return groups.map(({ name, scores, psi }, i) => {
    const { good, bad } = expected[i].sums;
    const ranking = good > 0 && bad > 0 ? discriminationOf(scores, oddsLine(card)) : undefined;
    const approvalRatio = best ? approvals[i].rate / best.rate : undefined;
    const isReference = approvals[i] === best;
    const approvalInterval = best && !isReference ? ratioInterval(approvals[i], best) : undefined;
    const isJudged = tests[i].rows >= LEAST_ROWS;
    return {
      name,
      ...ranking,
      giniVerdict: isJudged && ranking ? verdictOf(limits, "gini", ranking.gini, ranking.giniInterval[1]) : undefined,
      calibration: tests[i],
      psi,
      approvalRate: approvals[i].rate,
      isReference,
      approvalRatio,
      approvalInterval,
      meanScore: scoreSum(scores) / (good + bad),
      approvalVerdict:
        isJudged && approvalRatio !== undefined
          ? verdictOf(limits, "approvalRatio", approvalRatio, approvalInterval?.[1])
          : undefined,
    };
  });
}

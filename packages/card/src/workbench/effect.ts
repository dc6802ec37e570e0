import { lookupOf, riskCounts, tallyBins } from "@scorecard/fit";
import { auc, giniOf } from "@scorecard/metrics";
import { type Context, meanOf } from "@scorecard/numerics";
import { solveLogistic } from "@scorecard/ols";
import type { Card, Rule, Variable } from "@scorecard/runtime";
import type { Lookup, Source } from "@scorecard/sample";
import type { Fold, Folds } from "@scorecard/validation";
import { weighTally } from "@scorecard/woe/parts";

/** Log-odds are summed as whole numbers of this many to the unit. */
const UNIT = 1e4;
/** A fit starts so near its optimum that one Newton step is usually enough, to within about 0.0001 of Gini. */
const LEAST_GAIN = 1e-3;

type HeldCard = Pick<Card, "variables" | "intercept">;

/** A change in Gini, as the mean over folds, with its standard error. */
export interface Effect {
  readonly change: number;
  readonly stdError: number;
}

export type EffectOf = (edited: Rule, context?: Context) => Promise<Effect>;

async function woeTerms(
  training: Source,
  variables: readonly Pick<Variable, "rules" | "grid" | "bins">[],
): Promise<Lookup[]> {
  const cells = await training.tallies(variables.map(({ rules }) => rules));
  return variables.map((variable, v) => {
    const woes = weighTally(tallyBins(variable, cells[v])).bins.map((bin) => bin.woe);
    return lookupOf(variable, woes);
  });
}

/** Fits the terms on a fold's training rows, from `start`, and gives the Gini of its test rows. */
async function giniOn({ training, test }: Fold, terms: readonly Lookup[], start: Float64Array) {
  const { coefficients } = await solveLogistic((at) => training.derivatives(terms, at), start, {
    leastGain: LEAST_GAIN,
  });
  const points = terms.map(({ key, values }, j) => ({
    key,
    values: values.map((woe) => Math.round(-UNIT * coefficients[j + 1] * woe)),
  }));
  const { sums, tally } = await test.totals(points);
  return { gini: giniOf(auc(riskCounts({ scores: sums, tally }))), coefficients };
}

/** Fits a fold with the automatic bins, and gives what it would gain with others in their place. */
async function foldEffects(fold: Fold, card: HeldCard, automatic: Rule): Promise<(edited: Rule) => Promise<number>> {
  const isOwn = ({ rules }: Variable): boolean => rules.length === 1 && rules[0].column === automatic.column;
  const others = card.variables.filter((variable) => !isOwn(variable));
  const [own, ...held] = await woeTerms(fold.training, [{ rules: [automatic], bins: [] }, ...others]);
  const start = [...others, card.variables.find(isOwn)].map((variable) => variable?.coefficient ?? 0);
  const before = await giniOn(fold, [...held, own], Float64Array.of(card.intercept ?? 0, ...start));
  return async (edited) => {
    const changed = await woeTerms(fold.training, [{ rules: [edited], bins: [] }]);
    return (await giniOn(fold, [...held, ...changed], before.coefficients)).gini - before.gini;
  };
}

/**
 * Gives the function that says what the card's Gini on unseen rows gains when a column has `edited` bins in place of
 * the `automatic` ones. The card's other variables and all cuts are held, while WOE and coefficients are learnt again
 * in each fold. Both sets of cuts were chosen on all rows, so neither is favoured. Validating the whole pipeline would
 * be optimistic about any manual cuts, since only the automatic ones would be found again without the fold.
 */
export async function editEffects(folds: Folds, card: HeldCard, automatic: Rule): Promise<EffectOf> {
  const gains: ((edited: Rule) => Promise<number>)[] = [];
  for (const fold of folds.each) gains.push(await foldEffects(fold, card, automatic));
  return async (edited, { signal } = {}) => {
    const changes: number[] = [];
    for (const gainOf of gains) {
      signal?.throwIfAborted();
      changes.push(await gainOf(edited));
    }
    const change = meanOf(changes);
    const scatter = Math.hypot(...changes.map((each) => each - change));
    return { change, stdError: scatter / Math.sqrt(changes.length * (changes.length - 1)) };
  };
}

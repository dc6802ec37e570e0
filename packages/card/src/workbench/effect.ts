import { auc, giniOf } from "@scorecard/metrics";
import { type Context, sum } from "@scorecard/numerics";
import { solveLogistic } from "@scorecard/ols";
import type { Card, Characteristic, Rule } from "@scorecard/runtime";
import { regroup, weighTally } from "@scorecard/woe";
import { termOf } from "../fit/feature";
import { riskCounts } from "../scores";
import type { Source, Term } from "../source/source";
import type { Folds } from "../validation/cross-validate";

/** Log-odds are summed as whole numbers of this many to the unit. */
const UNIT = 1e4;

/** A change in Gini, as the mean over folds, with its standard error. */
export interface Effect {
  readonly change: number;
  readonly stdError: number;
}

async function woeTerms(training: Source, characteristics: readonly Characteristic[]): Promise<Term[]> {
  const tallies = await training.tallies(characteristics.map(({ rules }) => rules));
  return characteristics.map((characteristic, j) => {
    const binOfCell = characteristic.grid?.flat();
    const tally = binOfCell ? regroup(tallies[j], binOfCell, Math.max(...binOfCell) + 1) : tallies[j];
    return termOf(
      characteristic,
      weighTally(tally).bins.map((bin) => bin.woe),
    );
  });
}

/** Fits the terms on a fold's training rows, from `start`, and gives the Gini of its test rows. */
async function giniOn({ training, test }: ReturnType<Folds[number]>, terms: readonly Term[], start: Float64Array) {
  const { coefficients } = await solveLogistic((at) => training.derivatives(terms, at), start, { tolerance: 1e-3 });
  const points = terms.map(({ key, values }, j) => ({
    key,
    values: values.map((woe) => Math.round(-UNIT * coefficients[j + 1] * woe)),
  }));
  const { sums, tally } = await test.totals(points);
  return { gini: giniOf(auc(riskCounts({ scores: sums, tally }))), coefficients };
}

/**
 * What the card's Gini on unseen rows gains when a column has the `edited` bins in place of the `automatic` ones.
 * The card's other variables and all cuts are held, while WOE and coefficients are learnt again in each fold. Both
 * sets of cuts have seen every row, so neither has an edge. Validating the whole pipeline would flatter any manual
 * cuts, since only the automatic ones would be found again without the fold.
 */
export async function editEffect(
  folds: Folds,
  card: Pick<Card, "variables" | "intercept">,
  automatic: Rule,
  edited: Rule,
  { signal }: Context = {},
): Promise<Effect> {
  const others = card.variables.filter(({ rules }) => rules.length > 1 || rules[0].column !== edited.column);
  const changes: number[] = [];
  for (const open of folds) {
    signal?.throwIfAborted();
    const fold = open();
    const [before, after, ...held] = await woeTerms(fold.training, [
      { rules: [automatic] },
      { rules: [edited] },
      ...others,
    ]);
    const start = Float64Array.of(card.intercept ?? 0, ...others.map(({ coefficient = 1 }) => coefficient), 1);
    const first = await giniOn(fold, [...held, before], start);
    changes.push((await giniOn(fold, [...held, after], first.coefficients)).gini - first.gini);
  }
  const change = sum(changes) / changes.length;
  return {
    change,
    stdError: Math.hypot(...changes.map((each) => each - change)) / Math.sqrt(changes.length * (changes.length - 1)),
  };
}

// A customer's loans are alike, so they are less evidence than as many loans of different customers. Every interval
// and test takes its variance from summed squared weights, so raising those widens them all at once.

import { type Context, sum } from "@scorecard/numerics";
import type { Outcomes, Sample } from "@scorecard/table";
import { type Tally, tallyRows } from "@scorecard/woe/parts";
import { memorySource } from "../source/memory";
import type { Source } from "../source/source";
import type { Groups } from "./groups";

/** How many times the variance of independent rows that of each class is. */
export interface DesignEffect {
  readonly good: number;
  readonly bad: number;
}

/** The effect on one class, from the sum of its groups' squared weights and that of its rows'. */
export const effectOf = (groupSquares: number, rowSquares: number): number =>
  Math.max(1, groupSquares / rowSquares || 1);

/** Takes a group's rows of one outcome as a single row of their joint weight, which errs on the side of caution. */
export function designEffectOf(outcomes: Outcomes, groups?: Groups): DesignEffect {
  if (!groups) return { good: 1, bad: 1 };
  const rows = groups.length;
  const tally = tallyRows(
    groups.map((group, row) => (group < 0 ? rows + row : group)),
    2 * rows,
    { bad: outcomes.shares ? new Uint8Array(rows) : outcomes.bad, weights: outcomes.weights },
  );
  const effect = (weights: Float64Array, squares: Float64Array): number =>
    effectOf(sum(weights.map((weight) => weight ** 2)), sum(squares));
  const good = effect(tally.good, tally.goodSquares);
  // Shares have no classes, so a whole group is taken as one row.
  return { good, bad: outcomes.shares ? good : effect(tally.bad, tally.badSquares) };
}

function widened(tally: Tally, { good, bad }: DesignEffect): Tally {
  if (good === 1 && bad === 1) return tally;
  return {
    ...tally,
    // A tally whose rows are its weights is taken to have no squares of its own.
    goodRows: tally.goodRows.slice(),
    goodSquares: tally.goodSquares.map((squares) => squares * good),
    badSquares: tally.badSquares.map((squares) => squares * bad),
  };
}

/** The same source with its squares raised by an effect, which is asked for only when they are. */
function withSquaresRaised(source: Source, effect: () => Promise<DesignEffect>): Source {
  const { derive } = source;
  return {
    ...source,
    async describe() {
      const [description, { good, bad }] = [await source.describe(), await effect()];
      if (good === 1 && bad === 1) return description;
      const { total } = description;
      const raised = { ...total, goodSquares: total.goodSquares * good, badSquares: total.badSquares * bad };
      return { ...description, total: raised, designEffect: bad };
    },
    derive: derive && ((formulas) => withSquaresRaised(derive(formulas), effect)),
    async counts(requests) {
      const by = await effect();
      const found = await source.counts(requests);
      return found.map((each) => ({ ...each, tally: widened(each.tally, by), missing: widened(each.missing, by) }));
    },
    async tallies(keys) {
      const by = await effect();
      return (await source.tallies(keys)).map((tally) => widened(tally, by));
    },
    async totals(terms) {
      const found = await source.totals(terms);
      return { ...found, tally: widened(found.tally, await effect()) };
    },
    fold: (fold) => withSquaresRaised(source.fold(fold), effect),
  };
}

/** The same source for testing a card on, with its evidence discounted. Rates and counts are as they were. */
export const discounted = (source: Source, effect: DesignEffect): Source =>
  withSquaresRaised(source, async () => effect);

/** The same for learning from, with one effect for both classes. That is found once, when it is first needed. */
export function withDesignEffect(source: Source, find: () => Promise<number>): Source {
  let found: Promise<DesignEffect> | undefined;
  return withSquaresRaised(source, () => (found ??= find().then((effect) => ({ good: effect, bad: effect }))));
}

/** Rows in memory as a source to test a card on. */
export const testSource = (sample: Sample, groups?: Groups, context: Context = {}): Source =>
  discounted(memorySource(sample, context), designEffectOf(sample, groups));

import type { CardFit } from "@scorecard/fit";
import { createRandom, range, sum } from "@scorecard/numerics";
import { type Rule, slotCount } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { rowsAt } from "@scorecard/woe/parts";

/** The bins of this many columns make a hash fine enough for any table. */
const HASHED_COLUMNS = 24;
/** The most share of all pairs of rows that may have the same bins. */
const MOST_ALIKE = 0.001;
/** The values that a bin can add to the hash by which that share is measured. Its own collisions are far rarer. */
const HASH_VALUES = 2048;

export type Binned = Pick<CardFit, "columns" | "segments">;

/** The rules whose slots assign the rows of a source to folds. */
export function hashedRules({ columns, segments = [] }: Binned): Rule[] {
  const all = [...columns, ...segments.flatMap((segment) => segment.columns)].flatMap(({ binning }) => binning ?? []);
  const binned = all
    .sort((a, b) => b.bins.length - a.bins.length)
    .filter(({ name }, i) => all.findIndex((each) => each.name === name) === i);
  return binned.slice(0, HASHED_COLUMNS).map(({ rule }) => rule);
}

/** Whether the rules tell too few rows apart. A fold would then hold whole bins, and be unlike the other folds. */
export async function areTooCoarse(source: Source, rules: readonly Rule[]): Promise<boolean> {
  const random = createRandom(1);
  const { sums, tally } = await source.totals(
    rules.map((rule) => ({ key: [rule], values: range(slotCount(rule)).map(() => random.below(HASH_VALUES)) })),
  );
  const sizes = range(sums.length).map((cell) => rowsAt(tally, cell));
  return sum(sizes.map((size) => size * (size - 1))) > MOST_ALIKE * sum(sizes) ** 2;
}

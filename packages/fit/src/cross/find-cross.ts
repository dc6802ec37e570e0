import { type Additive, foldsOf, type Residuals, type Source } from "@scorecard/sample";
import type { BinnedColumn } from "../bin/bin-column";
import { FEWEST_COLUMNS, inPairingOrder, pairedCount } from "../bin/paired-columns";
import type { CardSettings } from "../options/card-options";
import { heldOutScore, pooledResiduals } from "../regression/held-out";
import { scaledResiduals } from "../regression/logistic";
import { type Cross, crossOf, updateCross } from "./cross";
import { cellsOf, DETAILS, type Detail, findGrid, shrunkValues } from "./find-grid";
import { type Side, sidesOf, withoutMainEffects } from "./side";
import type { Trending } from "./trends";

const FOLDS = 5;
/** Pairs are drawn from this many columns, or fewer when the rows are many. */
const MOST_COLUMNS = 100;
/** After each ranking of the pairs, this many are kept, and this many are cross-validated. */
const KEPT_PAIRS = 150;
const TESTED_PAIRS = 8;
/** Up to this many rows, a pass is quick and power is low: twice as many pairs are tested, and the test steps down. */
const FEW_ROWS = 100_000;
/** The chi-square by which a pair must beat the best of as many pairs of noise, by its columns in the card. */
const MARGINS = [12, 4, 4];
/** This much of the margin is for a table that has no interaction at all, and is dropped once one is found. */
const FIRST_MARGIN = 4;
/** A grid that the trends flatten would leave its interaction in the residuals, for pair after pair to find again. */
const LEAST_KEPT_SHARE = 0.25;

type Sides = NonNullable<ReturnType<typeof sidesOf>>;
type Pair = readonly [Sides, Sides];

const at = (pair: Pair, level: keyof Sides): [Side, Side] => [pair[0][level], pair[1][level]];

/** Learns the grid and its values without each fold in turn, and tests them on it: the gain in chi-square, and its z. */
function heldOut(
  folds: readonly Residuals[],
  sides: readonly [Side, Side],
  detail: Detail,
): { gain: number; z: number } {
  const { score, information } = heldOutScore(folds, (rest, held) => {
    const { runs } = findGrid(rest, sides, 4, detail);
    return [shrunkValues(cellsOf(rest, sides, runs)), cellsOf(held, sides, runs)];
  });
  return { gain: 2 * score - information, z: score / Math.sqrt(information) || 0 };
}

/**
 * Gives a function that finds the best grid beside a model, if held-out rows support one and the columns' `trends` leave
 * enough of it. It has had its first Newton step. No pair is given twice.
 */
export async function crossFinder(
  source: Source,
  eligible: readonly BinnedColumn[],
  inCard: ReadonlySet<string>,
  trends: ReadonlyMap<string, Trending>,
  settings: CardSettings,
): Promise<(model: Additive) => Promise<{ cross: Cross; z: number } | undefined>> {
  const { goodRows, badRows } = (await source.describe()).total;
  const most = pairedCount(goodRows + badRows, MOST_COLUMNS);
  const sides = inPairingOrder(eligible, inCard)
    .flatMap((column) => sidesOf(column, inCard.has(column.name), settings) ?? [])
    .filter(({ fine }) => fine.size > 0)
    .slice(0, most);
  let pairs: Pair[] = sides.flatMap((second, j) => sides.slice(0, j).map((first): Pair => [first, second]));
  // Among m pairs of pure noise, the best gains about 2 ln m, since it was picked on the held-out rows too. Pairs
  // with two, one and no columns in the card are three families, so the many unlikely pairs cost the likely ones nothing.
  const family = (pair: Pair): number => pair.filter(({ fine }) => inCard.has(fine.rule.column)).length;
  const leastGain = [0, 1, 2].map(
    (size) => 2 * Math.log(pairs.filter((pair) => family(pair) === size).length) + MARGINS[size],
  );
  const hashed = sides.slice(0, FEWEST_COLUMNS).map(({ fine }) => fine.rule);
  const folds = foldsOf(source, hashed, FOLDS, settings.seed);

  const isSmall = goodRows + badRows <= FEW_ROWS;
  let taken = 0;
  return async (model) => {
    if (pairs.length === 0) return undefined;
    async function residualsOf(part: Source, some: readonly Pair[], level: keyof Sides): Promise<Residuals[]> {
      const keys = some.map((pair) => at(pair, level).map((side) => side.rule));
      const found = await scaledResiduals(part, keys, model, source);
      return found.map((table, i) => withoutMainEffects(table, at(some[i], level)));
    }
    const tables = await residualsOf(source, pairs, "rough");
    const ranked = pairs.map((pair, i) => ({ pair, gain: findGrid(tables[i], at(pair, "rough"), 2).gain }));
    pairs = ranked
      .sort((a, b) => Number(b.gain > a.gain) - Number(b.gain < a.gain))
      .slice(0, KEPT_PAIRS)
      .map(({ pair }) => pair);

    const tested = pairs.slice(0, TESTED_PAIRS * (isSmall ? 2 : 1));
    const byFold: Residuals[][] = [];
    for (const fold of folds) byFold.push(await residualsOf(fold, tested, "fine"));
    // A step-down test of the false discovery rate: the kth grid needs 2 ln(m / k).
    const reduction = isSmall && taken > 0 ? FIRST_MARGIN + 2 * Math.log(taken + 1) : 0;
    const supported = tested
      .flatMap((pair, i) => {
        const [tables, fine] = [byFold.map((fold) => fold[i]), at(pair, "fine")];
        return DETAILS.map((detail) => ({
          pair,
          grid: findGrid(pooledResiduals(tables), fine, 4, detail),
          ...heldOut(tables, fine, detail),
        }));
      })
      .filter(({ pair, grid, gain }) => grid.gain > 0 && gain > leastGain[family(pair)] - reduction)
      .sort((a, b) => b.gain - a.gain);
    for (const { pair, grid, z } of supported) {
      if (!pairs.includes(pair)) continue;
      pairs = pairs.filter((other) => other !== pair);
      const cross = await updateCross(source, crossOf(at(pair, "fine"), grid, trends), model);
      if (cross.keptShare < LEAST_KEPT_SHARE) continue;
      taken++;
      return { cross, z };
    }
    return undefined;
  };
}

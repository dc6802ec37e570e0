import { type Context, sum } from "@scorecard/numerics";
import { type Formula, tidy } from "@scorecard/runtime";
import {
  compileFormulas,
  foldsOf,
  type Residuals,
  type Source,
  separatesAlone,
  withFormulas,
  withSpecialCodes,
} from "@scorecard/sample";
import type { BinnedColumn } from "../bin/bin-column";
import { binColumns } from "../bin/bin-table";
import { inPairingOrder, pairedCount } from "../bin/paired-columns";
import { featureOf } from "../encode/feature";
import type { CardSettings } from "../options/card-options";
import { backfit, withCurves } from "../refine/backfit";
import { type Curve, curveOf, proposeValues } from "../refine/curve";
import { heldOutScore } from "../regression/held-out";
import { additiveOf, type Model, scaledResiduals, withFeatures } from "../regression/logistic";
import { fitFinite } from "../select/refuse-unsound";
import { type Candidate, summaryCandidates } from "./candidates";
import { operandOf } from "./operand";
import { scoreTests } from "./score-tests";
import { screenPairs } from "./screen-pairs";

const FOLDS = 5;
const HASHED_COLUMNS = 20;
const LONGEST_FORMULA = 1000;
/** Pairs are drawn from this many columns, or fewer when the rows are many. */
const MOST_COLUMNS = 60;
/** For each formula that is wanted, this many of the best pairs are computed on the rows, or fewer when those are many. */
const [MOST_TESTED, TESTED_CELLS] = [6, 2e6];
/** The best of m formulas of noise has a chi-square of about 2 ln m − 4. Each kind needs 2 ln m and this. */
const MARGINS = { natural: -2, other: 4 };
const LEAST_CHI_SQUARE = 6;
/** About this much of the chi-square of a variable is owed to its bins having been chosen on the same rows. */
const OPTIMISM = 6;
/** On a large table it must also add this chi-square for each unit of information, which is about 0.0003 of AUC. */
const LEAST_SHARE = 0.003;

/** Learns a curve without each fold in turn, and gives the chi-square of the score test of those curves on their folds. */
function heldOutChiSquare(curve: Curve, folds: readonly Residuals[]): number {
  const { score, information } = heldOutScore(folds, (rest, held) => [proposeValues(curve, rest).values, held]);
  return score > 0 ? tidy(score ** 2 / information, 8) : 0;
}

/** The least chi-square of each candidate. The many unlikely pairs are a family of their own, and cost the natural ones nothing. */
function thresholds(candidates: readonly Candidate[], information: number): (candidate: Candidate) => number {
  const natural = candidates.filter(({ isNatural }) => isNatural).length;
  return ({ isNatural }) =>
    Math.max(
      LEAST_SHARE * information * (isNatural ? 1 : 2),
      isNatural
        ? Math.max(LEAST_CHI_SQUARE, 2 * Math.log(natural) + MARGINS.natural)
        : 2 * Math.log(candidates.length) + MARGINS.other,
    );
}

/**
 * Up to `ratios` formulas that add to a model on held-out rows: ratios and differences of two columns, and summaries
 * of related ones. The best is taken, its effect joins the model, and the rest are tested again.
 */
export async function findRatios(
  source: Source,
  start: Model,
  eligible: readonly BinnedColumn[],
  settings: CardSettings,
  context: Context,
): Promise<Formula[]> {
  const { total: sums, columns, spread } = await source.describe();
  const model = additiveOf(start);
  const rows = sums.goodRows + sums.badRows;
  const inCard = new Set(model.terms.flatMap(({ key }) => key.map(({ column }) => column)));
  const operands = eligible.flatMap((column) => operandOf(column) ?? []);
  const strongest = inPairingOrder(eligible, inCard)
    .flatMap(({ name }) => operands.find((operand) => operand.name === name) ?? [])
    .slice(0, pairedCount(rows, MOST_COLUMNS));
  if (strongest.length < 2) return [];
  context.onProgress?.({ stage: "Looking for ratios", done: 0, total: 1 });
  const [pairs, summaries] = [await screenPairs(source, strongest, model), summaryCandidates(operands)];
  const [{ curvature }] = await scaledResiduals(source, [[strongest[0].rule]], model);
  const least = thresholds([...pairs, ...summaries], sum(curvature));
  const tested = pairs
    .filter((pair) => pair.chiSquare > least(pair) / 2)
    .sort((a, b) => b.chiSquare - least(b) - (a.chiSquare - least(a)))
    .slice(0, settings.ratios * Math.min(MOST_TESTED, Math.ceil(TESTED_CELLS / rows)));
  const candidates = [...tested, ...summaries].filter(
    ({ name, formula }) => formula.length <= LONGEST_FORMULA && columns.every((column) => column.name !== name),
  );
  const codes = new Map(operands.map(({ name, rule }) => [name, rule.special.map(({ value }) => value)]));
  const formulas = withSpecialCodes(
    compileFormulas(
      Object.fromEntries(candidates.map(({ name, formula }) => [name, formula])),
      columns.map(({ name, type, reading }) => ({ name, type, ...reading })),
    ),
    codes,
  );
  if (formulas.length === 0) return [];

  const extended = withFormulas(source, formulas);
  const job = {
    ...settings,
    variables: undefined,
    ratios: 0,
    special: [],
    detectCodes: false,
    constrained: true,
    fine: true,
  };
  const binned = await binColumns(
    extended,
    formulas.map(({ name }) => name),
    job,
    context,
  );
  let open = binned
    .filter(({ fine }) => fine && !separatesAlone(fine.tally, spread !== undefined))
    .map((column) => curveOf(column, undefined, ["none"]));
  const hashed = eligible
    .toSorted((a, b) => b.iv - a.iv)
    .slice(0, HASHED_COLUMNS)
    .map(({ rule, fine }) => fine?.rule ?? rule);
  const folds = foldsOf(extended, hashed, FOLDS, settings.seed);
  const chosen: BinnedColumn[] = [];
  let [card, curves] = [start, [] as Curve[]];
  while (chosen.length < settings.ratios && open.length > 0) {
    const [keys, byFold] = [open.map(({ rule }) => [rule]), [] as Residuals[][]];
    const whole = withCurves(additiveOf(card), curves);
    for (const fold of folds) byFold.push(await scaledResiduals(fold, keys, whole, source));
    const asVariables = await scoreTests(
      extended,
      card,
      open.map(({ column }) => featureOf(column)),
    );
    const passed = open
      .map((curve, j) => {
        const needed = least(candidates.find(({ name }) => name === curve.column.name) as Candidate);
        const heldOut = heldOutChiSquare(
          curve,
          byFold.map((fold) => fold[j]),
        );
        const best = Math.max(heldOut, asVariables[j] - OPTIMISM);
        return { curve, passes: heldOut > needed, margin: best - needed };
      })
      .filter(({ passes }) => passes)
      .sort((a, b) => b.margin - a.margin);
    if (passed.length === 0) break;
    const [{ curve }, ...rest] = passed;
    chosen.push(curve.column);
    open = rest.map((each) => each.curve);
    card = (await fitFinite(extended, withFeatures(card, [...card.features, featureOf(curve.column)]))).model;
    const flat = chosen.map((column) => curveOf(column, 0, ["none"]));
    ({ curves } = await backfit(extended, additiveOf(card), flat, Infinity));
  }
  return formulas.filter(({ name }) => chosen.some((column) => column.name === name));
}

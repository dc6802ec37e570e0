import { type Context, normalTail } from "@scorecard/numerics";
import type { Additive, Source } from "@scorecard/sample";
import type { BinnedColumn } from "./bin/bin-column";
import { STRONG_IV } from "./bin/turning-slots";
import { type Cross, crossFeatures, updateCross, withCrosses, withKeptTrends } from "./cross/cross";
import { crossFinder } from "./cross/find-cross";
import type { CardSettings } from "./options/card-options";
import { withCurves } from "./refine/backfit";
import type { Curve } from "./refine/curve";
import { allowedTrends, compressCurves, curvesFrom, fitCurves } from "./refine/fit-curves";
import { additiveOf, type Model, nullModel, withFeatures, withUnitCoefficients } from "./regression/logistic";
import { eliminateUnsound, fitFinite } from "./select/refuse-unsound";
import { after, type CardStep, type Selection } from "./select/selection";

const REFINE_PASSES = 4;
const CROSS_STEPS = 3;
const FINAL_SWEEPS = 2;
/** A variable whose log-odds are all this near to 0 has no coefficient to fit. */
const FLAT = 1e-6;

/** An additive model under backfitting. A classic card's variables are `fixed`; a refined card's are `curves`. */
interface Parts {
  readonly fixed: Model;
  readonly curves: readonly Curve[];
  readonly crosses: readonly Cross[];
  readonly steps: readonly CardStep[];
}

type Columns = Record<"eligible" | "screened", readonly BinnedColumn[]>;

const withoutCurves = ({ fixed, crosses }: Parts): Additive => withCrosses(additiveOf(fixed), crosses);
const whole = (parts: Parts): Additive => withCurves(withoutCurves(parts), parts.curves);

async function stepCurves(source: Source, parts: Parts, admitting?: CardSettings): Promise<Parts> {
  const { curves, steps } = await fitCurves(source, withoutCurves(parts), parts.curves, admitting);
  return { ...parts, curves, steps: [...parts.steps, ...steps] };
}

async function stepCross(source: Source, parts: Parts, j: number): Promise<Parts> {
  return { ...parts, crosses: parts.crosses.with(j, await updateCross(source, parts.crosses[j], whole(parts))) };
}

/** Forward selection of interactions, with backfitting after each. */
async function addCrosses(
  source: Source,
  start: Parts,
  { eligible, screened }: Columns,
  settings: CardSettings,
  context: Context,
): Promise<Parts> {
  const { interactions, maxVariables = Infinity } = settings;
  let parts = start;
  const inCard = new Set(whole(parts).terms.map(({ key }) => key[0].column));
  const showsTrend = (column: BinnedColumn): boolean =>
    screened.includes(column) && (inCard.has(column.name) || column.iv >= STRONG_IV);
  const trends = new Map(
    eligible.map((column) => [column.name, { column, shapes: allowedTrends(column, showsTrend(column), settings) }]),
  );
  const find = await crossFinder(source, eligible, inCard, trends, settings);
  for (let j = 0; j < interactions && whole(parts).terms.length < maxVariables; j++) {
    context.onProgress?.({ stage: "Looking for interactions", done: j, total: interactions });
    const found = await find(whole(parts));
    if (!found) break;
    const { cross, z } = found;
    const reason = "an interaction that held-out rows bear out";
    const step = { action: "add", name: cross.name, z, pValue: 2 * normalTail(z), reason } as const;
    parts = { ...parts, crosses: [...parts.crosses, cross], steps: [...parts.steps, step] };
    for (let pass = 1; pass < CROSS_STEPS; pass++) parts = await stepCross(source, parts, j);
    parts = await stepCurves(source, parts);
  }
  for (let sweep = 0; parts.crosses.length > 0 && sweep < FINAL_SWEEPS; sweep++) {
    for (const j of parts.crosses.keys()) parts = await stepCross(source, parts, j);
    parts = await stepCurves(source, parts);
  }
  return parts;
}

function keepOnly(parts: Parts, { features }: Model): Parts {
  const kept = ({ name }: { name: string }): boolean => features.some((feature) => feature.name === name);
  return {
    ...parts,
    fixed: withFeatures(parts.fixed, parts.fixed.features.filter(kept)),
    curves: parts.curves.map((curve) => ({ ...curve, active: kept(curve.column) })),
    crosses: parts.crosses.filter(kept),
  };
}

/**
 * Refines a classic card and adds interactions to it, as far as the settings ask. It may use any `eligible` column;
 * the `screened` ones are those that predict on their own.
 */
export async function refineAndCross(
  source: Source,
  classic: Selection,
  { eligible, screened }: Columns,
  settings: CardSettings,
  context: Context,
): Promise<Selection> {
  const { refine, interactions, maxVif } = settings;
  if (!refine && interactions === 0) return classic;
  context.onProgress?.({ stage: "Refining", done: 0, total: 1 });
  let parts: Parts = {
    fixed: refine ? withFeatures(classic.model, []) : classic.model,
    curves: refine ? curvesFrom(classic.model, eligible, screened, settings) : [],
    crosses: [],
    steps: classic.steps,
  };
  for (let pass = 1; pass <= REFINE_PASSES; pass++)
    parts = await stepCurves(source, parts, pass < REFINE_PASSES ? settings : undefined);
  if (interactions > 0) parts = await addCrosses(source, parts, { eligible, screened }, settings, context);

  async function fitParts(): Promise<Selection> {
    const features = [
      ...parts.fixed.features,
      ...(await compressCurves(source, withoutCurves(parts), parts.curves, settings)),
      ...(await crossFeatures(source, parts.crosses)),
    ].filter(({ bins }) => bins.some(({ woe }) => Math.abs(woe) > FLAT));
    return fitFinite(source, withFeatures(refine ? await nullModel(source) : classic.model, features, 1));
  }
  const first = after({ ...classic, steps: parts.steps }, await fitParts());
  const sound = await eliminateUnsound(source, first, settings, async (model) => {
    parts = keepOnly(parts, model);
    // Losing an insignificant variable hardly moves the others, but losing one to the VIF limit does.
    for (let pass = 0; pass < (maxVif ? REFINE_PASSES : 1); pass++) parts = await stepCurves(source, parts);
    return fitParts();
  });
  const model = refine ? await withUnitCoefficients(source, sound.model) : sound.model;
  return { ...sound, model: withKeptTrends(model, parts.crosses) };
}

import type { Context } from "@scorecard/numerics";
import type { Source } from "@scorecard/sample";
import type { Feature } from "../encode/feature";
import type { CardSettings } from "../options/card-options";
import { derivativesOf, type Model, nullDerivatives, nullModel, withFeatures } from "../regression/logistic";
import { type Refusal, unrefused } from "../screen/refusal";
import { type Expansion, quadraticSteps } from "./quadratic-steps";
import { refuseCorrelated } from "./refuse-correlated";
import { eliminateUnsound, fitFinite } from "./refuse-unsound";
import type { CardStep, Selection } from "./selection";
import { refuseBeyondShortlist } from "./shortlist";

/** From this many rows the passes take most of the time, so a card that is only tried is fitted roughly. */
const ROUGH_ROWS = 50_000;

const namesOf = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);

/**
 * The p-value that the next variable must reach: the step-down rule of Gavrilov, Benjamini and Sarkar (2009), which
 * is strict while few of many candidates have entered. Supervised bins make these p-values optimistic, so
 * it runs at half the rate.
 */
function entryLevel(entered: number, candidates: number, { pValueEnter, falseDiscoveryRate }: CardSettings): number {
  const [next, rate] = [Math.min(entered + 1, candidates), falseDiscoveryRate / 2];
  return Math.min(pValueEnter, (rate * next) / (candidates + 1 - next * (1 - rate))) || pValueEnter;
}

/**
 * Stepwise selection in both directions. Each pass sums the derivatives once at the current fit, takes several
 * steps on them by score and Wald tests, and fits the result exactly. It ends when a fit offers no step, or
 * leads back to an earlier one.
 */
export async function selectFeatures(
  source: Source,
  candidates: readonly Feature[],
  settings: CardSettings,
  context: Context,
  isTrial = false,
): Promise<Selection> {
  const { total, designEffect = 1 } = await source.describe();
  const rows = total.goodRows + total.badRows;
  const isRough = isTrial && rows >= ROUGH_ROWS;
  const { criterion, maxVariables, maxVif } = settings;
  const expand = async (model: Model, found = derivativesOf(source, model)): Promise<Expansion> => ({
    ...model,
    rows: rows / designEffect,
    derivatives: await found,
  });
  const seen = new Set<string>();
  let expansion = await expand(withFeatures(await nullModel(source), candidates), nullDerivatives(source, candidates));
  let fitted: Selection | undefined;
  const steps: CardStep[] = [];
  const barred = refuseCorrelated(candidates, expansion.derivatives, settings);
  const redundant: Refusal[] = [];
  for (;;) {
    const start = namesOf(fitted?.model.features ?? []);
    context.onProgress?.({ stage: `Selecting variables, ${start.length} so far`, done: 0, total: 1 });
    if (fitted && settings.model === "logit") {
      const open = unrefused(candidates, barred);
      const unlisted = await refuseBeyondShortlist(source, open, fitted.model);
      redundant.push(...unlisted);
      expansion = await expand(withFeatures(fitted.model, unrefused(open, unlisted)));
    }
    const names = namesOf(expansion.features);
    const pValueEnter = entryLevel(start.length, candidates.length, settings);
    const bar = namesOf(barred).filter((name) => names.includes(name));
    const force = settings.force.filter((name) => names.includes(name) && !bar.includes(name));
    const options = { direction: "both", criterion, pValueEnter, maxVariables, maxVif, force, bar, start } as const;
    const found = quadraticSteps(expansion, settings.model, options);
    for (const { name, kind, reason } of found.refused) {
      const level = kind === "significance" ? ` at p ≤ ${pValueEnter.toPrecision(2)}` : "";
      redundant.push({ name, kind: "redundant", reason: `${reason}${level}, given the other variables` });
    }
    const visit = JSON.stringify([found.selected.toSorted(), bar.length]);
    if (fitted && (seen.has(visit) || found.steps.length === 0))
      return eliminateUnsound(source, { model: fitted.model, steps, refusals: [...redundant, ...barred] }, settings);
    seen.add(visit);
    steps.push(...found.steps.map(({ action, name, z, pValue, reason }) => ({ action, name, z, pValue, reason })));
    const chosen = found.selected.map((name) => expansion.features[names.indexOf(name)]);
    fitted = await fitFinite(source, withFeatures({ ...expansion, coefficients: found.coefficients }, chosen), isRough);
    barred.push(...fitted.refusals);
  }
}

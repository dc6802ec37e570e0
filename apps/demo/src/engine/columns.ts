import type { CountPlan } from "@scorecard/binning/parts";
import { type EffectOf, editEffects, planFor, previewBins, ratesOverTime } from "@scorecard/card/workbench";
import type { CardOptions } from "@scorecard/fit";
import type { Context } from "@scorecard/numerics";
import type { Card, Rule } from "@scorecard/runtime";
import { memorySource, ruledSources, type Samples, type Source, withFormulas } from "@scorecard/sample";
import type { Folds } from "@scorecard/validation";
import type { Rows, Study } from "../choices/files";
import { samplingOf, sealedPlan } from "./plans";
import { lastResult } from "./tables";

const EFFECT_FOLDS = 5;

interface OfCard {
  readonly study: Study;
  readonly rows: Rows;
}

const within = (source: Source, { segment, ratios }: Rows): Source =>
  withFormulas(segment ? ruledSources(source, segment)[segment.index] : source, ratios);

/** All that the editor needs to bin a column by itself, under the `general` options. */
export async function column({
  study,
  rows,
  general,
  name,
  plan,
}: OfCard & { general: CardOptions; name: string; plan: CountPlan }) {
  const plans = [plan, planFor(general, name, {})];
  const { training } = await sealedPlan(study);
  const [counts, plain] = await within(training, rows).counts(plans.map((each) => ({ column: name, plan: each })));
  return { counts, automatic: previewBins(name, plain, general, {}) };
}

/** The bad rate in each bin and period. */
export async function overTime({ study, rows, rule, date }: OfCard & { rule: Rule; date: string }) {
  const { training } = (await sealedPlan(study)).samples as Samples;
  return ratesOverTime(within(memorySource(training), rows), rule, date);
}

interface EffectRequest extends OfCard {
  readonly card: Card;
  /** The rules of the card's other variables: all of it that bears on the answer. */
  readonly others: readonly string[];
  readonly automatic: Rule;
}

const lastFolds = lastResult<Folds>();
const lastEffects = lastResult<EffectOf>();

async function effectsOf({ study, rows, card, others, automatic }: EffectRequest): Promise<EffectOf> {
  const columns = [samplingOf(study), (await sealedPlan(study)).account.allowed];
  return lastEffects([columns, rows, others, automatic], async () => {
    const folds = await lastFolds(columns, async () => (await sealedPlan(study)).folds(EFFECT_FOLDS));
    const each = folds.each.map(({ training, test }) => ({
      training: within(training, rows),
      test: within(test, rows),
    }));
    return editEffects({ each }, card, automatic);
  });
}

/** Does the part of `effect` that no edit changes, while a cut is still being dragged. */
export async function prepareEffect(request: EffectRequest): Promise<void> {
  await effectsOf(request);
}

export async function effect(request: EffectRequest & { readonly edited: Rule }, context: Context) {
  return (await effectsOf(request))(request.edited, context);
}

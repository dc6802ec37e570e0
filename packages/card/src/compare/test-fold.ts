import type { Dataset } from "@scorecard/ensemble";
import { forManyFits, measure, predictTable } from "@scorecard/ensemble/parts";
import type { Context } from "@scorecard/numerics";
import { type CardModel, cardLearner, cardModelOf } from "./card-learner";
import { CHALLENGERS, type ChallengerName, challengers } from "./challengers";
import { type Losses, lossesOf } from "./omitted-columns";
import { cardSettings, type Settings } from "./options";
import { specialCodes } from "./special-codes";
import { differenceOn, type FoldMeasures } from "./summary";

export interface FoldOutcome extends FoldMeasures {
  readonly losses?: Losses;
  readonly warnings: readonly string[];
}

/** The card, and then each challenger, on one fold. `whole` is the card of all the training rows. */
export async function testFold(
  [train, test]: readonly [Dataset, Dataset],
  settings: Settings,
  { whole, inCard, folds }: { whole?: CardModel; inCard: ReadonlySet<string>; folds: number },
  contextOf: (model: string) => Context,
): Promise<Map<string, FoldOutcome>> {
  const { seed, badAbove } = settings;
  const special = specialCodes(train, settings);
  const shared = forManyFits(train);
  const fit = (name: ChallengerName) => challengers[name](shared, { seed, special }, contextOf(name));
  // The SVM takes one worker, so it starts now, beside the models that mostly take this thread. It fails in its turn.
  const svm = settings.models.includes("svm") ? fit("svm") : undefined;
  svm?.catch(() => {});
  const outcomes = new Map<string, FoldOutcome>();
  let ofCard: Float64Array | undefined;
  if (whole) {
    const effect = whole.card && (whole.card.development?.designEffect ?? 1);
    const model = folds > 1 ? await cardModelOf(train, cardSettings(settings), contextOf("card"), effect) : whole;
    [ofCard] = await cardLearner.predict(model, test);
    const warnings =
      model.card || !whole.card ? [] : ["In some folds nothing predicts the outcome, so the card ranks nobody there."];
    outcomes.set("card", {
      measures: measure(ofCard, test, badAbove),
      chosen: { variables: model.card?.variables.length ?? 0 },
      warnings,
    });
  }
  for (const name of CHALLENGERS.filter((each) => settings.models.includes(each))) {
    const { model, chosen } = await (name === "svm" && svm ? svm : fit(name));
    const context = contextOf(name);
    const [predicted] = await predictTable(model, test, context);
    outcomes.set(name, {
      measures: measure(predicted, test, badAbove),
      chosen,
      difference: ofCard && differenceOn(test, predicted, ofCard),
      losses: whole && (await lossesOf(model, test, inCard, { folds, seed }, context)),
      warnings: model.warnings,
    });
  }
  return outcomes;
}

import { type LeftOut, sizeOf, within } from "@scorecard/ensemble/parts";
import { type CardSettings, refuseForShare } from "@scorecard/fit";
import type { Context } from "@scorecard/numerics";
import { cardInputs, type Given, OptionError, optionName, readOptions, type Values } from "@scorecard/runtime";
import { inRandomOrder, type Samples } from "@scorecard/sample";
import { type Sample, takeSample } from "@scorecard/table";
import { type evidenceFields, foldSettings } from "@scorecard/validation";
import type { Data, JobContext } from "../data/data";
import { type Accounted, accounted, noteRows, readSamples } from "../data/samples";
import { checkSegments, withSegmentColumns } from "../data/segments";
import { cardLearner, sampleOf } from "./card-learner";
import { compareShares, type ShareComparison } from "./compare-shares";
import { barredColumns } from "./dataset";
import { type Headroom, headroomOf } from "./headroom";
import { type OmittedColumn, omittedColumnsOf } from "./omitted-columns";
import { cardSettings, compareFields, type Settings } from "./options";
import { isCardBeaten, type ModelSummary, summaryOf } from "./summary";
import { type FoldOutcome, testFold } from "./test-fold";
import { type TestPlan, testPlanOf } from "./test-plan";

/** Plain data, ready for JSON. */
export interface Comparison {
  /** What the figures come from: stratified folds, later periods, or a test sample. */
  readonly tested: { readonly on: TestPlan["on"]; readonly folds: number; readonly rows: number };
  readonly badAbove: number;
  readonly models: ModelSummary[];
  /** The columns of the card that all the training rows give. */
  readonly cardColumns: string[];
  readonly omittedColumns: OmittedColumn[];
  /** If a challenger beats the card beyond noise: the variables that other options would add. */
  readonly headroom?: Headroom;
  readonly leftOut: readonly LeftOut[];
  readonly warnings: string[];
}

async function compareOn(samples: Samples, settings: Settings, context: Context): Promise<Comparison> {
  const { data, on, folds } = testPlanOf(samples, settings);
  const whole = settings.models.includes("card")
    ? await cardLearner.fit(data, cardSettings(settings), within(context, "The card"))
    : undefined;
  const cardColumns = whole?.card ? cardInputs({ ...whole.card, policy: undefined }).map(({ name }) => name) : [];
  const shared = { whole, inCard: new Set(cardColumns), folds: folds.length };

  const outcomes: Map<string, FoldOutcome>[] = [];
  let rows = 0;
  for (const [i, fold] of folds.entries()) {
    const parts = fold();
    rows += sizeOf(parts[1]);
    outcomes.push(
      await testFold(parts, settings, shared, (name) => within(context, `Fold ${i + 1} of ${folds.length}, ${name}`)),
    );
  }

  const byModel = [...new Set(settings.models)].map((name) => ({
    name,
    results: outcomes.map((fold) => fold.get(name) as FoldOutcome),
  }));
  const warnings = byModel.flatMap(({ results }) => results.flatMap((result) => result.warnings));
  const models = byModel.map(({ name, results }) => summaryOf(name, results));
  // A regression gives collinear columns large opposite coefficients, which inflate their permutation importance.
  const informative = byModel.filter(({ name }, i) => name !== "logit" || (models[i].difference?.low ?? 0) > 0);
  const card = cardSettings(settings);
  const asSamples = folds.map((fold) => (): [Sample, Sample] => {
    const [train, test] = fold();
    return [sampleOf(train, card), sampleOf({ ...test, leftOut: [] }, card)];
  });
  const headroom = isCardBeaten(models) && (await headroomOf(asSamples, card, within(context, "A fuller card")));
  return {
    tested: { on, folds: folds.length, rows },
    badAbove: settings.badAbove,
    models,
    cardColumns,
    omittedColumns: omittedColumnsOf(
      informative.map(({ name, results }) => ({ name, folds: results.map((result) => result.losses ?? []) })),
    ),
    ...(headroom && { headroom }),
    leftOut: [...barredColumns(samples).filter(({ name }) => name !== settings.time), ...data.leftOut],
    warnings: [...new Set([...(whole?.warnings ?? []), ...warnings])],
  };
}

/**
 * Tests the card and its challengers on the same rows: on `test`, on those that the definition holds back, or else by
 * cross-validation. Every model learns all of its preparation and tuning inside each fold.
 */
export async function compareModels(
  data: Data,
  options: Given<typeof compareFields> = {},
  context: JobContext = {},
  test?: Data,
): Promise<Accounted<Comparison | ShareComparison>> {
  const settings = readOptions(compareFields, withSegmentColumns(options));
  if (test && settings.time !== undefined)
    throw new OptionError(`Give ${optionName("test")} or ${optionName("time")}, not both.`, "time");
  const samples = await readSamples(data, withSegmentColumns(options), context, { test });
  checkSegments(settings.segments, samples);
  noteRows(samples, context);
  if (samples.training.shares) {
    const { badAbove, time, shuffle } = options;
    refuseForShare(samples.training.target, { badAbove, time, shuffle: shuffle === false || undefined });
    return accounted(await compareShares(samples, settings, cardSettings(settings), context), samples);
  }
  return accounted(await compareOn(samples, settings, context), samples);
}

/** The comparison of a card's report, which does not depend on the order of the rows. */
export function challenge(
  samples: Samples,
  settings: CardSettings,
  { challengers, folds }: Pick<Values<typeof evidenceFields>, "challengers" | "folds">,
  context: Context,
): Promise<Comparison | ShareComparison> {
  const card = samples.test || samples.outOfTime ? settings : foldSettings(settings);
  if (samples.training.shares)
    return compareShares(samples, { models: ["card", ...challengers], folds }, card, context);
  const training = takeSample(samples.training, inRandomOrder(samples.training));
  return compareOn(
    { ...samples, training },
    readOptions(compareFields, { ...card, models: ["card", ...challengers], folds }),
    context,
  );
}

// The card and its challengers on an outcome that is a share.
import type { Dataset } from "@scorecard/ensemble";
import { datasetOf, predictTable, sizeOf, within } from "@scorecard/ensemble/parts";
import type { CardSettings } from "@scorecard/fit";
import type { Estimate } from "@scorecard/metrics";
import { type Context, sum } from "@scorecard/numerics";
import type { Shares } from "@scorecard/runtime";
import { groupsOf, predictorsOf, type Samples, takePart } from "@scorecard/sample";
import { type Sample, takeRows, withoutZeroWeights } from "@scorecard/table";
import { foldParts } from "@scorecard/validation";
import { cardOf } from "./card-learner";
import { type ChallengerName, challengers } from "./challengers";
import { barredColumns, keptColumns } from "./dataset";
import { type Headroom, headroomOf } from "./headroom";
import { probabilitiesOf } from "./score-card";
import { MEASURES, meanOn, measuresOn, weightAt } from "./share-measures";
import { specialCodes } from "./special-codes";
import { isCardBeaten, meanDifference } from "./summary";

type Name = "card" | ChallengerName;
type Settings = { readonly models: readonly Name[]; readonly folds: number };

/** One line of the table. Each measure is the mean over the folds, and AUC and Gini are the generalised ones. */
export interface ShareSummary extends Record<(typeof MEASURES)[number], number> {
  readonly name: string;
  /** Its R² less the card's, with a 95% interval and the two-sided p-value of no difference. */
  readonly difference?: Estimate & { readonly pValue: number };
}

export interface ShareComparison {
  readonly outcome: "share";
  readonly tested: { readonly on: "folds" | "test"; readonly folds: number; readonly rows: number };
  readonly models: ShareSummary[];
  /** If a challenger beats the card beyond noise: the variables that other options would add. */
  readonly headroom?: Headroom;
  readonly leftOut: readonly { readonly name: string; readonly reason: string }[];
}

/** Each row as a good of weight 1 − y and a bad of weight y, in one group, so that a model's own folds keep them together. */
function asTwoClasses(sample: Sample, kept: readonly string[], groups?: Int32Array): Dataset {
  const { values } = sample.shares as Shares;
  const { leftOut } = datasetOf(sample, kept);
  const halves = Int32Array.from({ length: 2 * sample.rows }, (_, half) => half).filter(
    (half) => values[half >> 1] !== 1 - (half & 1),
  );
  const rows = halves.map((half) => half >> 1);
  const weights = Float64Array.from(
    rows,
    (row, i) => weightAt(sample, row) * (halves[i] & 1 ? values[row] : 1 - values[row]),
  );
  const firsts = new Map<number, number>();
  return {
    ...takeRows(sample, rows),
    labels: Uint8Array.from(halves, (half) => half & 1),
    classes: ["good", "bad"],
    bad: 1,
    weights: { kind: "sampling", values: weights },
    groups: rows.map((row, i) => {
      const group = groups && groups[row] >= 0 ? groups[row] : -1 - row;
      return firsts.set(group, firsts.get(group) ?? i).get(group) as number;
    }),
    leftOut,
  };
}

async function cardShares(
  training: Sample,
  test: Sample,
  settings: CardSettings,
  context: Context,
  groups?: Int32Array,
) {
  const card = await cardOf(training, settings, context, groups);
  if (card) return probabilitiesOf(card, test);
  return new Float64Array(test.rows).fill(meanOn(training, (training.shares as Shares).values));
}

/** Tests the models on the rows that were held back, or else on folds, by a paired test of their squared errors. */
export async function compareShares(
  samples: Samples,
  { models: asked, folds }: Settings,
  card: CardSettings,
  context: Context,
): Promise<ShareComparison> {
  const { seed, period } = card;
  const all = withoutZeroWeights(samples.training);
  const held = samples.test ?? samples.outOfTime;
  const split = held
    ? []
    : foldParts(predictorsOf(all, samples), { folds, seed, groups: groupsOf(all, samples, period) });
  const names = [...new Set(asked)];
  const kept = keptColumns(samples, card.force);
  const count = held ? 1 : folds;
  const results: ReturnType<typeof measuresOn>[][] = [];
  const partsOf = (fold: number): Sample[] => (held ? [all, held] : split[fold].map((part) => takePart(all, part)));
  for (let fold = 0; fold < count; fold++) {
    const [rows, test] = partsOf(fold);
    const training = predictorsOf(rows, samples);
    const stage = (name: Name): Context => within(context, `Fold ${fold + 1} of ${count}, ${name}`);
    const groups = groupsOf(rows, samples, period);
    const ofCard = names.includes("card") ? await cardShares(training, test, card, stage("card"), groups) : undefined;
    const columns = training.columns.filter(({ name }) => name !== period);
    const data = asTwoClasses({ ...training, columns }, kept, groups);
    const common = { seed, special: specialCodes(datasetOf(training), card) };
    results.push([]);
    for (const name of names) {
      const model = name === "card" ? undefined : (await challengers[name](data, common, stage(name))).model;
      const [expected] = model ? await predictTable(model, test, stage(name)) : [ofCard as Float64Array];
      results[fold].push(measuresOn(test, expected, model && ofCard));
    }
  }
  const models = names.map((name, m) => {
    const own = results.map((fold) => fold[m]);
    const means = MEASURES.map((key) => [key, sum(own.map((fold) => fold[key])) / count]);
    const differences = own.flatMap((fold) => fold.difference ?? []);
    return {
      name,
      ...Object.fromEntries(means),
      difference: differences.length > 0 ? meanDifference(differences) : undefined,
    };
  });
  const parts = results.map((_, fold) => (): [Sample, Sample] => {
    const [rows, test] = partsOf(fold);
    return [predictorsOf(rows, samples), test];
  });
  const headroom = isCardBeaten(models) && (await headroomOf(parts, card, within(context, "A fuller card")));
  return {
    outcome: "share",
    tested: { on: held ? "test" : "folds", folds: count, rows: sizeOf(held ?? all) },
    models,
    ...(headroom && { headroom }),
    leftOut: barredColumns(samples),
  };
}

import { numericCodes } from "@scorecard/binning/parts";
import { type Dataset, type Learner, learners, type Model, sealModel, search } from "@scorecard/ensemble";
import { type LeftOut, multiclassDataset, parseGrid, type Search, searchFields } from "@scorecard/ensemble/parts";
import { cardFields } from "@scorecard/fit";
import {
  type Envelope,
  type Given,
  InputError,
  OptionError,
  optionName,
  pickOptions,
  readOptions,
  sealCard,
  shape,
} from "@scorecard/runtime";
import { groupsOf, guardFormulas, predictorsOf, type Samples } from "@scorecard/sample";
import { withoutZeroWeights } from "@scorecard/table";
import type { Data, JobContext } from "../data/data";
import { dataFields, recordOf } from "../data/options";
import { type Accounted, accounted, noteRows, readSamples } from "../data/samples";
import { type CardModel, cardLearner } from "./card-learner";
import { barredColumns, keptColumns, trainingDataset } from "./dataset";
import { developmentColumns } from "./development-columns";

const { model: _selector, special: _special, seed: _seed, allow: _allow, ...others } = cardFields;

/** The options that `tuneModel` takes for a card. Other models take only `force` of them. */
export const ownCardFields = others;

export const tuneFields = {
  ...dataFields,
  model: shape.choice("The model to tune.", ["forest", "boosting", "tree", "svm", "logit", "card"], {
    default: "forest",
  }),
  grid: shape.list(
    "The model's options to try, such as trees=100..500:100 or max-depth=4,8. Repeat it for more. One value fixes an option.",
    shape.text("An option and its values."),
    { default: [] },
  ),
  ...searchFields,
  multiclass: shape.flag("Let the target have over two classes, for a tree or a forest.", { default: false }),
  ...ownCardFields,
};

export interface Tuning
  extends Omit<Search<never>, "model">,
    Partial<Pick<Extract<Model, { trees: unknown }>, "importance" | "outOfBag">> {
  readonly model: string;
  readonly leftOut: readonly LeftOut[];
  /** The winner, fitted on all rows, if `save` asked for it. */
  readonly saved?: Envelope;
}

function sealed(
  fitted: Model | CardModel,
  record: Pick<Envelope, "definition" | "derived">,
  { training }: Samples,
  minRows: number,
): Envelope {
  if ("kind" in fitted) {
    const columns = developmentColumns(fitted.rules, withoutZeroWeights(training));
    const derived = guardFormulas({ derived: record.derived, variables: columns }, training, minRows);
    return sealModel({ ...fitted, ...record, columns, derived });
  }
  if (!fitted.card) throw new InputError(fitted.warnings[0]);
  const card = { ...fitted.card, ...record };
  return sealCard({ ...card, derived: guardFormulas(card, training, minRows) });
}

/** The training rows with every class of their target. */
function multiclassRows(samples: Samples, { force, time }: { force: readonly string[]; time?: string }): Dataset {
  const { target, bad, good } = samples.definition;
  if (target === undefined) throw new OptionError(`Name the outcome with ${optionName("target")}.`, "target");
  if (good !== undefined || (typeof bad === "object" && bad.length > 1))
    throw new OptionError(
      `With ${optionName("multiclass")}, every outcome is a class, and ${optionName("bad")} names one.`,
      "multiclass",
    );
  const training = withoutZeroWeights(samples.training);
  const rows = multiclassDataset(
    predictorsOf(training, samples, target, time),
    { target, bad: bad?.toString() },
    keptColumns(samples, force),
  );
  return { ...rows, weights: training.weights, groups: groupsOf(training, samples, time) };
}

/** Grid or random search of a model's options by cross-validation. `refit: false` skips the last fit on all rows. */
export async function tuneModel(
  data: Data,
  { save, refit, ...options }: Given<typeof tuneFields> & { readonly save?: boolean; readonly refit?: boolean },
  context: JobContext = {},
): Promise<Accounted<Tuning>> {
  const settings = readOptions(tuneFields, options);
  const { model: name, special } = settings;
  const learner = (name === "card" ? cardLearner : learners[name]) as Learner<Model | CardModel>;
  const grid = parseGrid(settings.grid, learner.fields);
  const idle =
    name === "card" ? undefined : Object.keys(pickOptions(ownCardFields, options)).find((key) => key !== "force");
  if (idle)
    throw new OptionError(
      `Only a card takes ${optionName(idle)}. Other models' options go in ${optionName("grid")}.`,
      idle,
    );

  const samples = await readSamples(data, options, context, { outcome: settings.multiclass ? "unused" : "required" });
  noteRows(samples, context);
  const rows = (settings.multiclass ? multiclassRows : trainingDataset)(samples, settings);
  if (save && rows.bad === undefined)
    throw new OptionError(`A saved model scores the chance of one class. Name it with ${optionName("bad")}.`, "bad");
  const fixed =
    name === "card"
      ? { special, allow: settings.allow, ...pickOptions(ownCardFields, settings) }
      : { special: numericCodes(special) };
  const { model, ...trials } = await search(
    learner,
    rows,
    { ...pickOptions(searchFields, settings), grid, fixed, refit },
    context,
  );
  const { importance, outOfBag, warnings = [] } = (model ?? {}) as Partial<Tuning>;
  const saved =
    save && model ? sealed(model, recordOf(options, samples), samples, settings.minCategoryRows) : undefined;
  const leftOut = [...barredColumns(samples), ...rows.leftOut];
  return accounted(
    { model: name, ...trials, importance, outOfBag, leftOut, warnings: [...trials.warnings, ...warnings], saved },
    samples,
  );
}

import type { ModelKind, RegressionRows } from "@scorecard/ols";
import { columnFields, modelFields } from "@scorecard/ols/parts";
import { type Given, shape, type Values } from "@scorecard/runtime";
import type { Step } from "./selection";

const names = (description: string) => shape.list(description, shape.text("A column."), { default: [] });
const level = (description: string) => shape.number(description, { default: 0.05, exclusiveMinimum: 0, maximum: 1 });

/** The options of the search itself, whatever it is run on. */
export const selectionFields = {
  direction: shape.choice(
    "Start full and remove, start empty and add, or start empty and do both.",
    ["backward", "forward", "both"],
    { default: "backward" },
  ),
  criterion: shape.choice("What ranks the models.", ["bic", "aic", "pvalue", "ssr", "rsquared", "rsquared_adj"], {
    default: "bic",
  }),
  pValueEnter: level("The largest p-value of any coefficient."),
  fPValueEnter: level("The p-value of the overall F or likelihood-ratio test must be below this."),
  criterionEnter: shape.optional(
    shape.number(
      "An addition must improve the criterion by more than this. Default: bic and aic 0, ssr and rsquared 0.05, rsquared_adj -0.05.",
    ),
  ),
  criterionRemove: shape.optional(
    shape.number(
      "A removal must worsen the criterion by less than this. Default: bic and aic 0.01, ssr 0.1, rsquared 0.05, rsquared_adj -0.05.",
    ),
  ),
  maxIterations: shape.integer("The most steps. Removals that the rules force do not count.", {
    default: 200,
    minimum: 0,
  }),
  constrained: shape.flag("Require every coefficient to be significant and to have its expected sign.", {
    default: true,
  }),
  force: names("Variables that stay in the model, whatever their sign and significance."),
  bar: names("Variables that never enter the model."),
  start: shape.optional(shape.list("The variables to begin from, in place of all or none.", shape.text("A column."))),
  maxVariables: shape.optional(shape.integer("The most variables in the model.", { minimum: 0 })),
  maxVif: shape.optional(shape.number("The largest variance inflation factor of any variable.", { minimum: 1 })),
  negative: names("Variables whose coefficient must be negative. For the rest it must be positive."),
  anySign: names("Variables whose coefficient may have either sign."),
};

/** The options of a search on rows, apart from those that say what each column or array is for. */
export const rowSearchFields = {
  ...modelFields,
  ...selectionFields,
  groupCategories: shape.flag("Take each text column as one variable, whose indicators enter and leave together.", {
    default: false,
  }),
};

export const stepwiseFields = { ...columnFields, ...rowSearchFields };

export type SearchSettings = Values<typeof selectionFields>;

/** The rules of a search. */
export type SelectionOptions = Given<typeof selectionFields>;

/** A way to follow a search. */
export interface StepListener {
  /** Called as each step is taken. */
  readonly onStep?: (step: Step) => void;
}

/** The options of `stepwise`. */
export interface StepwiseOptions<Model extends ModelKind = ModelKind>
  extends RegressionRows,
    Given<typeof rowSearchFields>,
    StepListener {
  readonly model?: Model;
}

/** The options of `selectVariables`, in which the target, the weights and the offset are names of columns. */
export interface SelectVariablesOptions<Model extends ModelKind = ModelKind> extends Given<typeof stepwiseFields> {
  readonly target: string;
  readonly model?: Model;
}

export type Criterion = SearchSettings["criterion"];

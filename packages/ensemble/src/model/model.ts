import {
  type Envelope,
  envelopeFields,
  type Infer,
  type Rule,
  ruleShape,
  type Shape,
  shape,
  type Values,
  variableShape,
} from "@scorecard/runtime";
import { termShape } from "./terms";
import type { Tree } from "./tree";

/** Sums of values this small cannot overflow, so every model that loads gives every row a probability. */
const bounded = (description: string): Shape<number> => shape.number(description, { minimum: -1e100, maximum: 1e100 });
const share = (description: string): Shape<number> => shape.number(description, { minimum: 0, maximum: 1 });
const className = shape.either("A class.", [shape.text("Text."), shape.number("A number."), shape.flag("A flag.")]);

const fittedFields = {
  classes: shape.list("The classes, in the order of their probabilities.", className, { minItems: 2, maxItems: 255 }),
  bad: shape.optional(shape.integer("The position of the class that means bad.", { minimum: 0 })),
  target: shape.optional(
    shape.object("The outcome that was modelled.", {
      column: shape.text("Its column."),
      bad: shape.text("The value that means bad."),
    }),
  ),
  settings: shape.map("The options that built the model.", shape.anything("An option's value.")),
  warnings: shape.list("What to know about the fit.", shape.text("A warning.")),
  leftOut: shape.list(
    "Columns that it did not learn from.",
    shape.object("A column.", { name: shape.text("Its name."), reason: shape.text("Why not.") }),
  ),
  importance: shape.list(
    "Each column's share of the trees' gain, or of the spread of a linear model's terms. The largest is first.",
    shape.object("A column.", { name: shape.text("Its name."), share: share("Its share.") }),
  ),
  complete: shape.list("Columns that had no missing value. A row with one is flagged.", shape.text("A column.")),
  columns: shape.optional(
    shape.list(
      "The development rows of each column, in bins with no points or outcomes. A value in a flagged bin counts as the column's riskiest.",
      variableShape,
    ),
  ),
  rules: shape.list("How columns become slots. Slots are in order if a missing value is slot 255.", ruleShape, {
    minItems: 1,
  }),
};

// A forest has millions of numbers, so verify.ts checks these lists in one tight loop and not number by number.
const numbers = (description: string): Shape<readonly number[]> => shape.anything(description) as Shape<number[]>;

const treeFields = {
  ...fittedFields,
  intercept: shape.optional(bounded("Boosting's log-odds before the first tree.")),
  validationLoss: shape.optional(shape.list("With early stopping, the loss after each round.", bounded("A log loss."))),
  outOfBag: shape.optional(
    shape.object("How the trees that did not see a row predict it.", {
      rows: shape.integer("Rows that some tree did not see."),
      accuracy: share("The share called rightly."),
      auc: share("Area under the ROC curve."),
    }),
  ),
  trees: shape.list(
    "The trees.",
    shape.object("A tree.", {
      splits: numbers("A rule, a test and two children for each split."),
      sets: numbers("Eight words for each set of slots."),
      values: numbers("The values of each leaf."),
    }),
    { minItems: 1 },
  ),
};

const linearFields = {
  ...fittedFields,
  terms: shape.list("What the columns expand to.", termShape),
  kernel: shape.optional(
    shape.object("If present, the coefficients weigh exp(−gamma × the squared distance of the terms to each centre).", {
      gamma: shape.number("The kernel's sharpness.", { exclusiveMinimum: 0 }),
      centres: shape.list("Means of clusters of rows.", shape.list("A centre.", bounded("A term's value."))),
    }),
  ),
  intercept: bounded("The log-odds of the second class when all else is 0."),
  coefficients: shape.list("One for each term, or for each centre.", bounded("A coefficient.")),
};

export const TREE_KINDS = ["tree", "forest", "boosting"] as const;
export const LINEAR_KINDS = ["logit", "svm"] as const;

export const savedTreesShape = shape.object("A model of trees.", { ...envelopeFields(TREE_KINDS), ...treeFields });
export const savedLinearShape = shape.object("A linear or kernel model.", {
  ...envelopeFields(LINEAR_KINDS),
  ...linearFields,
});

export type Fitted = Values<typeof fittedFields>;

/** How the rows were prepared, which a model keeps if it was fitted on an extract. */
type Prepared = Pick<Envelope, "definition" | "derived">;

export interface TreeModel extends Prepared, Omit<Values<typeof treeFields>, "trees"> {
  readonly kind: (typeof TREE_KINDS)[number];
  readonly trees: readonly Tree[];
}

export interface LinearModel extends Prepared, Values<typeof linearFields> {
  readonly kind: (typeof LINEAR_KINDS)[number];
}

/** Plain data, but for the typed arrays of its trees. `sealModel` makes it JSON. */
export type Model = TreeModel | LinearModel;
export type SavedModel = Infer<typeof savedTreesShape> | Infer<typeof savedLinearShape>;

/** The columns that a model reads, each with the type that it had in the fit. */
export function inputsOf({ rules }: Model): { name: string; type: Rule["type"] }[] {
  return [...new Map(rules.map((rule) => [rule.column, rule.type]))].map(([name, type]) => ({ name, type }));
}

import { type Given, shape, type Values } from "@scorecard/runtime";
import { roleFields } from "@scorecard/table";

/** The options that say which model is fitted, to whichever columns. */
export const modelFields = {
  model: shape.choice("Least squares, or logistic regression.", ["ols", "logit"], { default: "ols" }),
  intercept: shape.flag("Fit an intercept.", { default: true }),
  normalize: shape.flag("Standardise every predictor. For ols, the target too, and fit no intercept.", {
    default: false,
  }),
  robust: shape.flag("Use robust (sandwich) standard errors. Sampling weights always do.", { default: false }),
  dropGaps: shape.flag("Leave out rows that have a gap or an infinite value.", { default: false }),
  special: shape.list(
    "Codes such as -9,-8 that each get an indicator, and are not used as numbers.",
    shape.number("A code."),
    { default: [] },
  ),
  confidence: shape.number("The level of confidence intervals.", {
    default: 0.95,
    exclusiveMinimum: 0,
    exclusiveMaximum: 1,
  }),
  covariance: shape.flag("Keep the covariance of the coefficients, which intervals for predictions need.", {
    default: false,
  }),
};

/** The options that name a column for a purpose. */
export const columnFields = {
  ...roleFields,
  precision: shape.optional(shape.text("For weighted least squares, a column of inverse variances.")),
  offset: shape.optional(shape.text("A column that is added to each prediction, or log-odds, as it is.")),
};

export const regressionFields = {
  ...columnFields,
  ...modelFields,
  ridge: shape.number("A penalty on the squares of all coefficients but the intercept.", { default: 0, minimum: 0 }),
};

export type ModelSettings = Values<typeof modelFields>;
export type DesignSettings = ModelSettings & Values<typeof columnFields>;
export type RegressionOptions = Given<typeof regressionFields> & { readonly target: string };

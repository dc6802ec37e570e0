import { type Context, runNow, type Work } from "@scorecard/numerics";
import { InputError, readOptions } from "@scorecard/runtime";
import type { Table } from "@scorecard/table";
import { type Predictors, tableOfArrays, type WithArrays } from "./arrays";
import { type Design, designOf } from "./design";
import { estimateLinear } from "./linear";
import { estimateLogistic } from "./logistic";
import { type RegressionOptions, regressionFields } from "./options";
import type { LinearRegression, LogisticRegression, Regression } from "./regression";
import { runOnTable } from "./sharing";
import { type SummarySettings, summarize } from "./summary";

export function* fitDesign(design: Design, settings: SummarySettings): Work<Regression> {
  const terms = design.sources.length;
  if (design.count <= (settings.ridge > 0 ? 1 : terms)) {
    throw new InputError(
      `There are too few rows (${design.count}) for a model of ${terms} terms: it needs more rows than terms. Use --exclude, --ridge, or stepwise selection with --direction forward.`,
    );
  }
  const estimate = yield* (design.model === "ols" ? estimateLinear : estimateLogistic)(design, settings.ridge);
  return summarize(design, estimate, settings);
}

function* fitTable(table: Table, options: object): Work<Regression> {
  const settings = readOptions(regressionFields, options);
  return yield* fitDesign(designOf(table, settings), settings);
}

/** Regresses the target of a table on all its other columns. */
export function fitRegression(table: Table, options: RegressionOptions, context?: Context): Promise<Regression> {
  return runOnTable((rows) => fitTable(rows, options), table, context);
}

export type ArrayOptions = WithArrays<Omit<RegressionOptions, "model">>;

function fitArrays(model: Design["model"], x: Predictors, y: ArrayLike<unknown>, options: ArrayOptions): Regression {
  const { table, named } = tableOfArrays(x, y, options);
  return runNow(fitTable(table, { ...named, model }));
}

/** Least squares on plain arrays. */
export function fitOls(x: Predictors, y: ArrayLike<unknown>, options: ArrayOptions = {}): LinearRegression {
  return fitArrays("ols", x, y, options) as LinearRegression;
}

/** Logistic regression on plain arrays. `y` has two outcomes, such as 0 and 1. */
export function fitLogit(x: Predictors, y: ArrayLike<unknown>, options: ArrayOptions = {}): LogisticRegression {
  return fitArrays("logit", x, y, options) as LogisticRegression;
}

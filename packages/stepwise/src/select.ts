import { type Context, runNow, type Work } from "@scorecard/numerics";
import type { Predictors, Regression, WithArrays } from "@scorecard/ols";
import {
  type Design,
  designOf,
  fitDesign,
  linearBaseline,
  linearFrame,
  linearMeat,
  narrow,
  runOnTable,
  setAsideWarnings,
  tableOfArrays,
} from "@scorecard/ols/parts";
import { readOptions } from "@scorecard/runtime";
import type { Table } from "@scorecard/table";
import { leastSquaresSurface } from "./least-squares";
import { logisticSurface } from "./logistic";
import { type SearchSettings, type StepwiseOptions, stepwiseFields } from "./options";
import { planSearch } from "./plan";
import { rowGram } from "./row-gram";
import { search } from "./search";
import type { Selection, Step } from "./selection";
import { Span } from "./span";
import type { Surface } from "./surface";

/** The record of a search, and the full summary of the model that it ends with. */
export type StepwiseResult = Regression & Selection & Pick<SearchSettings, "direction" | "criterion" | "constrained">;

export interface Watch {
  /** Called as each step is taken. */
  readonly onStep?: (step: Step) => void;
}

function* surfaceOf(design: Design, start: readonly number[], settings: SearchSettings): Work<Surface> {
  const names = design.variables.map(({ name }) => name);
  const gram = yield* rowGram(linearFrame(design), [...(design.intercept ? [0] : []), ...start, names.length]);
  const span = new Span(gram, names, design.intercept);
  if (design.model === "logit") return yield* logisticSurface(design, span, settings.criterion === "pvalue");
  const meat = design.robust ? linearMeat.bind(null, design) : undefined;
  return leastSquaresSurface(span, linearBaseline(design, gram), meat);
}

function* select(table: Table, options: object, onStep?: Watch["onStep"]): Work<StepwiseResult> {
  const settings = readOptions(stepwiseFields, options);
  const { direction, criterion, constrained } = settings;
  // A barred column is never read, so its gaps cost no rows.
  const unread = settings.bar.filter((name) => table.columns.some((column) => column.name === name));
  const design = designOf(table, { ...settings, exclude: [...settings.exclude, ...unread] });
  const plan = planSearch(design.variables, design.intercept, design.count, settings, unread);
  const { selection, model } = yield* search(yield* surfaceOf(design, plan.start, settings), plan, onStep);
  const chosen = {
    ...design,
    ...narrow(design, model.members),
    variables: model.members.map((j) => design.variables[j]),
  };
  const fit = yield* fitDesign(chosen, { ...settings, ridge: 0 });
  const warnings = [...fit.warnings, ...setAsideWarnings(selection.setAside)];
  if (plan.candidates.length >= design.count) {
    warnings.push(
      `There are ${plan.candidates.length} candidates for only ${design.count} rows, so some may be selected by chance alone.`,
    );
  }
  if (selection.reachedLimit)
    warnings.push(`The search reached --max-iterations ${settings.maxIterations} with steps still to take.`);
  if (selection.selected.length === 0) warnings.push("No variable was selected.");
  const setAside = [...selection.setAside, ...fit.setAside];
  return { direction, criterion, constrained, ...selection, ...fit, setAside, warnings };
}

/** Selects among all the columns of a table but its target. */
export function selectVariables(
  table: Table,
  options: StepwiseOptions,
  context: Context & Watch = {},
): Promise<StepwiseResult> {
  return runOnTable((rows) => select(rows, options, context.onStep), table, context);
}

/** Stepwise selection on plain arrays. */
export function stepwise(
  x: Predictors,
  y: ArrayLike<unknown>,
  { onStep, ...options }: WithArrays<StepwiseOptions> & Watch = {},
): StepwiseResult {
  const { table, named } = tableOfArrays(x, y, options);
  return runNow(select(table, named, onStep));
}

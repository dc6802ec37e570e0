import type { Context } from "@scorecard/numerics";
import { type Column, columnOf, type Sample, type Table } from "@scorecard/table";
import { memorySource } from "../source/memory";
import { compareWith } from "../validation/against";
import type { Folds } from "../validation/cross-validate";
import { foldSettings } from "../validation/fold-card";
import { designEffectOf, discounted, testSource } from "../validation/samples/clusters";
import { deal, inHashOrder } from "../validation/samples/deal";
import { drawSamples, predictorsOf, rejectsIn } from "../validation/samples/samples";
import { type Plan, type PlanOptions, planSettings } from "./plan";

/** The shares of a split that keeps groups whole, for challengers that have no other test sample. */
const CHALLENGE_SHARES = [0.7, 0.3];

/** Stratified folds of rows in memory, which keep each group whole. A fold's rows are copied only when it is opened. */
export function memoryFolds(
  sample: Sample,
  { folds, seed, group }: { readonly folds: number; readonly seed: number; readonly group?: Column },
  context: Context = {},
): Folds {
  const take = deal(sample, new Array(folds).fill(1 / folds), { seed, group });
  const effect = designEffectOf(sample, group);
  return Array.from({ length: folds }, (_, fold) => () => ({
    training: memorySource(
      take((part) => part !== fold),
      context,
    ),
    test: discounted(
      memorySource(
        take((part) => part === fold),
        context,
      ),
      effect,
    ),
  }));
}

/** Rows in memory allow all that a plan can do, and their folds need no fit. */
export type TablePlan = Plan & Required<Pick<Plan, "rows">> & { folds(count: number): Folds };

/** Draws a table's samples, and gives the plan of building a card on them. */
export function planOnTable(
  table: Table,
  options: PlanOptions,
  context: Context = {},
  others: { readonly test?: Table; readonly rejects?: Table } = {},
): TablePlan {
  const { settings, recorded } = planSettings(options);
  const { training, test, outOfTime, ...account } = drawSamples(table, options, others.test);
  const predictors = predictorsOf(training, account.setAside);
  const rejected = others.rejects && rejectsIn(others.rejects, options);
  const { seed } = settings;
  const group = options.group === undefined ? undefined : columnOf(training, options.group, "--group");

  const against: NonNullable<Plan["rows"]>["against"] = (card) => {
    const { against: column } = options;
    if (column === undefined) return {};
    return {
      test: test && compareWith(card, test, column, options.group),
      outOfTime: outOfTime && compareWith(card, outOfTime, column, options.group),
    };
  };
  const challenge: NonNullable<Plan["rows"]>["challenge"] = async ({ challengers, folds, sealed }, running) => {
    const { compareModels } = await import("../compare");
    const contest = { models: ["card", ...challengers], folds } as const;
    const held = sealed ? undefined : (test ?? outOfTime);
    if (held) return compareModels(inHashOrder(predictors), { ...settings, ...contest }, running, held);
    const onFolds = { ...foldSettings(settings), ...contest };
    if (!group) return compareModels(inHashOrder(predictors), onFolds, running);
    const take = deal(predictors, CHALLENGE_SHARES, { seed, group });
    return compareModels(
      inHashOrder(take((part) => part === 0)),
      onFolds,
      running,
      take((part) => part === 1),
    );
  };
  return {
    training: memorySource(predictors, context),
    test: test && testSource(test, options.group, context),
    outOfTime: outOfTime && testSource(outOfTime, options.group, context),
    rejects: rejected?.table,
    settings,
    recorded,
    folds: (folds: number) => memoryFolds(predictors, { folds, seed, group }, context),
    rows: { ...account, rejectWaterfall: rejected?.waterfall, against, challenge },
  };
}

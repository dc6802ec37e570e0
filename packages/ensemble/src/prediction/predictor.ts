import { allocate, type Context, jobs, runWith, type Task, type Work } from "@scorecard/numerics";
import { columnOf, type Table } from "@scorecard/table";
import { type Coded, codeColumn, numbersOf } from "../model/coded";
import { linearPredictor } from "../model/linear";
import type { LinearModel, Model, TreeModel } from "../model/model";
import { treeProbabilities, treesKept } from "../model/probabilities";
import { kernelDistanceFinder } from "./distances";
import { leafFinder } from "./leaf-finder";

/**
 * Rows go through one tree after another in blocks, so that both the tree and their codes stay in the cache. A power of
 * two would put a row's codes in one set of the cache.
 */
const BLOCK = 5056;

/** A table's rows as a model reads them. Trees need no `values`. */
export function codeTable(model: Model, table: Table): Coded {
  const { rules } = model;
  const { rows } = table;
  const codes = allocate(Uint8Array, rows * rules.length);
  const values = rules.map((rule, i) => {
    const column = columnOf(table, rule.column, "the model");
    codeColumn(rule, column, codes.subarray(i * rows, (i + 1) * rows));
    return rule.type === "number" && !("trees" in model) ? numbersOf(column) : undefined;
  });
  return { rows, codes, values };
}

/** The part of a model that predicts from coded rows. The rest would only slow its way to a worker. */
export type Core = LinearModel | Pick<TreeModel, "kind" | "classes" | "intercept" | "trees">;

export function coreOf(model: Model): Core {
  if (!("trees" in model)) return { ...model, rules: [] };
  const { kind, classes, intercept, trees } = model;
  return { kind, classes, intercept, trees };
}

/** Gives the function that predicts one block of rows: for each stage, the probability of each class but the first. */
function blockPredictor(model: Core, coded: Coded, stages?: readonly number[]): (block: number) => Float64Array[] {
  const sizeOf = (block: number): number => Math.min(BLOCK, coded.rows - block * BLOCK);
  if ("trees" in model) {
    return (block) =>
      treeProbabilities(
        model,
        leafFinder(model.trees, coded, block * BLOCK, sizeOf(block)).find,
        sizeOf(block),
        stages,
      );
  }
  const predict = linearPredictor(model, kernelDistanceFinder);
  return (block) => [predict(coded, block * BLOCK, sizeOf(block))];
}

export const predictBlocks: Task<{ model: Core; coded: Coded; stages?: readonly number[] }, Float64Array[]> = {
  name: "ensemble/predictBlocks",
  start: ({ model, coded, stages }) => blockPredictor(model, coded, stages),
};

/** For each of the ascending `stages` of trees, or just once, each row's probability of each class but the first. */
export function* predictCoded(model: Core, coded: Coded, stages?: readonly number[]): Work<Float64Array[]> {
  const width = model.classes.length - 1;
  const blocks = yield* jobs(predictBlocks, { model, coded, stages }, Math.ceil(coded.rows / BLOCK));
  return Array.from({ length: stages?.length ?? 1 }, (_, stage) => {
    const all = new Float64Array(coded.rows * width);
    for (const [i, block] of blocks.entries()) all.set(block[stage], i * BLOCK * width);
    return all;
  });
}

/** `Learner.predict` for every model of this package. */
export async function predictTable(
  model: Model,
  table: Table,
  context?: Context,
  limits?: readonly number[],
): Promise<Float64Array[]> {
  const stages = "trees" in model ? limits?.map((limit) => treesKept(model, limit)) : undefined;
  return runWith(predictCoded(coreOf(model), codeTable(model, table), stages), context);
}

import { allocate, type Context, jobs, runWith, type Task, type Work } from "@scorecard/numerics";
import { columnOf, type Table } from "@scorecard/table";
import { type Coded, codeColumn, numbersOf } from "./model/coded";
import type { Model } from "./model/model";
import { probabilitiesOf, treesKept } from "./model/probabilities";

/** Rows go through one tree after another in blocks, so that both the tree and their codes stay in the cache. */
const BLOCK = 2048;

/** A table's rows as a model reads them. */
export function codeTable({ rules }: Pick<Model, "rules">, table: Table): Coded {
  const { rows } = table;
  const codes = allocate(Uint8Array, rows * rules.length);
  const values = rules.map((rule, i) => {
    const column = columnOf(table, rule.column, "the model");
    codes.set(codeColumn(rule, column), i * rows);
    return rule.type === "number" ? numbersOf(column) : undefined;
  });
  return { rows, codes, values };
}

export const predictBlocks: Task<{ model: Model; coded: Coded; stages?: readonly number[] }, Float64Array[]> = {
  name: "ensemble/predictBlocks",
  start:
    ({ model, coded, stages }) =>
    (block) =>
      probabilitiesOf(model, coded, block * BLOCK, Math.min(BLOCK, coded.rows - block * BLOCK), stages),
};

/** `probabilitiesOf` for every row. */
export function* predictCoded(model: Model, coded: Coded, stages?: readonly number[]): Work<Float64Array[]> {
  const width = model.classes.length - 1;
  const input = { model, coded: "trees" in model ? { ...coded, values: [] } : coded, stages };
  const blocks = yield* jobs(predictBlocks, input, Math.ceil(coded.rows / BLOCK));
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
  return runWith(predictCoded(model, codeTable(model, table), stages), context);
}

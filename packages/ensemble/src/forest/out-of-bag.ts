import { createRandom, pause, type Work } from "@scorecard/numerics";
import { InputError } from "@scorecard/runtime";
import { rowsWhere } from "@scorecard/table";
import { type Dataset, frequenciesOf, takeDataset } from "../data/dataset";
import { leafFinder } from "../engine/walk";
import type { Coded } from "../model/coded";
import type { TreeModel } from "../model/model";
import type { Tree } from "../model/tree";
import { measure } from "../search/measures";
import { drawBag } from "./bag";
import type { ForestOptions } from "./options";

/** Measures each row by the trees that did not draw it. Each tree's draws are made again from its seed. */
export function* scoreOutOfBag(
  trees: readonly Tree[],
  data: Dataset,
  coded: Coded,
  options: ForestOptions,
): Work<TreeModel["outOfBag"]> {
  const width = data.classes.length - 1;
  const sums = new Float64Array(data.rows * width);
  const votes = new Int32Array(data.rows);
  const draws = new Float64Array(data.rows);
  // One copy of a row with a frequency speaks for them all.
  const firsts = frequenciesOf(data) ? new Float64Array(data.rows) : draws;
  const findLeaves = leafFinder(trees, coded, 0, data.rows);
  const listed = new Int32Array(data.rows);
  const vote = (tree: Tree): void => {
    let count = 0;
    for (let row = 0; row < listed.length; row++) {
      listed[count] = row;
      count += Number(firsts[row] === 0);
    }
    const leaves = findLeaves(tree, listed.subarray(0, count));
    for (let i = 0; i < count; i++) {
      const row = listed[i];
      for (let k = 0; k < width; k++) sums[row * width + k] += tree.values[~leaves[row] * width + k];
      votes[row]++;
    }
  };
  for (const [index, tree] of trees.entries()) {
    drawBag(draws, createRandom(options.seed, index), options, frequenciesOf(data), firsts);
    vote(tree);
    yield* pause({ stage: "Scoring out of bag", done: index + 1, total: trees.length });
  }

  const rows = rowsWhere(data.rows, (row) => votes[row] > 0);
  const unseen = takeDataset({ ...data, columns: [] }, rows);
  if (new Set(unseen.labels).size < 2) throw new InputError("Too few rows are out of bag to score. Grow more trees.");
  const probabilities = new Float64Array(rows.length * width).map((_, i) => {
    const row = rows[Math.floor(i / width)];
    return sums[row * width + (i % width)] / votes[row];
  });
  const { accuracy, auc } = measure(probabilities, unseen);
  return { rows: rows.length, accuracy, auc };
}

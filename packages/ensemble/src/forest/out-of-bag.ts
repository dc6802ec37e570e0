import { createRandom, jobs, sumOf, type Task, type Work } from "@scorecard/numerics";
import { InputError } from "@scorecard/runtime";
import { rowsWhere } from "@scorecard/table";
import { type Dataset, frequenciesOf, takeDataset } from "../data/dataset";
import type { Coded } from "../model/coded";
import type { TreeModel } from "../model/model";
import type { Tree } from "../model/tree";
import { leafFinder } from "../prediction/leaf-finder";
import { measure } from "../prediction/measures";
import { drawBag } from "./bootstrap";
import type { ForestOptions } from "./options";

/** Each job's sums are as long as the table, so there are few jobs. */
const MAX_JOBS = 8;

interface OutOfBagData {
  readonly trees: readonly Tree[];
  readonly coded: Coded;
  /** The values of a leaf. */
  readonly width: number;
  readonly frequencies?: Float64Array;
  readonly options: ForestOptions;
}

function listUndrawn(draws: Int32Array, rows: Int32Array): Int32Array {
  let count = 0;
  for (let row = 0; row < draws.length; row++) {
    rows[count] = row;
    count += (draws[row] - 1) >>> 31;
  }
  return rows.subarray(0, count);
}

function addVotes(
  sums: Float64Array,
  votes: Float64Array,
  rows: Int32Array,
  leaves: Int32Array,
  values: Float64Array,
): void {
  const width = (sums.length / votes.length) | 0;
  for (let k = 0; k < width; k++)
    for (let i = 0; i < rows.length; i++) sums[rows[i] * width + k] += values[~leaves[rows[i]] * width + k];
  for (let i = 0; i < rows.length; i++) votes[rows[i]]++;
}

/**
 * For every `MAX_JOBS`-th tree, the values of each row that it did not draw. Its draws are made again from its seed.
 */
export const voteOutOfBag: Task<OutOfBagData, { sums: Float64Array; votes: Float64Array }> = {
  name: "ensemble/voteOutOfBag",
  start({ trees, coded, width, frequencies, options }) {
    const { rows } = coded;
    const { find } = leafFinder(trees, coded, 0, rows);
    const [draws, listed] = [new Int32Array(rows), new Int32Array(rows)];
    // One copy of a row with a frequency stands for them all.
    const firsts = frequencies ? new Int32Array(rows) : draws;
    return (job) => {
      const [sums, votes] = [new Float64Array(rows * width), new Float64Array(rows)];
      for (let index = job; index < trees.length; index += MAX_JOBS) {
        drawBag(draws, createRandom(options.seed, index), options, frequencies, firsts);
        const unseen = listUndrawn(firsts, listed);
        addVotes(sums, votes, unseen, find(trees[index], unseen), trees[index].values);
      }
      return { sums, votes };
    };
  },
};

/** Measures each row by the trees that did not draw it. */
export function* scoreOutOfBag(
  trees: readonly Tree[],
  data: Dataset,
  coded: Coded,
  options: ForestOptions,
): Work<TreeModel["outOfBag"]> {
  const width = data.classes.length - 1;
  const input = { trees, coded: { ...coded, values: [] }, width, frequencies: frequenciesOf(data), options };
  const count = Math.min(MAX_JOBS, trees.length);
  const parts = yield* jobs(voteOutOfBag, input, count, "Scoring out of bag");
  const [sums, votes] = [sumOf(parts.map((part) => part.sums)), sumOf(parts.map((part) => part.votes))];

  const rows = rowsWhere(data.rows, (row) => votes[row] > 0);
  const unseen = takeDataset({ ...data, columns: [] }, rows);
  if (new Set(unseen.labels).size < 2)
    throw new InputError("Too few rows are out of bag to score. Grow more trees.", "trees");
  const probabilities = new Float64Array(rows.length * width).map((_, i) => {
    const row = rows[Math.floor(i / width)];
    return sums[row * width + (i % width)] / votes[row];
  });
  const { accuracy, auc } = measure(probabilities, unseen);
  return { rows: rows.length, accuracy, auc };
}

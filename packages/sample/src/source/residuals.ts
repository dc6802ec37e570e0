import { logistic } from "@scorecard/runtime";
import { type Coded, type CodedModel, sumTerms } from "./coded";
import { BLOCK, kernels } from "./kernels";
import type { Residuals } from "./source";

/** The weighted y − p and p(1 − p), in turn, of each row from `start` to `end` − 1. */
export function residualPairs(model: CodedModel & { intercept: number }, start: number, end: number): Float64Array {
  const [{ intercept }, { shares, weights }] = [model, model.outcomes];
  const bad = shares?.values ?? model.outcomes.bad;
  const sums = sumTerms(model, start, end);
  const pairs = new Float64Array(2 * sums.length);
  for (let i = 0; i < sums.length; i++) {
    const p = logistic(intercept + sums[i]);
    const weight = weights ? weights.values[start + i] : 1;
    pairs[2 * i] = weight * (bad[start + i] - p);
    pairs[2 * i + 1] = weight * p * (1 - p);
  }
  return pairs;
}

function unzip(table: Float64Array): Residuals {
  const gradient = new Float64Array(table.length / 2);
  const curvature = new Float64Array(gradient.length);
  for (let cell = 0; cell < gradient.length; cell++) {
    gradient[cell] = table[2 * cell];
    curvature[cell] = table[2 * cell + 1];
  }
  return { gradient, curvature };
}

/** Sums those pairs in the cells of each key, in the order of the rows. */
export function sumPairs(keys: readonly Coded[], pairs: Float64Array): Residuals[] {
  const columns = [...new Set(keys.flatMap(({ first, second = first }) => [first, second]))];
  const starts = [0];
  for (const [j, { cells }] of keys.entries()) starts.push(starts[j] + 16 * cells);
  const { run, reserve } = kernels();
  const { at, buffer } = reserve({ pairs: 16 * BLOCK, slots: 2 * BLOCK * columns.length, tables: starts[keys.length] });
  const place = (slots: Coded["first"]): number => at.slots + 2 * BLOCK * columns.indexOf(slots);
  const places = keys.map(({ first, second = first }) => [place(first), place(second)]);
  const [numbers, slots] = [new Float64Array(buffer), new Uint16Array(buffer, at.slots)];
  numbers.fill(0, at.tables / 8, (at.tables + starts[keys.length]) / 8);
  for (let start = 0; start < pairs.length / 2; start += BLOCK) {
    const end = Math.min(pairs.length / 2, start + BLOCK);
    numbers.set(pairs.subarray(2 * start, 2 * end), at.pairs / 8);
    for (let i = 0; i < columns.length; i++) slots.set(columns[i].subarray(start, end), i * BLOCK);
    for (let j = 0; j < keys.length; j++) {
      run.addPairs(at.tables + starts[j], places[j][0], places[j][1], keys[j].width, at.pairs, end - start);
    }
  }
  return keys.map(({ cells }, j) => unzip(new Float64Array(buffer, at.tables + starts[j], 2 * cells)));
}

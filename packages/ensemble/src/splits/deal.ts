// Splits of a dataset. The copies that a frequency counts go their own ways, as repeated rows would. Kept together,
// the goods of one kind of applicant would be learnt from and its bads tested on.
import { allocate, binomial, createRandom } from "@scorecard/numerics";
import type { Values } from "@scorecard/runtime";
import { type Dataset, frequenciesOf, takeDataset } from "../data/dataset";
import { type foldFields, type Split, splitOf, stratifiedFolds, stratifiedSplit } from "./folds";

/** The splits' positions are in `data`, which holds the same evidence as the dataset that was dealt. */
export interface Dealt {
  readonly data: Dataset;
  readonly splits: Split[];
}

/** Deals each row's copies at random to parts of the given shares, and makes a row of each part's. */
function dealCopies(data: Dataset, frequencies: Float64Array, shares: readonly number[], seed: number): Dealt {
  const random = createRandom(seed, -500);
  const [rows, parts, counts]: number[][] = [[], [], []];
  frequencies.forEach((frequency, row) => {
    for (let part = 0, left = frequency, open = 1; left > 0; open -= shares[part++]) {
      const count = part === shares.length - 1 ? left : binomial(left, shares[part] / open, random);
      if (count === 0) continue;
      rows.push(row);
      parts.push(part);
      counts.push(count);
      left -= count;
    }
  });
  const values = allocate(Float64Array, counts.length);
  values.set(counts);
  const dealt = Uint8Array.from(parts);
  const splits = shares.map((_, part) => splitOf(dealt, part));
  return { data: { ...takeDataset(data, rows), weights: { kind: "frequency", values } }, splits };
}

/** Whether every part of every split has two classes or more. */
export function areMixed({ data: { labels }, splits }: Dealt): boolean {
  const isMixed = (rows: Int32Array): boolean => rows.some((row) => labels[row] !== labels[rows[0]]);
  return splits.every(({ train, test }) => isMixed(train) && isMixed(test));
}

export function dealFolds(data: Dataset, options: Values<typeof foldFields>): Dealt {
  const { folds, seed } = options;
  const frequencies = frequenciesOf(data);
  const dealt = frequencies && dealCopies(data, frequencies, new Array(folds).fill(1 / folds), seed);
  // Chance can leave a fold without a rare class. Whole rows can be dealt so that none is.
  return dealt && areMixed(dealt) ? dealt : { data, splits: stratifiedFolds(data.labels, options) };
}

/** One split, which tests on `share` of the rows. */
export function dealHoldout(data: Dataset, share: number, seed: number): Dealt {
  const frequencies = frequenciesOf(data);
  const both = frequencies && dealCopies(data, frequencies, [share, 1 - share], seed);
  if (both && areMixed(both)) return { data: both.data, splits: [both.splits[0]] };
  return { data, splits: [stratifiedSplit(data.labels, { share, seed })] };
}

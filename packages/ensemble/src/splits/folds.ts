import { createRandom, range, shuffle } from "@scorecard/numerics";
import { type Given, InputError, optionName, readOptions, shape } from "@scorecard/runtime";
import { readNumbers, rowsWhere } from "@scorecard/table";
import { seedField } from "../data/options";

/** Positions of rows, ascending. */
export interface Split {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

type Times = ArrayLike<number | Date>;

export const foldFields = {
  folds: shape.integer("The number of folds.", { default: 5, minimum: 2, maximum: 100 }),
  shuffle: shape.flag("Shuffle the rows before they are assigned to folds.", { default: false }),
  seed: seedField,
};

const shareField = shape.number("The share of rows to test on.", {
  default: 0.3,
  exclusiveMinimum: 0,
  exclusiveMaximum: 1,
});

function groupRows(labels: ArrayLike<unknown>): Map<unknown, number[]> {
  const classes = new Map<unknown, number[]>();
  for (let row = 0; row < labels.length; row++) {
    const rows = classes.get(labels[row]);
    if (rows) rows.push(row);
    else classes.set(labels[row], [row]);
  }
  return classes;
}

/** The rows of each class, with the classes in order of first appearance. */
function rowsByClass(labels: ArrayLike<unknown>, seed?: number): number[][] {
  const lists = [...groupRows(labels).values()];
  return seed === undefined ? lists : lists.map((rows, i) => shuffle(rows, createRandom(seed, -1 - i)));
}

function assign(parts: Uint8Array, rows: readonly number[], part: number): void {
  for (let i = 0; i < rows.length; i++) parts[rows[i]] = part;
}

export function splitOf(parts: Uint8Array, part: number): Split {
  const { length } = parts;
  return {
    train: rowsWhere(length, (row) => parts[row] !== part),
    test: rowsWhere(length, (row) => parts[row] === part),
  };
}

/**
 * A stratified random holdout: positions of training and test rows that keep each class's share. A class of two or more
 * rows is on both sides.
 *
 * @example
 * const { train, test } = stratifiedSplit(y, { share: 0.3, seed: 7 });
 */
export function stratifiedSplit(labels: ArrayLike<unknown>, options?: { share?: number; seed?: number }): Split {
  const { share, seed } = readOptions({ share: shareField, seed: seedField }, options);
  const parts = new Uint8Array(labels.length);
  for (const rows of rowsByClass(labels, seed)) {
    const count = Math.min(rows.length - 1, Math.max(1, Math.round(rows.length * share)));
    assign(parts, rows.slice(0, count), 1);
  }
  const split = splitOf(parts, 1);
  if (split.test.length === 0) throw new InputError("There are too few rows to hold some out.");
  return split;
}

/**
 * Stratified k-fold splits. Unshuffled, they are those of scikit-learn's `StratifiedKFold`.
 *
 * @example
 * for (const { train, test } of stratifiedFolds(y, { folds: 5, shuffle: true })) console.log(train, test);
 */
export function stratifiedFolds(labels: ArrayLike<unknown>, options?: Given<typeof foldFields>): Split[] {
  const { folds, shuffle: shuffled, seed } = readOptions(foldFields, options);
  const parts = new Uint8Array(labels.length);
  let assigned = 0;
  for (const rows of rowsByClass(labels, shuffled ? seed : undefined)) {
    if (rows.length < folds) {
      throw new InputError(
        `One outcome has only ${rows.length} of the rows, which is too few for ${optionName("folds")} ${folds}.`,
        "folds",
      );
    }
    // Assigning rows in turn settles the sizes. Each fold then takes a run of the class's rows.
    const sizes = new Int32Array(folds);
    for (let i = 0; i < rows.length; i++) sizes[assigned++ % folds]++;
    for (let fold = 0, first = 0; fold < folds; first += sizes[fold++])
      assign(parts, rows.slice(first, first + sizes[fold]), fold);
  }
  return Array.from({ length: folds }, (_, fold) => splitOf(parts, fold));
}

/** Cuts time at the given shares of the rows. Each period after the first is tested on all that came before it. */
function periods(given: Times, shares: readonly number[]): Split[] {
  const times = readNumbers("times", given);
  const sorted = times.toSorted();
  const { length } = sorted;
  if (Number.isNaN(sorted[length - 1])) {
    throw new InputError(`Row ${times.findIndex(Number.isNaN) + 1} has no time to be ordered by.`);
  }
  const distinct = sorted.filter((time, i) => i === 0 || time !== sorted[i - 1]);
  if (distinct.length <= shares.length) {
    throw new InputError(`There are ${distinct.length} different times, and this needs ${shares.length + 1} periods.`);
  }
  let place = 0;
  const starts = shares.map((share, i) => {
    const wanted = distinct.indexOf(sorted[Math.min(length - 1, Math.round(length * share))]);
    place = Math.min(Math.max(wanted, place + 1), distinct.length - shares.length + i);
    return distinct[place];
  });
  return starts.map((start, i) => ({
    train: rowsWhere(length, (row) => times[row] < start),
    test: rowsWhere(length, (row) => times[row] >= start && !(times[row] >= starts[i + 1])),
  }));
}

/**
 * An out-of-time holdout, which tests on the latest rows. Rows of one time stay together.
 *
 * @example
 * const { train, test } = timeSplit([202401, 202402, 202403, 202404], { share: 0.25 });
 */
export function timeSplit(times: Times, options?: { share?: number }): Split {
  return periods(times, [1 - readOptions({ share: shareField }, options).share])[0];
}

/**
 * Expanding-window folds: time is cut into `folds` + 1 periods, and each but the first tests a model of those before
 * it. Rows of one time stay together.
 *
 * @example
 * const splits = timeFolds([202401, 202402, 202403, 202404], { folds: 3 });
 */
export function timeFolds(times: Times, options?: { folds?: number }): Split[] {
  const { folds } = readOptions({ folds: foldFields.folds }, options);
  const shares = range(folds, 1).map((fold) => fold / (folds + 1));
  return periods(times, shares);
}

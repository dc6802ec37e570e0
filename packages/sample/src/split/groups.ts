// Rows that stay on one side of every split: those of one customer, and copies of one applicant. A flexible model
// that has learnt one copy knows the outcome of the rest, whatever their IDs.
import { sum } from "@scorecard/numerics";
import { mix32 } from "@scorecard/runtime";
import {
  type Column,
  classSizes,
  rowsWhere,
  type Sample,
  takeColumn,
  takeSample,
  unusableReason,
} from "@scorecard/table";
import { firstAlike } from "./alike-rows";

/** A number below the count of rows for each row, which the rows of one group share, or −1 for a row on its own. */
export type Groups = Int32Array;

/** The most loans that can be copies of one applicant, in a table of so many. More are a kind of applicant. */
export const mostCopies = (loans: number): number => Math.min(100, Math.max(10, loans / 50));

/**
 * Whether rows that agree on every predictor are copies, and not alike by chance. `alike` is the share of all pairs of
 * loans that agree, and `chance` what independent columns would give: the product of each column's own share. Columns
 * are never quite independent, so chance must fall far short, unless most loans have a few doubles and no more.
 */
export const areCopies = (alike: number, chance: number, loans: number): boolean =>
  chance < alike * (alike * loans > 0.5 && alike * loans < 10 ? 0.5 : 0.01);

function sizesOf(labels: Int32Array, frequencies?: Float64Array): Float64Array {
  const sizes = new Float64Array(labels.length);
  for (let row = 0; row < labels.length; row++) sizes[labels[row]] += frequencies?.[row] ?? 1;
  return sizes;
}

function* usable(columns: readonly Column[]): Generator<Column> {
  for (const column of columns) if (!unusableReason(column)) yield column;
}

function copiesIn(predictors: readonly Column[], rows: number, frequencies?: Float64Array): Groups | undefined {
  const loans = frequencies ? sum(frequencies) : rows;
  const shareAlike = (sizes: Float64Array): number =>
    sum(sizes.map((size) => size * (size - 1))) / (loans * (loans - 1));
  const patterns = firstAlike(usable(predictors), rows);
  const sizes = sizesOf(patterns, frequencies);
  if (!frequencies && !sizes.includes(0)) return undefined;
  const isCopied = (size: number): boolean => size > 1 && size <= mostCopies(loans);
  if (!sizes.some(isCopied)) return undefined;
  const alike = shareAlike(sizes);
  let chance = 1;
  for (const column of usable(predictors)) {
    chance *= shareAlike(sizesOf(firstAlike([column], rows), frequencies));
    if (areCopies(alike, chance, loans)) return patterns.map((pattern) => (isCopied(sizes[pattern]) ? pattern : -1));
  }
  return undefined;
}

/** Of n rows, √(this × n) are drawn. Among the n / 40 pairs that a design effect of 1.05 needs, 12 are then expected. */
const DRAWN_PAIRS = 500;

/**
 * Whether a random draw from each class shows that few rows can be copies: none of its rows agree, or clearly too few
 * more than chance gives for `areCopies` to hold.
 */
export function hasFewAlike({ rows, columns, bad, weights }: Omit<Sample, "target">): boolean {
  if (weights?.kind === "frequency") return false;
  const limits = Array.from(classSizes(bad, 2), (size) => 2 ** 32 * Math.sqrt(DRAWN_PAIRS / size));
  const drawn = rowsWhere(rows, (row) => mix32(row) >>> 0 < limits[bad[row]]);
  function* parts(): Generator<Column> {
    for (const column of usable(columns)) yield takeColumn(column, drawn);
  }
  const pairsAlike = (some: Iterable<Column>): number =>
    sum(sizesOf(firstAlike(some, drawn.length)).map((size) => (size * (size - 1)) / 2));
  const [alike, all] = [pairsAlike(parts()), (drawn.length * (drawn.length - 1)) / 2];
  if (alike === 0) return true;
  let expected = all;
  for (const column of parts()) {
    expected *= pairsAlike([column]) / all;
    if (alike > 1.5 * expected - 3 * Math.sqrt(expected)) return false;
  }
  return true;
}

/** The connected components of two groupings, by union-find. */
function joined(first: Groups, second: Groups): Groups {
  const parent = first.map((_, row) => row);
  const rootOf = (from: number): number => {
    let row = from;
    while (parent[row] !== row) row = parent[row] = parent[parent[row]];
    return row;
  };
  for (const groups of [first, second]) {
    const member = new Int32Array(groups.length).fill(-1);
    for (const [row, group] of groups.entries()) {
      if (group < 0) continue;
      if (member[group] < 0) member[group] = row;
      parent[rootOf(row)] = rootOf(member[group]);
    }
  }
  return parent.map((_, row) => (first[row] < 0 && second[row] < 0 ? -1 : rootOf(row)));
}

/** The rows that share a value of a column. One with a missing value is on its own. */
function groupsBy(column: Column, rows: number): Groups {
  const isMissing = (row: number): boolean =>
    column.type === "category" ? column.codes[row] < 0 : Number.isNaN(column.values[row]);
  return firstAlike([column], rows).map((first, row) => (isMissing(row) ? -1 : first));
}

/** The groups of a sample whose columns are its predictors, if it has any. `customers` is the column of `group`. */
export function groupsIn({ rows, columns, weights }: Omit<Sample, "target">, customers?: Column): Groups | undefined {
  const copies = copiesIn(columns, rows, weights?.kind === "frequency" ? weights.values : undefined);
  const named = customers && groupsBy(customers, rows);
  return copies && named ? joined(copies, named) : (copies ?? named);
}

/** A sample with one loan of each outcome from each group. */
export function withoutCopies(sample: Sample, groups: Groups): Sample {
  const { rows, bad, weights } = sample;
  const met = new Int32Array(2 * rows);
  const kept = rowsWhere(rows, (row) => groups[row] < 0 || met[2 * groups[row] + bad[row]]++ === 0);
  if (weights?.kind !== "frequency") return takeSample(sample, kept);
  const values = weights.values.map((loans, row) => (groups[row] < 0 ? loans : 1));
  return takeSample({ ...sample, weights: { ...weights, values } }, kept);
}

import { jobs, rowsOf, sumOf, type Task, type Work } from "@scorecard/numerics";
import { InputError, optionName } from "@scorecard/runtime";
import { chunkCount, chunkRows, eachBlock, openBlock } from "./block";
import { type Frame, fillFrom } from "./frame";

/** The most terms in one model. Its cross-products take 200 MB. */
const MAX_TERMS = 5000;

export interface Products {
  /** Row-major: a row for each leading column against every column. */
  readonly matrix: Float64Array;
  readonly squares: Float64Array;
}

/** Visits a frame's blocks once its columns are centred and multiplied by the roots of the weights. */
function eachScaledBlock(
  frame: Frame,
  [from, to]: number[],
  block: ProductBlock,
  visit: (bytes: number) => void,
): void {
  const { roots } = block.scratch;
  eachBlock(from, to, frame.weights, roots, (start, end, bytes) => {
    if (frame.weights) for (let i = 0; i < end - start; i++) roots.values[i] = Math.sqrt(roots.values[i]);
    block.columns.forEach((column, j) => {
      fillFrom(frame.regressors[j], start, end, column.values);
      block.run.scaleColumn(column.at, bytes, frame.centres[j], roots.at, roots.at);
    });
    visit(bytes);
  });
}

const openProducts = (frame: Frame, lead?: number) => openBlock(frame.regressors.length, ["roots"], ["sums"], lead);
type ProductBlock = ReturnType<typeof openProducts>;

export const products: Task<{ frame: Frame; lead: number; chunks: number }, Products> = {
  name: "ols/products",
  start:
    ({ frame, lead, chunks }) =>
    (index) => {
      const block = openProducts(frame, lead);
      eachScaledBlock(frame, chunkRows(frame.rows, chunks, index), block, (bytes) => block.multiply("sums", bytes));
      return { matrix: block.read("sums"), squares: block.diagonal("sums") };
    },
};

/** The weighted cross-products of the first `lead` columns with all, in one pass of O(rows × lead × columns). */
export function* crossProducts(frame: Frame, lead = frame.regressors.length): Work<Products> {
  if (lead > MAX_TERMS + 2) {
    throw new InputError(
      `A model may have at most ${MAX_TERMS} terms. Use ${optionName("exclude")}, or forward stepwise selection.`,
      "exclude",
    );
  }
  const count = frame.regressors.length;
  const chunks = chunkCount(frame.rows, lead * (count - lead / 2) + 8 * count, lead * count);
  const parts = yield* jobs(products, { frame, lead, chunks }, chunks, "Summing cross-products");
  return { matrix: sumOf(parts.map((part) => part.matrix)), squares: sumOf(parts.map((part) => part.squares)) };
}

/**
 * The columns of R in the QR factorisation of a frame, by Householder reflections of one block after another.
 * It keeps twice the digits of cross-products, and unlike ml-matrix's QR needs no copy of the rows.
 * `penalties` are added to the columns' squares.
 */
export function triangularFactor(frame: Frame, penalties: Float64Array): Float64Array[] {
  const block = openProducts(frame);
  eachScaledBlock(frame, [0, frame.rows], block, (bytes) => block.reflect("sums", bytes));
  if (penalties.some((penalty) => penalty > 0)) {
    eachBlock(0, penalties.length, undefined, block.scratch.roots, (start, end, bytes) => {
      for (const column of block.columns) column.values.fill(0);
      for (let j = start; j < end; j++) block.columns[j].values[j - start] = Math.sqrt(penalties[j]);
      block.reflect("sums", bytes);
    });
  }
  return rowsOf(block.read("sums"), frame.regressors.length).map((row, j) => row.subarray(0, j + 1));
}

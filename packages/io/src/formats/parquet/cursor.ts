import { allocate } from "@scorecard/numerics";
import type { DistinctCells } from "../../input/raw-table";
import type { Page } from "./pages";

/** Adding the first changes no number. Missing values come in no order, so a branch on them would often be mispredicted. */
const ZERO_OR_NAN = Float64Array.of(-0, Number.NaN);

function copyNumbers(cells: Float64Array, indices: Int32Array, to: Float64Array): void {
  for (let i = 0; i < indices.length; i++) {
    const index = indices[i];
    if (index >= cells.length) throw new Error("Bad index.");
    to[i] = cells[index + (index >>> 31)] + ZERO_OR_NAN[index >>> 31];
  }
}

/** Gathers rows of any cells, after those that were `numbers`. An entry of a dictionary is listed at its first use. */
function cellGatherer(numbers: Float64Array, indices: Int32Array) {
  const cells: unknown[] = Array.from(numbers);
  for (let row = 0; row < cells.length; row++) indices[row] = row;
  let dictionary: Page["cells"] | undefined;
  /** The place in `cells` of a missing value, and then of each entry of the dictionary, or else −1. */
  let places = new Int32Array(0);
  function add(page: Page, from: number, rows: number, at: number): void {
    if (page.cells !== dictionary) places = new Int32Array(page.cells.length + 1).fill(-1);
    dictionary = page.cells;
    for (let row = from; row < from + rows; row++) {
      const index = page.indices ? page.indices[row] : row;
      if (index + 1 >= places.length) throw new Error("Bad index.");
      if (places[index + 1] < 0) places[index + 1] = cells.push(index < 0 ? null : dictionary[index]) - 1;
      indices[at++] = places[index + 1];
    }
  }
  return { add, column: { cells, indices } };
}

/** Reads a column's next rows, wherever its pages end: into `numbers` if they all are, and else as other cells. */
export function columnCursor(
  pages: AsyncIterator<Page>,
): (numbers: Float64Array) => Promise<DistinctCells | undefined> {
  let page: Page = { rows: 0, cells: [] };
  let row = 0;
  return async (numbers) => {
    let other: ReturnType<typeof cellGatherer> | undefined;
    for (let at = 0; at < numbers.length; ) {
      while (row === page.rows) [page, row] = [(await pages.next()).value, 0];
      const rows = Math.min(page.rows - row, numbers.length - at);
      if (Array.isArray(page.cells) && page.cells.length > 0) {
        const { length, buffer } = numbers;
        const indices = () => (buffer instanceof ArrayBuffer ? new Int32Array(length) : allocate(Int32Array, length));
        other ??= cellGatherer(numbers.subarray(0, at), indices());
      }
      const [cells, to] = [page.cells as Float64Array, numbers.subarray(at, at + rows)];
      if (other) other.add(page, row, rows, at);
      else if (page.indices) copyNumbers(cells, page.indices.subarray(row, row + rows), to);
      else to.set(cells.subarray(row, row + rows));
      row += rows;
      at += rows;
    }
    return other?.column;
  };
}

import { isPlain, rowsAt, sumsOf, type Tally, tallyBy } from "@scorecard/woe/parts";
import type { Cells } from "./counts";
import { GRID } from "./grid";

/** A cell of several values is counted again, more finely, when it holds more than this share of a column. */
const DENSE_SHARE = 0.005;
const DENSE_ROWS = 10;
export const MAX_SUBGRIDS = 3;

/** A dense cell on an even grid: from `low` to `high`, a value's key is offset + floor(x × scale + GRID.nudge). */
export interface Subgrid {
  readonly cell: number;
  readonly low: number;
  readonly high: number;
  readonly scale: number;
  readonly offset: number;
}

function denseCells(low: Float64Array, high: Float64Array, tally: Tally, denseRows: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < low.length; cell++)
    if (rowsAt(tally, cell) > denseRows && low[cell] !== high[cell]) cells.push(cell);
  return cells;
}

/** The cells that need more than three digits, such as dates written 20240131. Keys run from 0 to `size` − 1. */
export function planSubgrids({ low, high, tally }: Cells): { subgrids: Subgrid[]; size: number } {
  const { goodRows, badRows } = sumsOf(tally);
  const denseRows = Math.max(DENSE_ROWS, DENSE_SHARE * (goodRows + badRows));
  const subgrids: Subgrid[] = [];
  let size = 0;
  for (const cell of denseCells(low, high, tally, denseRows)) {
    // One more digit parts a cell in ten, which is enough for most, and keeps cuts short.
    const digits = rowsAt(tally, cell) > 10 * denseRows ? 2 : 1;
    const scale = Number(`1e${digits - 1 - Math.floor(Math.log10(high[cell] - low[cell]))}`);
    const [first, last] = [low[cell], high[cell]].map((value) => Math.floor(value * scale + GRID.nudge));
    if (!(Number.isSafeInteger(2 * first) && Number.isSafeInteger(2 * last))) continue;
    subgrids.push({ cell, low: low[cell], high: high[cell], scale, offset: size - first });
    size += last - first + 1;
  }
  return { subgrids, size };
}

/** Puts the cells that the subgrids found, in key order, in place of the dense ones. */
export function spliceSubgrids(cells: Cells, subgrids: readonly Subgrid[], found: Cells): Cells {
  const order = splicedOrder(cells.low.length, subgrids, found.low);
  const tally = tallyBy(isPlain(cells.tally) && isPlain(found.tally), (name) =>
    gatherFromBoth(cells.tally[name], found.tally[name], order),
  );
  return {
    low: gatherFromBoth(cells.low, found.low, order),
    high: gatherFromBoth(cells.high, found.high, order),
    tally,
  };
}

/** Where each cell comes from, among the `coarse` cells and then the fine ones. */
function splicedOrder(coarse: number, subgrids: readonly Subgrid[], low: Float64Array): number[] {
  const order: number[] = [];
  for (let cell = 0, subgrid = 0, fine = 0; cell < coarse; cell++) {
    if (subgrid === subgrids.length || subgrids[subgrid].cell !== cell) order.push(cell);
    else {
      for (; fine < low.length && low[fine] <= subgrids[subgrid].high; fine++) order.push(coarse + fine);
      subgrid++;
    }
  }
  return order;
}

function gatherFromBoth(first: Float64Array, second: Float64Array, order: readonly number[]): Float64Array {
  const arranged = new Float64Array(order.length);
  for (let i = 0; i < order.length; i++)
    arranged[i] = order[i] < first.length ? first[order[i]] : second[order[i] - first.length];
  return arranged;
}

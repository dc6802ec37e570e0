import type { ForestData } from "./layout";

/** A tree's weights are whole numbers that add up to about this, which leaves room in 32 bits for rounding up. */
const TOTAL_WEIGHT = 2 ** 30;

export function listDrawn(draws: Int32Array, rows: Int32Array): number {
  let count = 0;
  for (let row = 0; row < draws.length; row++) {
    rows[count] = row;
    count += -draws[row] >>> 31;
  }
  return count;
}

/** Writes the cell of each row of a bag, with its weight in whole units, and returns the bag's weight in those units. */
export function weighBag(forest: ForestData, draws: Int32Array, bag: Int32Array, cells: Int32Array): number {
  const { labels, classCount, weights, frequencies } = forest;
  let exact = 0;
  for (let i = 0; i < bag.length; i++) exact += draws[bag[i]] * (weights ? weights[bag[i]] : 1);
  const unit = weights ? TOTAL_WEIGHT / exact : Math.min(1, TOTAL_WEIGHT / exact);
  for (let i = 0; i < bag.length; i++) {
    const row = bag[i];
    cells[row * 4] = frequencies ? Math.min(draws[row], frequencies[row]) : 1;
    cells[row * 4 + 1 + (classCount > 3 ? 0 : labels[row])] = Math.ceil(
      draws[row] * unit * (weights ? weights[row] : 1),
    );
  }
  return exact * unit;
}

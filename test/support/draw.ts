import { createRandom } from "../../packages/numerics/src";

/** Synthetic columns. `row` gives a row's cells and its `logOdds` of bad, from which the column `bad` is drawn. */
export function drawColumns(rows, row, seed = 1) {
  const random = createRandom(seed);
  const columns = {};
  for (let i = 0; i < rows; i++) {
    const { logOdds, ...cells } = row(random, i);
    for (const [name, cell] of Object.entries({
      ...cells,
      bad: Number(random.uniform() < 1 / (1 + Math.exp(-logOdds))),
    })) {
      columns[name] ??= [];
      columns[name].push(cell);
    }
  }
  return columns;
}

/** The given rows of every column. */
export const takeCells = (columns, rows) =>
  Object.fromEntries(Object.entries(columns).map(([name, cells]) => [name, rows.map((row) => cells[row])]));

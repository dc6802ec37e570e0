// The best split of a node among a few random columns. Most nodes of a grown-out tree are tiny, so only the codes
// that occur are ever visited: a column costs O(rows in the node), whatever its number of codes.
import { IN_SET, MISSING_BIN, sortCodes, testBetween, writeSet } from "../split";
import { clearCells, fillCells, listCodes, TABLES, tableOf } from "./cells";
import { below, candidates, codeCounts, columnCount, columnOrder, found, keys, order } from "./node";
import { bestCut, bestScore, cellOf, rightIsHeavier, startSweeps, sweep, toGain, weightOf } from "./sweep";

/** After `weighNode`: writes the best split to `found`, and returns its fall in weighted impurity, or −1 for none. */
export function searchNode(rows: usize, count: i32): f64 {
  const largest = startSweeps();
  if (largest < 0) return -1;
  // As in scikit-learn, a constant column counts as a draw, but draws go on until one column varies.
  let varied = false;
  for (let drawn = 0; drawn < columnCount && (drawn < candidates || !varied); ) {
    const columns = columnOrder + (drawn << 2);
    const width = max(1, min(TABLES, candidates - drawn));
    for (let i = 0; i < width; i++) drawColumn(drawn++);
    fillCells(columns, width, rows, count);
    for (let i = 0; i < width; i++) {
      const column = load<i32>(columns + (i << 2));
      const codeCount = load<i32>(codeCounts + (column << 2));
      const table = tableOf(i);
      const present = listCodes(i, abs(codeCount));
      if (present > 1) {
        varied = true;
        if (codeCount < 0) searchCategories(table, column, present, largest);
        else searchNumbers(table, column, present);
      }
      clearCells(table, present);
    }
  }
  return bestScore < 0 ? -1 : toGain(bestScore);
}

/** One step of Fisher and Yates's shuffle: moves a column that has not been drawn to place `drawn`. */
function drawColumn(drawn: i32): void {
  const pick = columnOrder + ((drawn + below(columnCount - drawn)) << 2);
  const column = load<i32>(pick);
  store<i32>(pick, load<i32>(columnOrder + (drawn << 2)));
  store<i32>(columnOrder + (drawn << 2), column);
}

/**
 * Tries every cut with the missing values on the right, and then on the left. Missing values that the node lacks join
 * the heavier side.
 */
function searchNumbers(table: usize, column: i32, present: i32): void {
  const hasMissing = load<u8>(order + present - 1) === MISSING_BIN;
  if (sweep(table, order, present, 0)) keepCut(column, order + bestCut, hasMissing || rightIsHeavier());
  if (!hasMissing) return;
  store<u8>(order - 1, MISSING_BIN);
  if (sweep(table, order - 1, present, 1)) keepCut(column, order - 1 + bestCut, false);
}

function keepCut(column: i32, lastLeft: usize, missingGoesRight: bool): void {
  const next = <i32>load<u8>(lastLeft + 1);
  store<i32>(found, column);
  store<i32>(
    found,
    testBetween(next === MISSING_BIN ? MISSING_BIN - 1 : load<u8>(lastLeft), next, missingGoesRight),
    4,
  );
}

/** Orders the categories by their share of the node's largest class. For two classes that finds the best subset. */
function searchCategories(table: usize, column: i32, present: i32, largest: i32): void {
  for (let i = 0; i < present; i++) {
    const cell = cellOf(table, order + i);
    store<f64>(keys + ((<usize>load<u8>(order + i)) << 3), <f64>load<i32>(cell + (largest << 2), 4) / weightOf(cell));
  }
  sortCodes(order, present, keys);
  if (!sweep(table, order, present, 0)) return;
  store<i32>(found, column);
  store<i32>(found, IN_SET, 4);
  writeSet(found + 8, order, present, bestCut, rightIsHeavier());
}

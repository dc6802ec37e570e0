// One pass of dual coordinate descent on the hinge loss. src/linear/hinge.ts lays out the memory.
import { prefetch } from "./prefetch";
import { addScaled, dot } from "./vector";

/** Doubles for each row: its class as ±1, its cost, its squared norm and its dual variable. */
const SIGN: usize = 0;
const COST: usize = 8;
const SQUARE: usize = 16;
const ALPHA: usize = 24;
/** Bytes of the list whose rows are fetched together. */
const AHEAD: usize = 16 * 4;

function fetchRows(points: usize, size: usize, duals: usize, start: usize, end: usize): void {
  prefetch(duals, 32, 0, start, end);
  for (let line: usize = 0; line < size; line += 128)
    prefetch(points + line, size, min(64, size - line - 1), start, end);
}

/**
 * Updates the `count` rows that are listed at `order`. `bounds` holds two doubles: a row at a bound whose gradient lies
 * beyond them is moved to the end of the list. They are replaced by the highest and lowest gradient of an update.
 * Returns how many rows are left.
 */
export function descendHinge(
  weights: usize,
  points: usize,
  size: usize,
  duals: usize,
  order: usize,
  count: i32,
  bounds: usize,
): i32 {
  const ceiling = load<f64>(bounds);
  const floor = load<f64>(bounds, 8);
  let highest: f64 = 0;
  let lowest: f64 = 0;
  let end = order + ((<usize>count) << 2);
  // Rows are taken from both ends of the list. Those from `low` to `high` have not been fetched.
  let low = order;
  let high = end;
  for (let at = order; at < end; ) {
    if (at === low && low + AHEAD <= high) {
      low += AHEAD;
      fetchRows(points, size, duals, at, low);
    }
    if (end === high && low + AHEAD <= high) {
      high -= AHEAD;
      fetchRows(points, size, duals, high, end);
    }
    const row = load<u32>(at);
    const point = points + row * size;
    const dual = duals + (row << 5);
    const alpha = load<f64>(dual, ALPHA);
    const cost = load<f64>(dual, COST);
    const gradient = load<f64>(dual, SIGN) * <f64>dot(weights, point, size) - 1;
    if ((alpha === 0 && gradient > ceiling) || (alpha === cost && gradient < floor)) {
      end -= 4;
      store<u32>(at, load<u32>(end));
      store<u32>(end, row);
      continue;
    }
    at += 4;
    const next = min(cost, max(0, alpha - gradient / load<f64>(dual, SQUARE)));
    if (next === alpha) continue;
    highest = max(highest, gradient);
    lowest = min(lowest, gradient);
    store<f64>(dual, next, ALPHA);
    addScaled(weights, point, <f32>((next - alpha) * load<f64>(dual, SIGN)), size);
  }
  store<f64>(bounds, highest);
  store<f64>(bounds, lowest, 8);
  return <i32>((end - order) >> 2);
}

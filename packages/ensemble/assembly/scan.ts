// The best cut of each column of a histogram by the second-order gain, four columns at a time, one in each lane.
import { isCategory, orderedCells } from "./categories";
import { SPAN, usedBytes } from "./histogram";
import { CURVE, HIGHEST, L1, L2, LOWEST, MIN_CURVE, PULL, SMOOTHING } from "./leaf";
import { GAP } from "./split";

/** Where in the scratch four scores go, and then their positions: the last on the left, plus 256 if the gaps join it. */
export const BEST: usize = SPAN * 4 + 1024;
/** Columns with more categories than this have so many subsets that their gain is shrunk. */
const FEW_CATEGORIES: usize = 6;

function ridgeOf(columns: usize, column: i32, leaf: usize): f32 {
  const many = isCategory(columns, column) && usedBytes(columns, column) > FEW_CATEGORIES * 8;
  return <f32>(load<f64>(leaf, L2) + (many ? load<f64>(leaf, SMOOTHING) : 0));
}

function lanes(leaf: usize, field: usize): v128 {
  return f32x4.splat(<f32>load<f64>(leaf + field));
}

function bothCurves(leaf: usize, ridge: v128): v128 {
  return f32x4.add(lanes(leaf, CURVE), f32x4.add(ridge, ridge));
}

/** A pull after the L1 penalty. */
function shrink(pull: v128, l1: v128): v128 {
  return f32x4.sub(pull, f32x4.pmin(l1, f32x4.pmax(f32x4.neg(l1), pull)));
}

function scoreOf(pull: v128, curve: v128, step: v128): v128 {
  return f32x4.mul(step, f32x4.sub(f32x4.add(pull, pull), f32x4.mul(curve, step)));
}

/** For columns `from` … `to` − 1, writes to `out` the best score of a leaf's two halves, as f32s. `scratch` is 5 spans. */
export function scanHistogram(
  out: usize,
  histogram: usize,
  columns: usize,
  from: i32,
  to: i32,
  leaf: usize,
  plain: bool,
  scratch: usize,
): void {
  for (let column = from; column < to; column += 4) {
    scanFour<i8>(histogram, columns, column, leaf, plain, scratch);
    v128.store(out + (column << 2), v128.load(scratch + BEST));
  }
}

/** Scans four columns into `scratch + BEST`. Positions are noted only if `Noted` is wider than a byte. */
export function scanFour<Noted>(
  histogram: usize,
  columns: usize,
  column: i32,
  leaf: usize,
  plain: bool,
  scratch: usize,
): void {
  const a = orderedCells(histogram, columns, column, leaf, scratch);
  const b = orderedCells(histogram, columns, column + 1, leaf, scratch + SPAN);
  const c = orderedCells(histogram, columns, column + 2, leaf, scratch + SPAN * 2);
  const d = orderedCells(histogram, columns, column + 3, leaf, scratch + SPAN * 3);
  const ridge = f32x4(
    ridgeOf(columns, column, leaf),
    ridgeOf(columns, column + 1, leaf),
    ridgeOf(columns, column + 2, leaf),
    ridgeOf(columns, column + 3, leaf),
  );
  const described = columns + (column << 3);
  const trends = f32x4.convert_i32x4_s(v128.shuffle<i32>(v128.load(described), v128.load(described, 16), 1, 3, 5, 7));
  const size = usedBytes(columns, column + 3);
  const best = scratch + BEST;
  v128.store(best, f32x4.splat(-Infinity));
  const gaps = load<i32>(a, GAP * 8) | load<i32>(b, GAP * 8) | load<i32>(c, GAP * 8) | load<i32>(d, GAP * 8);
  for (let gapsLeft = 0; gapsLeft <= i32(gaps !== 0); gapsLeft++) {
    if (plain) scanLanes<i32, Noted>(best, a, b, c, d, size, gapsLeft, leaf, ridge, trends);
    else scanLanes<f32, Noted>(best, a, b, c, d, size, gapsLeft, leaf, ridge, trends);
  }
  if (!plain) return;
  const curve = bothCurves(leaf, ridge);
  const unsplit = f32x4.div(f32x4.mul(lanes(leaf, PULL), lanes(leaf, PULL)), curve);
  v128.store(best, f32x4.add(unsplit, f32x4.mul(curve, v128.load(best))));
}

/** The curvatures of two cells, and then their pulls. */
function twoCells(first: usize, second: usize): v128 {
  return v128.shuffle<i32>(v128.load64_zero(first), v128.load64_zero(second), 0, 4, 1, 5);
}

/**
 * `Plain` is an integer type when there is no L1 penalty and no trend, which compiles to a shorter loop. A cut's score
 * is then pull² / curve + curve × excess² / (left × right), where `excess` is the left's pull beyond its share. That loop
 * keeps only the part that differs between cuts.
 */
function scanLanes<Plain, Noted>(
  out: usize,
  a: usize,
  b: usize,
  c: usize,
  d: usize,
  size: usize,
  gapsLeft: i32,
  leaf: usize,
  ridge: v128,
  trends: v128,
): void {
  const allPull = i32x4.splat(<i32>load<f64>(leaf, PULL));
  const allCurve = i32x4.splat(<i32>load<f64>(leaf, CURVE));
  const minCurve = i32x4.splat(<i32>load<f64>(leaf, MIN_CURVE));
  const meanStep = f32x4.div(lanes(leaf, PULL), bothCurves(leaf, ridge));
  const one = i32x4.splat(1);
  let ab = gapsLeft ? twoCells(a + GAP * 8, b + GAP * 8) : i32x4.splat(0);
  let cd = gapsLeft ? twoCells(c + GAP * 8, d + GAP * 8) : i32x4.splat(0);
  let best = v128.load(out);
  let bestPosition = gapsLeft ? v128.load(out, 16) : i32x4.splat(0);
  let position = i32x4.splat(gapsLeft << 8);
  let at: usize = 0;
  do {
    ab = i32x4.add(ab, twoCells(a + at, b + at));
    cd = i32x4.add(cd, twoCells(c + at, d + at));
    const curve = v128.shuffle<i64>(ab, cd, 0, 2);
    const pull = v128.shuffle<i64>(ab, cd, 1, 3);
    const otherCurve = i32x4.sub(allCurve, curve);
    let barred = i32x4.lt_s(i32x4.min_s(curve, otherCurve), minCurve);
    let leftPull = f32x4.convert_i32x4_s(pull);
    const left = f32x4.add(f32x4.convert_i32x4_s(curve), ridge);
    const right = f32x4.add(f32x4.convert_i32x4_s(otherCurve), ridge);
    let score: v128;
    if (isInteger<Plain>()) {
      const excess = f32x4.sub(leftPull, f32x4.mul(left, meanStep));
      score = f32x4.div(f32x4.mul(excess, excess), f32x4.mul(left, right));
    } else {
      leftPull = shrink(leftPull, lanes(leaf, L1));
      const rightPull = shrink(f32x4.convert_i32x4_s(i32x4.sub(allPull, pull)), lanes(leaf, L1));
      const leftStep = f32x4.pmin(lanes(leaf, HIGHEST), f32x4.pmax(lanes(leaf, LOWEST), f32x4.div(leftPull, left)));
      const rightStep = f32x4.pmin(lanes(leaf, HIGHEST), f32x4.pmax(lanes(leaf, LOWEST), f32x4.div(rightPull, right)));
      barred = v128.or(barred, f32x4.lt(f32x4.mul(f32x4.sub(rightStep, leftStep), trends), f32x4.splat(0)));
      score = f32x4.add(scoreOf(leftPull, left, leftStep), scoreOf(rightPull, right, rightStep));
    }
    // A forbidden cut becomes NaN, which neither wins a comparison nor passes `pmax`.
    score = v128.or(score, barred);
    if (sizeof<Noted>() > 1) bestPosition = i32x4.max_s(bestPosition, v128.and(position, f32x4.lt(best, score)));
    best = f32x4.pmax(best, score);
    position = i32x4.add(position, one);
    at += 8;
  } while (at < size);
  v128.store(out, best);
  v128.store(out, bestPosition, 16);
}

// Values that occur only among bads, as those do that are written when a loan defaults.
import type { CategoryCounts, Counts, NumberCounts } from "@scorecard/binning/parts";
import { percent, quote } from "@scorecard/runtime";
import { type Sums, sumsOf } from "@scorecard/woe/parts";

type Rows = Pick<Sums, "goodRows" | "badRows">;

const FEWEST_BADS = 20;
const CHANCE = 1e-8;
/** A lenient test needs this share of the evidence. */
const LENIENCY = 0.4;
/** The goods for each bad that are put down to errors in the records. */
const LABEL_NOISE = 0.01;
/** The least share of all bads that a value must hold, and that the end of a range must, where genuine risk is extreme too. */
const SHARE = { value: 0.02, end: 0.15 };
const ODDS_RATIO = 10;

/** Tests whether `rows` are bads alone, while the rows `beside` them have so many goods that it is no chance. */
type Test = (rows: Rows, beside: () => Rows, share: number) => boolean;

const difference = (all: Rows, some: Rows): Rows => ({
  goodRows: all.goodRows - some.goodRows,
  badRows: all.badRows - some.badRows,
});

function amongCategories({ levels, tally }: CategoryCounts, total: Rows, test: Test): string | undefined {
  const rowsOf = (level: number): Rows => ({ goodRows: tally.goodRows[level], badRows: tally.badRows[level] });
  const passes = (rows: Rows): boolean => test(rows, () => difference(total, rows), SHARE.value);
  const found = levels.filter((_, level) => passes(rowsOf(level))).sort();
  if (found.length > 0) return `the value ${quote(found[0])} occurs`;
  const usual = tally.goodRows.reduce((most, goods, level) => (goods > tally.goodRows[most] ? level : most), 0);
  return passes(difference(sumsOf(tally), rowsOf(usual)))
    ? `values other than ${quote(levels[usual])} occur`
    : undefined;
}

/** The longest run of cells from one end that has next to no goods, with the cell at which it stops. */
function endOfBads(
  goods: Float64Array,
  bads: Float64Array,
  step: number,
  impurity: number,
): (Rows & { cell: number }) | undefined {
  let end: ReturnType<typeof endOfBads>;
  for (
    let cell = step < 0 ? goods.length - 1 : 0, goodRows = 0, badRows = 0;
    cell >= 0 && cell < goods.length;
    cell += step
  ) {
    goodRows += goods[cell];
    badRows += bads[cell];
    if (goodRows <= impurity * badRows) end = { cell, goodRows, badRows };
  }
  return end;
}

/** The cells that have next to no goods, and enough bads for a lenient test. */
function cellsOfBads(goods: Float64Array, bads: Float64Array, impurity: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < goods.length; cell++)
    if (bads[cell] >= LENIENCY * FEWEST_BADS && goods[cell] <= impurity * bads[cell]) cells.push(cell);
  return cells;
}

function amongNumbers(
  { low, high, tally }: NumberCounts,
  total: Rows,
  test: Test,
  impurity: number,
): string | undefined {
  const { goodRows, badRows } = tally;
  /** The next cells in each direction, until they hold `size` rows. */
  const beside = (cell: number, steps: readonly number[], size: number) => (): Rows => {
    const rows = { goodRows: 0, badRows: 0 };
    for (const step of steps)
      for (let i = cell + step, held = 0; i >= 0 && i < low.length && held < size; i += step) {
        rows.goodRows += goodRows[i];
        rows.badRows += badRows[i];
        held += goodRows[i] + badRows[i];
      }
    return rows;
  };
  for (const step of [-1, 1]) {
    const end = endOfBads(goodRows, badRows, step, impurity);
    if (!end) continue;
    // Where nearly all goods have the next value, as 0 is for recoveries, there is no range of risk.
    const share =
      goodRows[end.cell + step] >= (impurity > LABEL_NOISE ? 0.8 : 0.9) * total.goodRows ? SHARE.value : SHARE.end;
    if (test(end, beside(end.cell, [step], end.badRows), share))
      return `values ${step < 0 ? `from ${low[end.cell]}` : `up to ${high[end.cell]}`} occur`;
  }
  for (const cell of cellsOfBads(goodRows, badRows, impurity)) {
    if (low[cell] !== high[cell]) continue;
    const rows = { goodRows: goodRows[cell], badRows: badRows[cell] };
    if (test(rows, beside(cell, [-1, 1], rows.badRows), SHARE.value)) return `the value ${low[cell]} occurs`;
  }
  return undefined;
}

/**
 * Says what is far commoner among bads, in a column where nearly all goods have one value or none. That is the shape of
 * an amount recovered or written off, of which a few loans that were cured have some too.
 */
export function mostlyAmongBads({ tally, missing }: Counts, total: Rows, lenient: boolean): string | undefined {
  const cells = Array.from(tally.goodRows, (goodRows, cell): Rows => ({ goodRows, badRows: tally.badRows[cell] }));
  const usual = cells.reduce((most, cell) => (cell.goodRows > most.goodRows ? cell : most), sumsOf(missing));
  const { goodRows, badRows } = difference(total, usual);
  const needed = Math.max(FEWEST_BADS, SHARE.value * total.badRows);
  const slack = lenient ? LENIENCY : 1;
  const oddsRatio = (badRows * usual.goodRows) / (goodRows * usual.badRows);
  return badRows >= slack * needed && slack * goodRows <= 0.1 * total.goodRows && oddsRatio >= slack * ODDS_RATIO
    ? `${percent(badRows / total.badRows)} of bads and ${percent(goodRows / total.goodRows)} of goods have an unusual value`
    : undefined;
}

/** Says what occurs only among bads, if anything does. One good to 100 bads is let pass, as an error in the records. */
export function onlyAmongBads(counts: Counts, total: Rows, lenient: boolean): string | undefined {
  const impurity = lenient ? 5 * LABEL_NOISE : LABEL_NOISE;
  const test: Test = (rows, beside, share) => {
    const needed = Math.max(FEWEST_BADS, share * total.badRows) * (lenient ? LENIENCY : 1);
    if (rows.badRows < needed || rows.goodRows > impurity * rows.badRows) return false;
    if (lenient) return true;
    const { goodRows, badRows } = beside();
    const badRate = badRows / (goodRows + badRows);
    return badRate <= 0.75 && badRate ** rows.badRows < CHANCE;
  };
  const [missing, filled] = [sumsOf(counts.missing), sumsOf(counts.tally)];
  const found = test(missing, () => filled, SHARE.value)
    ? "it is missing"
    : test(filled, () => missing, SHARE.value)
      ? "it has a value"
      : counts.type === "category"
        ? amongCategories(counts, total, test)
        : amongNumbers(counts, total, test, impurity);
  return found && `${found} only among bads`;
}

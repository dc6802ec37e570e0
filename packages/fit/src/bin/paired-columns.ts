import type { BinnedColumn } from "./bin-column";

/** Pairs are drawn from at least this many columns, and from more while pairs × rows stay within `ROW_PAIRS`. */
export const FEWEST_COLUMNS = 20;
const ROW_PAIRS = 2e8;

/** How many columns a search of pairs may take on so many rows. */
export const pairedCount = (rows: number, most: number): number =>
  Math.min(most, Math.max(FEWEST_COLUMNS, Math.sqrt((2 * ROW_PAIRS) / rows)));

/** The order in which it takes them: those in the card, and then by IV. */
export const inPairingOrder = (columns: readonly BinnedColumn[], inCard: ReadonlySet<string>): BinnedColumn[] =>
  columns.toSorted((a, b) => Number(inCard.has(b.name)) - Number(inCard.has(a.name)) || b.iv - a.iv);

import { type Card, pickOptions, quote } from "@scorecard/runtime";
import { type LendingOptions, reviewFields } from "@scorecard/validation";

type Review = Pick<LendingOptions, keyof typeof reviewFields | "fairness">;

/**
 * The economics and the groups by which to review a card: as given, or else as it was developed. Those of its own that
 * need a column which the rows lack are skipped, with a note.
 */
export function reviewOf(
  card: Card,
  given: Review,
  columns?: readonly { readonly name: string }[],
): Review & { notes: string[] } {
  const own = pickOptions(reviewFields, card.settings) as Review;
  const notes: string[] = [];
  const has = (column: string, skipped: string): boolean => {
    if (!columns || columns.some(({ name }) => name === column)) return true;
    notes.push(`${skipped}: there is no column ${quote(column)}.`);
    return false;
  };
  const isPerLoan = (given.profitPerGood ?? given.lossPerBad) !== undefined;
  const isInMoney = (given.exposure ?? given.lgd ?? given.margin) !== undefined;
  const { exposure, lgd, margin }: Review =
    isPerLoan || (!isInMoney && own.exposure !== undefined && !has(own.exposure, "There are no figures in money"))
      ? {}
      : own;
  const { profitPerGood, lossPerBad }: Review = isInMoney ? {} : own;

  const compared = (card.definition?.fairness ?? []) as string[];
  const fairness = given.fairness ?? compared.filter((column) => has(column, "The model's groups were not compared"));
  const references = fairness.map((column) => own.referenceGroups?.[compared.indexOf(column)]);
  const cuts = Object.entries(own.fairnessCuts ?? {}).filter(([column]) => fairness.includes(column));
  return {
    exposure: given.exposure ?? exposure,
    lgd: given.lgd ?? lgd,
    margin: given.margin ?? margin,
    profitPerGood: given.profitPerGood ?? profitPerGood,
    lossPerBad: given.lossPerBad ?? lossPerBad,
    fairness,
    // A column with no reference of its own is undefined here, and takes the default.
    referenceGroups: given.referenceGroups ?? (references as Review["referenceGroups"]),
    fairnessCuts: { ...Object.fromEntries(cuts), ...given.fairnessCuts },
    notes,
  };
}

// What `fit` and `validate` find out about how a card treats the elderly.
import { type Card, cardInputs, InputError, optionName, quote } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { type AgeFinding, ageFindings } from "@scorecard/validation";

/** How a new card treats the elderly. One that breaks Regulation B is refused, unless it is only segmented by age. */
export async function checkedAges(card: Card, source: Source): Promise<AgeFinding[]> {
  const found = await ageFindings(card, source);
  const { segmentColumns = [] } = card;
  const broken = found.find(
    ({ column, shortfall }) => shortfall > 0 && !segmentColumns.some(({ name }) => name === column),
  );
  if (!broken) return found;
  const remedy =
    card.settings.elderly === "fail"
      ? `Set ${optionName("elderly")} to raise, which gives them the points of the best younger band,`
      : "Only fitted points on age itself can be raised. Take out the formulas or manual points on it";
  throw new InputError(
    `The card would break US Regulation B: ${broken.finding}. ${remedy} or, where that law does not apply, set ${optionName("elderly")} to ignore.`,
    "elderly",
  );
}

/** A note for each allowed column of ages that is in no form that can be checked, such as "young" and "old". */
export function uncheckedAges(card: Card, found: readonly AgeFinding[]): string[] {
  if (found.length > 0 || card.settings.elderly === "ignore") return [];
  const read = cardInputs({ ...card, policy: undefined }).map(({ name }) => name);
  return (card.allowed ?? []).flatMap(({ name, attribute }) =>
    attribute === "age" && read.includes(name)
      ? `${quote(name)} holds neither ages in years nor ranges of them, so it was not checked against US Regulation B. Check that applicants of 62 and over get no worse points than younger ones.`
      : [],
  );
}

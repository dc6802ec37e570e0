import type { Context } from "@scorecard/numerics";
import { cardInputs, type Formula, formulasFor, OptionError, optionName, quote, sealCard } from "@scorecard/runtime";
import { protectedNumbers, type Source } from "@scorecard/sample";
import type { CardFit } from "./card-fit";
import { chooseVariables } from "./choose-variables";
import type { CardSettings } from "./options/card-options";
import { findRatios } from "./ratios/find-ratios";

/** The formulas that `ratios` asks for: those that add to a classic card, on all rows. */
export async function searchRatios(source: Source, given: CardSettings, context: Context): Promise<Formula[]> {
  if (!source.derive)
    throw new OptionError(
      `${optionName("ratios")} needs the rows in a file. In a database, compute ratios in a view.`,
      "ratios",
    );
  const { columns } = await source.describe();
  const exists = (name: string): boolean => columns.some((column) => column.name === name);
  // Choices may name a ratio that is still to be found.
  const variables = Object.fromEntries(Object.entries(given.variables ?? {}).filter(([name]) => exists(name)));
  const settings = { ...given, variables, force: given.force.filter(exists) };
  const chosen = await chooseVariables(source, settings, {}, context);
  // A protected attribute that was allowed must show its own points, so no formula may read it.
  const closed = [
    ...(await protectedNumbers(source)),
    ...(given.segments ?? []).flatMap(({ exclude = [] }) => exclude),
  ];
  const open = chosen.eligible.filter(({ name }) => !closed.includes(name));
  return findRatios(source, chosen.classic.model, open, settings, context);
}

/** A fit whose card computes the formulas that it took of those that were `found`. The others are not listed. */
export function withRatios(fit: CardFit, found: readonly Formula[]): CardFit {
  const ratios = formulasFor(
    cardInputs(fit.card).map(({ name }) => name),
    found,
  );
  const unused = found.filter((formula) => !ratios.includes(formula)).map(({ name }) => name);
  const note =
    ratios.length > 0
      ? `These columns were derived, since they add to the card on held-out rows: ${ratios.map(({ name }) => quote(name)).join(", ")}.`
      : "No ratio or difference of columns adds to the card on held-out rows.";
  return {
    ...fit,
    card: ratios.length > 0 ? sealCard({ ...fit.card, derived: ratios }) : fit.card,
    ratios,
    columns: fit.columns.filter(({ name }) => !unused.includes(name)),
    notes: [...fit.notes, note],
  };
}

import { diffCards, populationFields, type Swaps, swapFields, swapSets } from "@scorecard/card/validation";
import { type Card, cardInputs, InputError, pickOptions, quote, type Values } from "@scorecard/runtime";
import { unlabelledRows } from "@scorecard/table";
import { defineCommand, type Session } from "../command";
import { readCard, successorFields } from "../model";
import { laterRows, readAllRows } from "../samples";
import { changesText, swapsText } from "../show/diff";
import { waterfallText } from "../show/validation";

const { out: _, ...outcomeOptions } = successorFields;
const fields = { ...swapFields, ...outcomeOptions, ...populationFields };

async function swapsIn(
  cards: readonly [Card, Card],
  path: string,
  options: Values<typeof fields>,
  session: Session,
): Promise<Swaps> {
  const inputs = cards.flatMap(cardInputs);
  const clash = inputs.find(({ name, type }) => inputs.some((other) => other.name === name && other.type !== type));
  if (clash) throw new InputError(`One card reads ${quote(clash.name)} as numbers and the other as text.`);
  const table = await readAllRows(path, options, session, { inputs });
  const has = (name?: string): boolean => table.columns.some((column) => column.name === name);
  const labeller =
    cards.findLast(({ target }) => has(target?.column)) ?? (options.target === undefined ? undefined : cards[1]);
  const cutoffs = pickOptions(swapFields, options);
  if (!labeller) return swapSets(...cards, { ...unlabelledRows(table, options), bad: undefined }, cutoffs);
  const { sample, waterfall } = laterRows(labeller, table, options, session);
  for (const line of waterfallText("Rows", waterfall).split("\n").filter(Boolean)) session.note(line);
  return swapSets(...cards, sample, cutoffs);
}

export const command = defineCommand({
  arguments: {
    "<before>": "The model.json of the card in use.",
    "<after>": "The model.json of the new card.",
    "[data]": "Applicants to score with both, with or without outcomes.",
  },
  options: fields,
  async run([first, second, data], options, session) {
    const cards = [await readCard(first), await readCard(second)] as const;
    const changes = diffCards(...cards);
    const swaps = data === undefined ? undefined : await swapsIn(cards, data, options, session);
    return {
      json: { ...changes, swaps },
      text: () => [changesText(changes), ...(swaps ? [swapsText(swaps)] : [])].join("\n\n"),
    };
  },
});

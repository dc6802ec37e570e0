import { diffCards, diffFields } from "@scorecard/card/validation";
import { defineCommand } from "../command";
import { dataAt } from "../data";
import { readCard } from "../model";
import { changesText, swapsText } from "../show/diff";
import { waterfallText } from "../show/table";

export const command = defineCommand({
  arguments: {
    "<before>": "The model.json of the card in use.",
    "<after>": "The model.json of the new card.",
    "[data]": "Applicants to score with both, with or without outcomes.",
  },
  options: diffFields,
  async run([first, second, data], _options, session) {
    const cards = [await readCard(first), await readCard(second)] as const;
    const {
      swaps,
      waterfall = [],
      ...changes
    } = await diffCards(...cards, dataAt(data, session), session.pick(diffFields), session);
    for (const line of waterfallText("Rows", waterfall).split("\n").filter(Boolean)) session.note(line);
    const isShare = cards.some(({ target }) => target?.outcome === "share");
    return {
      json: { ...changes, swaps },
      text: () => changesText(changes) + (swaps ? `\n\n${swapsText(swaps, isShare)}` : ""),
    };
  },
});

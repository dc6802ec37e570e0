import { calibrateCard, developmentOf } from "@scorecard/fit";
import { meanPointsOf } from "@scorecard/import";
import { type Card, hasOdds, InputError, optionName, quote, sealCard, tidy } from "@scorecard/runtime";
import type { Source } from "@scorecard/sample";
import { snapshotOf } from "@scorecard/validation";
import { weighTally } from "@scorecard/woe/parts";

/** A line of an imported card that none of its development rows fell in. */
export interface Unreached {
  readonly variable: string;
  readonly bin: string;
}

/** Gives an imported card the counts of its development rows, which monitoring and reason codes go by. */
export async function withDevelopment(
  card: Card,
  source: Source,
): Promise<{ card: Card; warnings: string[]; unreached: Unreached[] }> {
  const { bins: tallies, scores } = await snapshotOf(source, card);
  const variables = card.variables.map((variable, v) => {
    const { iv, bins: found } = weighTally(tallies[v]);
    const bins = variable.bins.map((bin, b) => ({
      ...bin,
      count: tidy(found[b].count, 12),
      bad: tidy(found[b].bad, 12),
      woe: tidy(found[b].woe),
    }));
    return { ...variable, iv: tidy(iv), meanPoints: meanPointsOf(bins), bins };
  });
  const development = await developmentOf(source, scores);
  const uncovered = variables.flatMap(({ name, bins }, v) =>
    bins.flatMap(({ flag, label, count }, b) =>
      flag && count > 0 && card.variables[v].bins[b].count === 0
        ? [`${count} rows of ${quote(name)} fall in ${label}, and are flagged.`]
        : [],
    ),
  );
  // A line that holds two separate ranges fills two bins.
  const empty = variables.map(({ bins }) => {
    const reached = new Set(bins.flatMap(({ label, count }) => (count > 0 ? label : [])));
    return [...new Set(bins.flatMap(({ label, flag }) => (flag || reached.has(label) ? [] : label)))];
  });
  const unreached = variables.flatMap(({ name }, v) => empty[v].map((bin) => ({ variable: name, bin })));
  const unused = variables.flatMap(({ name }, v) =>
    empty[v].length > 0 ? `In ${quote(name)}, no row reached ${empty[v].map(quote).join(" or ")}.` : [],
  );
  const reversed =
    development.auc < 0.5
      ? [
          `Higher scores are not ${card.scale.higherIs ?? "safer"} on these rows. Check ${optionName("bad")} and ${optionName("higherIs")}.`,
        ]
      : [];
  const { target } = await source.describe();
  return {
    card: sealCard({ ...card, target, variables, development }),
    warnings: [...uncovered, ...unused, ...reversed],
    unreached,
  };
}

/** A card whose odds are unknown, with those that some labelled rows show. It stays as it is if they show none. */
export async function withFittedOdds(card: Card, source: Source): Promise<Card> {
  if (hasOdds(card)) return card;
  try {
    return { ...card, calibration: (await calibrateCard(card, source)).card.calibration };
  } catch (error) {
    if (error instanceof InputError) return card;
    throw error;
  }
}

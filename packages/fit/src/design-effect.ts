import type { Context } from "@scorecard/numerics";
import { readOptions, tidy } from "@scorecard/runtime";
import { type Description, type ResidualEffect, type Source, withDesignEffect } from "@scorecard/sample";
import { chooseVariables } from "./choose-variables";
import { cardFields } from "./options/card-options";
import { additiveOf, nullModel } from "./regression/logistic";

/**
 * How many rows of a source are the evidence of one independent row. Rows that agree by chance have like outcomes too,
 * but only through their predictors. So the effect counts only if some is left beside a classic card. That card is
 * selected under the effect and by the default options, so the result depends on the rows alone.
 */
export async function designEffectFor(source: Source, effectUnder: ResidualEffect, context: Context): Promise<number> {
  const marginal = await effectUnder(additiveOf(await nullModel(source)));
  if (marginal === 1) return 1;
  const cautious = withDesignEffect(source, async () => marginal);
  const { classic } = await chooseVariables(cautious, readOptions(cardFields, {}), {}, context);
  // Rounded, so that a file and a database give one card.
  return (await effectUnder(additiveOf(classic.model))) > 1 ? tidy(marginal, 3) : 1;
}

export const notesOnDesignEffect = ({ designEffect }: Description): string[] =>
  designEffect
    ? [
        `Rows of one applicant or customer have like outcomes, so binning and every test count ${designEffect} rows as one.`,
      ]
    : [];

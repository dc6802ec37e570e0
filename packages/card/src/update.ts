import * as fit from "@scorecard/fit";
import { type Card, cardInputs, type Given, pickOptions, readOptions, sealCard } from "@scorecard/runtime";
import { overridden, populationFields } from "@scorecard/sample";
import { checkedAges } from "./ages";
import type { Data, JobContext } from "./data/data";
import { laterFields, recorded } from "./data/options";
import { type Accounted, accounted, noteRows } from "./data/samples";
import { type Opened, withSource } from "./data/source";
import { wholeTraining, widenedRuleRanges } from "./lending";

/** Runs a job on labelled rows under a card's definition. */
function onLaterRows<R extends object>(
  card: Card,
  data: Data,
  options: Given<typeof laterFields>,
  context: JobContext,
  stage: string,
  job: (rows: Opened) => Promise<R>,
  columns?: readonly string[],
): Promise<Accounted<R>> {
  const use = async (rows: Opened): Promise<Accounted<R>> => {
    noteRows(rows.account, context);
    context.onProgress?.({ stage, done: 0, total: 1 });
    return accounted(await job(rows), rows.account);
  };
  return withSource(data, options, context, use, {
    card: { ...card, policy: undefined },
    columns,
    outcome: "required",
  });
}

export const calibrateFields = { ...laterFields, ...fit.calibrationFields };
export const refitFields = { ...laterFields, ...fit.refitFields };

/** Keeps every point of a card, and fits a new mapping from score to probability. */
export async function calibrateCard(
  card: Card,
  data: Data,
  options: Given<typeof calibrateFields> = {},
  context: JobContext = {},
): Promise<Accounted<fit.Calibration>> {
  readOptions(calibrateFields, options);
  return onLaterRows(card, data, options, context, "Calibrating", ({ training }) =>
    fit.calibrateCard(card, training, pickOptions(fit.calibrationFields, options)),
  );
}

/** Keeps the variables and bins of a card, and fits new points. */
export async function refitCard(
  card: Card,
  data: Data,
  options: Given<typeof refitFields> = {},
  context: JobContext = {},
): Promise<Accounted<fit.Refit>> {
  readOptions(refitFields, options);
  return onLaterRows(
    card,
    data,
    options,
    context,
    "Refitting",
    async (rows) => {
      const { training, account } = rows;
      const found = await fit.refitCard(card, training, pickOptions(fit.refitFields, options));
      const others = Object.entries(card.definition ?? {}).filter(([key]) => !Object.hasOwn(populationFields, key));
      const { bad, good, weight, frequency } = { ...overridden(card, options), ...account.definition };
      const definition = recorded({
        ...Object.fromEntries(others),
        ...options,
        ...overridden(card, options),
        bad,
        good,
        weight,
        frequency,
      });
      const { derived, allowed } = card;
      const ruleRanges = await widenedRuleRanges(card, wholeTraining(rows, context));
      const refitted = sealCard({ ...found.card, definition, derived, allowed, ruleRanges });
      await checkedAges(refitted, training);
      for (const note of fit.notesOnElderly(refitted)) context.onNote?.(note);
      return { ...found, card: refitted };
    },
    cardInputs({ ...card, variables: [] }).map(({ name }) => name),
  );
}

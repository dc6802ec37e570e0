import { join } from "node:path";
import {
  compareWith,
  type LaterRows,
  populationFields,
  sampleFields,
  testSource,
  type Validation,
  validateCard,
  validationFields,
} from "@scorecard/card/validation";
import { writeFiles } from "@scorecard/io/node";
import { type Card, cardInputs, OptionError, pickOptions, shape, type Values } from "@scorecard/runtime";
import { defineCommand, type Session } from "../command";
import { isDatabaseUrl } from "../data";
import { MODEL_HELP, planFor, readCard, successorFields, withModelTarget } from "../model";
import { laterRows, readAllRows, runFacts } from "../samples";
import { validationText } from "../show/validation";
import { databaseFields, SOURCE_HELP, withSource } from "../source";

const fields = {
  ...successorFields,
  out: shape.optional(shape.text("A folder for validation.html and validation.xlsx.")),
  against: sampleFields.against,
  group: shape.optional(
    shape.text("A column of customers, whose loans are less evidence than independent ones. Default: the model's."),
  ),
  ...validationFields,
  ...populationFields,
  ...databaseFields,
};

type Options = Values<typeof fields>;
type Found = { validation: Validation } & Omit<LaterRows, "sample">;

async function inFile(card: Card, path: string, options: Options, session: Session): Promise<Found> {
  const inputs = cardInputs({ variables: card.variables });
  const table = await readAllRows(path, withModelTarget(card, options), session, { inputs });
  const { sample, group, ...account } = laterRows(card, table, options, session);
  const against = options.against === undefined ? undefined : compareWith(card, sample, options.against, group);
  return {
    ...account,
    validation: await validateCard(
      card,
      testSource(sample, group, session),
      pickOptions(validationFields, options),
      against,
    ),
  };
}

async function inDatabase(card: Card, url: string, options: Options, session: Session): Promise<Found> {
  const rules = Object.keys(populationFields);
  if (["against", "group", ...rules].some((key) => session.given.has(key))) {
    throw new OptionError(
      "--against, --group and rules need the rows in a file. In a database, choose rows with a view.",
    );
  }
  const notes = rules.some((key) => card.settings[key])
    ? ["The model's rules were not applied. In a database, apply them in a view."]
    : [];
  for (const note of notes) session.note(note);
  const validation = await withSource(
    url,
    withModelTarget(card, options),
    session,
    (source) => validateCard(card, source, pickOptions(validationFields, options)),
    planFor(card, options.by === undefined ? [] : [options.by]),
  );
  return { validation, waterfall: [], notes };
}

export const command = defineCommand({
  arguments: { "<model>": MODEL_HELP, "<data>": SOURCE_HELP },
  options: fields,
  async run([model, data], options, session) {
    const card = await readCard(model);
    const { validation, ...account } = await (isDatabaseUrl(data) ? inDatabase : inFile)(card, data, options, session);
    const paths =
      options.out === undefined
        ? []
        : ["html", "xlsx"].map((type) => join(options.out as string, `validation.${type}`));
    if (paths.length > 0) {
      const { validationHtml, validationWorkbook } = await import("@scorecard/report");
      const run = { ...account, facts: runFacts({ Data: data }, options.table) };
      await writeFiles({
        [paths[0]]: await validationHtml(card, validation, run),
        [paths[1]]: await validationWorkbook(card, validation, run),
      });
    }
    const { scores: _, ...figures } = validation;
    return {
      json: { ...figures, ...account },
      text: () =>
        validationText(validation, account.waterfall) + (paths.length > 0 ? `\nWrote ${paths.join(", ")}.` : ""),
      warnings: validation.warnings,
    };
  },
});

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeFiles } from "@scorecard/io/node";
import {
  type Card,
  cardInputs,
  type Envelope,
  loadCard,
  OptionError,
  saveModel,
  shape,
  type Values,
} from "@scorecard/runtime";
import type { Session } from "./command";
import { labelledFields } from "./data";
import type { SourceOptions, SourcePlan } from "./source";
import { removeStaleReport } from "./stale";

export const MODEL_HELP = "A model.json.";

/** The text of a saved model. Reading a folder fails with no path in the error, so this adds it. */
export const readModel = (path: string): Promise<string> =>
  readFile(path, "utf8").catch((error) => Promise.reject(Object.assign(error, { path })));

export const readCard = async (path: string): Promise<Card> => loadCard(await readModel(path));

/** Reads only a card's own columns and `more`, by the card's types, and with the weights that it was built with. */
export function planFor(card: Card, more: readonly string[] = []): SourcePlan {
  const recorded = ["weight", "frequency"].filter((key) => typeof card.settings[key] === "string");
  const likelyWeights = Object.fromEntries(recorded.map((key) => [key, card.settings[key]]));
  return { inputs: cardInputs({ variables: card.variables }), columns: more, likelyWeights };
}

const { exclude: _exclude, special: _special, seed: _seed, ...outcomeOptions } = labelledFields;

/** The options of a command that makes a new model from an old one and labelled rows. */
export const successorFields = {
  ...outcomeOptions,
  target: shape.optional(shape.text("The column that holds the outcome. Default: the model's.")),
  out: shape.text("The folder for the new model.json."),
};

/** The options, with the model's own outcome where they name none. */
export function withModelTarget(card: Card, options: Omit<Values<typeof successorFields>, "out">): SourceOptions {
  const target = options.target ?? card.target?.column;
  if (target === undefined) throw new OptionError("The model does not name its outcome. Give --target.");
  return { ...options, target, bad: options.bad ?? (target === card.target?.column ? card.target.bad : undefined) };
}

/** Writes a model.json with no report, and takes away any report there of the model that it replaces. */
export async function writeModel(folder: string, model: Envelope, session: Session): Promise<string> {
  const path = join(folder, "model.json");
  await writeFiles({ [path]: saveModel(model) });
  for (const stale of await removeStaleReport(folder, model.id))
    session.note(`Removed ${stale}, which was about an earlier model.`);
  return path;
}

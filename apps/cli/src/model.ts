import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeFiles } from "@scorecard/io/node";
import { type Card, type Envelope, loadCard, saveModel, shape } from "@scorecard/runtime";
import type { Session } from "./command";
import { removeStaleReport } from "./stale";

export const MODEL_HELP = "A model.json.";

/** The text of a saved model. Reading a folder fails with no path in the error, so this adds it. */
export const readModel = (path: string): Promise<string> =>
  readFile(path, "utf8").catch((error) => Promise.reject(Object.assign(error, { path })));

export const readCard = async (path: string): Promise<Card> => loadCard(await readModel(path));

export const newModelFields = { out: shape.text("The folder for the new model.json.") };

/** Writes a model.json with no report, and takes away any report there of the model that it replaces. */
export async function writeModel(folder: string, model: Envelope, session: Session): Promise<string> {
  const path = join(folder, "model.json");
  await writeFiles({ [path]: saveModel(model) });
  for (const stale of await removeStaleReport(folder, model.id))
    session.note(`Removed ${stale}, which was about an earlier model.`);
  return path;
}

import { readFile } from "node:fs/promises";
import { optionsOf } from "@scorecard/card";
import { configError, parseConfig } from "@scorecard/io/config";
import {
  type Envelope,
  type Fields,
  isModelText,
  loadCard,
  pickOptions,
  policyFields,
  quote,
  readEnvelope,
} from "@scorecard/runtime";
import type { Command } from "./command";
import { COMMANDS } from "./commands";
import { readModel } from "./model";

/** The keys that change which rows or columns a command works on. */
const ROW_KEYS = ["derive", "exclusions", "indeterminate", "holdout", "outOfTimeFrom"];
/** The keys that change what every row scores. */
const SCORE_KEYS = [
  "derive",
  "approvalRate",
  "approvedBadRate",
  "mostProfit",
  "gradeCount",
  ...Object.keys(policyFields),
];

async function isOptionElsewhere(key: string): Promise<boolean> {
  for (const entry of Object.values(COMMANDS))
    if (Object.hasOwn((await entry.load()).command.options, key)) return true;
  return false;
}

const loadAny = (text: string): Envelope => (readEnvelope(text).kind === "card" ? loadCard(text) : readEnvelope(text));

/**
 * JSON by which a config's value is compared with a model's. Keys are sorted, numbers in text become numbers, and a
 * grade that is stated as a probability loses the score that was found for it.
 */
const canonical = (value: unknown): string | undefined =>
  JSON.stringify(value, (key, item) => {
    if (key === "exact" || JSON.stringify(item) === "[]") return undefined;
    if (item?.maxPd !== undefined) return [String(item.name), item.maxPd];
    if (typeof item === "string" && Number.isFinite(Number(item))) return Number(item);
    return item?.constructor === Object ? Object.fromEntries(Object.entries(item).sort()) : item;
  });

/**
 * The options that a config file, or a model, sets for one command. A top-level key serves every command that has that
 * option, and a section named after a command overrides them for it. A key that would change the result of a command
 * without that option is an error, unless the command's model was built with it. `shared` are the top-level keys.
 */
export async function readConfig(
  path: string,
  name: string,
  { fields, command, args }: { readonly fields: Fields; readonly command: Command; readonly args: readonly string[] },
): Promise<{ options: Record<string, unknown>; shared: string[] }> {
  const text = await readFile(path, "utf8");
  if (isModelText(text)) {
    const model = loadAny(text);
    // `model` and the like mean other things to other commands.
    const builds = model.kind === "card" && ["fit", "compare", "studio"].includes(name);
    const options = pickOptions(
      fields,
      builds ? optionsOf(model) : { ...model.definition, special: optionsOf(model).special },
    );
    return { options, shared: Object.keys(options) };
  }

  const { options, shared, others } = parseConfig(text, path, name, fields);
  const modelPath = args[Object.keys(command.arguments).findLastIndex((each) => ["<model>", "<after>"].includes(each))];
  for (const { key, value, isSection, own } of others) {
    if (own) throw configError(path, `${quote(key)} is not an option of ${name}.`);
    if (Object.hasOwn(COMMANDS, key) && isSection) continue;
    if (!(await isOptionElsewhere(key)))
      throw configError(path, `${quote(key)} is not an option. Names are in camelCase.`);
    if (!(["score", "export"].includes(name) ? SCORE_KEYS : ROW_KEYS).includes(key)) continue;
    const model = modelPath === undefined ? undefined : loadAny(await readModel(modelPath));
    const built: Record<string, unknown> = {
      ...(model && optionsOf(model)),
      ...(model && "policy" in model ? (model.policy as object) : {}),
    };
    if (canonical(built[key]) === canonical(value)) continue;
    const why = model ? ", and the model was not built with it as it stands here" : "";
    throw configError(
      path,
      `${name} cannot apply ${quote(key)}${why}. Put it in a section named after the command that it is for.`,
    );
  }
  return { options, shared };
}

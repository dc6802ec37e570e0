import { readFile } from "node:fs/promises";
import { conform, type Fields, InputError, Mismatch, quote } from "@scorecard/runtime";
import { parse } from "yaml";
import { COMMANDS } from "./commands";

const isSection = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

async function isOptionElsewhere(key: string): Promise<boolean> {
  for (const entry of Object.values(COMMANDS))
    if (Object.hasOwn((await entry.load()).command.options, key)) return true;
  return false;
}

/** YAML reads `bad: 1` as a number, where the option is text. */
const asText = (field: Fields[string], value: unknown): unknown =>
  field.type === "string" && (typeof value === "number" || typeof value === "boolean") ? String(value) : value;

/**
 * The options that a YAML or JSON config file sets for one command. A top-level key serves every command that has
 * that option, and a section named after a command overrides them for it.
 */
export async function readConfig(path: string, command: string, fields: Fields): Promise<Record<string, unknown>> {
  const problem = (text: string): InputError => new InputError(`In the config file ${path}: ${text}`);
  const text = await readFile(path, "utf8");
  let config: unknown;
  try {
    config = parse(text, { logLevel: "error" }) ?? {};
  } catch (error) {
    throw problem((error as Error).message.split("\n")[0].replace(/:$/, "."));
  }
  if (!isSection(config)) throw problem("expected lines of the form `option: value`.");

  const general = Object.entries(config).filter(([key, value]) => !(Object.hasOwn(COMMANDS, key) && isSection(value)));
  const own = isSection(config[command]) ? Object.entries(config[command]) : [];
  const options: Record<string, unknown> = {};
  for (const entry of [...general, ...own]) {
    const [key, value] = entry;
    if (value === null) continue;
    if (!Object.hasOwn(fields, key)) {
      if (own.includes(entry)) throw problem(`${quote(key)} is not an option of ${command}.`);
      if (!(await isOptionElsewhere(key))) throw problem(`${quote(key)} is not an option. Names are in camelCase.`);
      continue;
    }
    try {
      options[key] = conform(fields[key], asText(fields[key], value), [key]);
    } catch (error) {
      throw error instanceof Mismatch ? problem(`${error.message}.`) : error;
    }
  }
  return options;
}
